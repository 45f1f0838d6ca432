// The stream of an .xls file is a list of records: first those of the whole workbook, then those of
// each sheet. The names and layouts of the records are those of [MS-XLS].
#include <bit>
#include <deque>

#include "formats/sheets/containers.hpp"
#include "formats/sheets/workbook.hpp"
#include "formats/text/unicode.hpp"
#include "support/error.hpp"

namespace decksat::formats {
namespace {

enum class RecordType : std::uint16_t {
  formula = 0x06,
  eof = 0x0A,
  date_1904 = 0x22,
  file_pass = 0x2F,
  continuation = 0x3C,
  bound_sheet = 0x85,
  mul_rk = 0xBD,
  rich_label = 0xD6,
  xf = 0xE0,
  sst = 0xFC,
  label_sst = 0xFD,
  number = 0x203,
  label = 0x204,
  bool_err = 0x205,
  string = 0x207,
  rk = 0x27E,
  format = 0x41E,
  bof = 0x809
};

// A record with its continuations, which is read from its start to its end.
class Record {
 public:
  // Moves `place` past it.
  Record(std::string_view stream, std::size_t& place) : type_(type_at(stream, place)) {
    do {
      const std::size_t size = little_endian(stream, place + 2, 2);
      parts_.push_back(stream.substr(place + 4, size));
      place += 4 + size;
    } while (place + 4 <= stream.size() && type_at(stream, place) == RecordType::continuation);
  }

  RecordType type() const { return type_; }
  std::size_t bytes_left_in_part() const { return parts_.front().size(); }
  bool is_read() const { return parts_.size() == 1 && parts_.front().empty(); }

  std::uint64_t take(std::size_t size) {
    if (parts_.front().empty() && parts_.size() > 1) parts_.pop_front();
    const std::uint64_t number = little_endian(parts_.front(), 0, size);
    parts_.front().remove_prefix(size);
    return number;
  }

  // Each part of a string says anew whether its characters have one byte or two.
  std::string take_string(std::size_t size_of_length = 2) {
    const std::size_t length = take(size_of_length);
    std::uint64_t flags = take(1);
    std::size_t styling = (flags & 8) != 0 ? 4 * take(2) : 0;
    styling += (flags & 4) != 0 ? take(4) : 0;
    std::u16string units;
    for (std::size_t place = 0; place < length; ++place) {
      if (parts_.front().empty()) flags = take(1);
      units += static_cast<char16_t>(take(1 + (flags & 1)));
    }
    while (styling-- > 0) take(1);
    return to_utf8(units);
  }

 private:
  static RecordType type_at(std::string_view stream, std::size_t place) {
    return static_cast<RecordType>(little_endian(stream, place, 2));
  }

  RecordType type_;
  std::deque<std::string_view> parts_;
};

// An integer or the top of a double in 30 bits, perhaps in hundredths.
double rk_number(std::uint64_t rk) {
  const double number = (rk & 2) != 0 ? static_cast<std::int32_t>(rk) >> 2
                                      : std::bit_cast<double>((rk & ~std::uint64_t{3}) << 32);
  return (rk & 1) != 0 ? number / 100 : number;
}

std::string_view truth_or_error(std::uint64_t value, bool is_error) {
  static const std::map<std::uint64_t, std::string_view> errors{
      {0x00, "#NULL!"}, {0x07, "#DIV/0!"}, {0x0F, "#VALUE!"},
      {0x17, "#REF!"},  {0x1D, "#NAME?"},  {0x24, "#NUM!"}};
  if (!is_error) return value != 0 ? "TRUE" : "FALSE";
  return errors.contains(value) ? errors.at(value) : "#N/A";
}

class XlsReader {
 public:
  XlsReader(std::string_view stream, Workbook& book) : stream_(stream), book_(book) {}

  void read() {
    for (std::size_t place = 0;;) {
      Record record(stream_, place);
      if (record.type() == RecordType::eof) break;
      read_global(record);
    }
    for (const auto& [start, name] : visible_sheets_) {
      book_.add_sheet(name);
      read_sheet(start);
    }
  }

 private:
  void read_global(Record& record) {
    switch (record.type()) {
      case RecordType::file_pass:
        throw Error("it has a password");
      case RecordType::date_1904:
        if (record.take(2) != 0) book_.count_days_from_1904();
        break;
      case RecordType::format: {
        const auto id = static_cast<int>(record.take(2));
        book_.add_number_format(id, record.take_string());
        break;
      }
      case RecordType::xf:
        book_.add_style(static_cast<int>(record.take(4) >> 16));
        break;
      case RecordType::bound_sheet: {
        const std::size_t start = record.take(4);
        const bool is_visible_worksheet = (record.take(2) & 0xFF03) == 0;
        if (is_visible_worksheet) visible_sheets_[start] = record.take_string(1);
        break;
      }
      case RecordType::sst:
        for (std::size_t left = record.take(8) >> 32; left > 0 && !record.is_read(); --left) {
          strings_.push_back(record.take_string());
          require_at_most(strings_.size(), most_cells, "cell", 1);
        }
        break;
      default:
        break;
    }
  }

  void read_sheet(std::size_t start) {
    if (start < end_of_sheet_) throw Error("it is damaged");
    end_of_sheet_ = start;
    first_empty_formula_.reset();
    has_computed_formula_ = false;
    // A chart lies within its sheet, from a start to an end of its own, and has cells of its own.
    int depth = 0;
    do {
      Record record(stream_, end_of_sheet_);
      if (record.type() == RecordType::bof) ++depth;
      if (record.type() == RecordType::eof) --depth;
      if (depth == 1) read_cell(record);
    } while (depth > 0);
    // A program that cannot compute formulas saves an empty text for each.
    if (first_empty_formula_ && !has_computed_formula_) book_.refuse_formula(*first_empty_formula_);
  }

  // Gives the style, which follows the place in each record of a cell.
  std::size_t take_place(Record& record) {
    place_ = {record.take(2), record.take(2)};
    return record.take(2);
  }

  void read_cell(Record& record) {
    switch (record.type()) {
      case RecordType::label_sst: {
        take_place(record);
        const std::size_t string = record.take(4);
        if (string >= strings_.size()) throw Error("a cell's text is missing");
        return book_.put(place_, strings_[string]);
      }
      case RecordType::label:
      case RecordType::rich_label:
        take_place(record);
        return book_.put(place_, record.take_string());
      // It follows the formula whose value it is.
      case RecordType::string:
        return book_.put(place_, record.take_string());
      case RecordType::number: {
        const std::size_t style = take_place(record);
        return book_.put_number(place_, std::bit_cast<double>(record.take(8)), style);
      }
      case RecordType::rk:
      case RecordType::mul_rk:
        for (std::size_t style = take_place(record);; ++place_.column, style = record.take(2)) {
          book_.put_number(place_, rk_number(record.take(4)), style);
          if (record.bytes_left_in_part() < 6) return;
        }
      case RecordType::bool_err: {
        take_place(record);
        const std::uint64_t value = record.take(1);
        return book_.put(place_, truth_or_error(value, record.take(1) != 0));
      }
      case RecordType::formula:
        return read_formula(record);
      default:
        return;
    }
  }

  void read_formula(Record& record) {
    enum Kind : std::uint8_t { text, truth, error, empty_text };
    const std::size_t style = take_place(record);
    const std::uint64_t value = record.take(8);
    const bool is_number = value >> 48 != 0xFFFF;
    const std::uint64_t kind = value & 0xFF;
    if (is_number) {
      book_.put_number(place_, std::bit_cast<double>(value), style);
    } else if (kind == truth || kind == error) {
      book_.put(place_, truth_or_error((value >> 16) & 0xFF, kind == error));
    }
    has_computed_formula_ = has_computed_formula_ || is_number || kind != empty_text;
    if (!has_computed_formula_ && !first_empty_formula_) first_empty_formula_ = place_;
  }

  std::string_view stream_;
  Workbook& book_;
  std::vector<std::string> strings_;
  // Their names, by where they start in the stream.
  std::map<std::size_t, std::string> visible_sheets_;
  std::size_t end_of_sheet_ = 0;
  CellPlace place_;
  std::optional<CellPlace> first_empty_formula_;
  bool has_computed_formula_ = false;
};

}  // namespace

void read_xls(std::string_view bytes, Workbook& book) {
  const std::optional<std::string> stream = compound_stream(bytes, "Workbook");
  if (!stream)
    throw Error("it has a password, is older than Excel 97, or is another kind of Office file");
  XlsReader(*stream, book).read();
}

}  // namespace decksat::formats
