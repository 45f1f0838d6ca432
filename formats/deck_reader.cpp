#include "formats/deck_reader.hpp"

#include <algorithm>
#include <array>
#include <format>

#include <unordered_map>

#include "formats/cells.hpp"
#include "formats/decoration.hpp"
#include "formats/latex.hpp"
#include "formats/line_reader.hpp"
#include "formats/listing.hpp"
#include "formats/names.hpp"
#include "formats/tree.hpp"
#include "formats/unicode.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {
namespace formats {
namespace {

// In the order of InputFormat.
constexpr std::array<std::string_view, 13> input_formats{
    "auto", "text",   "csv",        "tsv",   "semicolons", "plain", "labelled",
    "json", "matrix", "transposed", "latex", "gap",        "sage"};

bool starts_json_object(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('[')) text = trimmed(text.substr(1));
  if (!text.starts_with('{')) return false;
  text = trimmed(text.substr(1));
  if (!text.starts_with('"')) return text.empty() || text.starts_with('}');
  // {"a", "b"} is a card.
  const std::size_t end = text.find('"', 1);
  return end == std::string_view::npos || !trimmed(text.substr(end + 1)).starts_with(',');
}

// A list of lists is JSON if it can be, and else a literal with bare words or other quotes.
Reading read_nested_lists(std::string_view text, const ReadSettings& settings) {
  if (!trimmed(text).starts_with('[')) return read_tree(parse_literal_tree(text), settings);
  Node root;
  try {
    root = parse_json_tree(text);
  } catch (const NotJson& fault) {
    Reading reading = read_tree(parse_literal_tree(text), settings);
    reading.remarks.push_back(std::format(
        "line {} is not valid JSON, so the file is taken as a list literal", fault.line));
    return reading;
  }
  return read_tree(std::move(root), settings);
}

Reading read_any(std::string_view text, const ReadSettings& settings) {
  const InputFormat format = settings.format;
  const bool may_guess = format == InputFormat::automatic || format == InputFormat::matrix ||
                         format == InputFormat::transposed;
  if (format == InputFormat::json || (may_guess && starts_json_object(text))) {
    return read_tree(parse_json_tree(text), settings);
  }
  if (format == InputFormat::gap || format == InputFormat::sage) {
    return read_tree(parse_literal_tree(text), settings);
  }
  if (may_guess && starts_literal(text)) return read_nested_lists(text, settings);
  std::vector<Line> lines = split_lines(text);
  if (format == InputFormat::latex || (may_guess && holds_latex_table(lines))) {
    return read_latex_table(lines, settings);
  }
  if (format == InputFormat::automatic || format == InputFormat::text) {
    if (auto listing = read_listing(lines)) return std::move(*listing);
  }
  return read_lines(std::move(lines), settings);
}

void require_usable_name(std::string_view name, int line) {
  if (name.size() > most_name_bytes) {
    throw Fault{line,
                std::format("the name {} is past the limit of {}", quote(name),
                            counted(most_name_bytes, "byte")),
                true};
  }
  if (trimmed(name).empty()) throw Fault{line, "a symbol has an empty name"};
  const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\t'; };
  if (std::ranges::any_of(name, is_control) || !is_utf8(name)) {
    throw Fault{line,
                std::format("the name {} holds a line break or control character", quote(name))};
  }
}

// So that a deck that decksat wrote comes back with the same symbols in the same order.
void number_by_value(NamedDeck& named) {
  std::vector<std::pair<std::int64_t, int>> values;
  for (const SymbolName& name : named.names) {
    const auto value = whole_number(name.text);
    if (!value) return;
    values.emplace_back(*value, static_cast<int>(values.size()));
  }
  std::ranges::sort(values);
  std::vector<Symbol> moved(values.size());
  std::vector<SymbolName> names;
  for (const auto& [value, symbol] : values) {
    moved[symbol] = Symbol{static_cast<int>(names.size())};
    names.push_back(std::move(named.names[symbol]));
  }
  named.names = std::move(names);
  for (Card& card : named.deck) {
    for (Symbol& symbol : card) symbol = moved[index(symbol)];
  }
}

void require_within_limits(const Row& row, std::size_t cards_before) {
  if (std::cmp_greater_equal(cards_before, delta(greatest_order))) {
    throw Fault{row.line, "the deck is past the limit of " + counted(delta(greatest_order), "card"),
                true};
  }
  if (row.cells.size() > greatest_order) {
    throw Fault{row.line,
                std::format("the card has {}; the limit is {}",
                            counted(std::ssize(row.cells), "symbol"), greatest_order),
                true};
  }
}

DeckFile to_deck_file(Reading reading, const ReadSettings& settings) {
  const bool allow_blanks = settings.allow_blanks;
  DeckFile file{.remarks = std::move(reading.remarks)};
  std::unordered_map<std::string_view, Symbol> symbols;
  bool seems_unfinished = false;
  for (const Row& row : reading.cards) {
    settings.stop.check();
    require_within_limits(row, file.lines.size());
    file.lines.push_back(row.line);
    file.card_size = std::max(file.card_size, static_cast<int>(row.cells.size()));
    seems_unfinished = seems_unfinished || std::ranges::count(row.cells, "?") > 1;
    Card& card = file.named.deck.emplace_back();
    for (const std::string& name : row.cells) {
      if (allow_blanks && name == "?") continue;
      const auto [entry, is_new] = symbols.try_emplace(name, static_cast<Symbol>(symbols.size()));
      if (is_new) {
        require_usable_name(name, row.line);
        file.named.names.push_back({name, reading.numbers.contains(name)});
      }
      card.push_back(entry->second);
    }
  }
  if (file.card_size == 0) throw Fault{1, "the file holds no card"};
  if (seems_unfinished && !allow_blanks) {
    file.remarks.emplace_back("'?' is taken as a symbol; 'solve --extend' fills in blanks");
  }
  number_by_value(file.named);
  for (std::string& note : lookalike_remarks(file.named.names)) {
    file.remarks.push_back(std::move(note));
  }
  return file;
}

// A row for each line, or for each item of a JSON array.
Reading name_rows(std::string_view text) {
  Reading reading;
  if (trimmed(text).starts_with('[') && trimmed(text).ends_with(']') &&
      trimmed(trimmed(text).substr(1)).find_first_of("\"0123456789]") == 0) {
    for (Node& item : parse_json_tree(text).children) {
      if (item.kind != Node::Kind::text && item.kind != Node::Kind::number) {
        throw Fault{item.line, "a name must be a string or a number"};
      }
      if (item.kind == Node::Kind::number) reading.numbers.insert(item.text);
      reading.cards.push_back({item.line, {std::move(item.text)}});
    }
    return reading;
  }
  const std::vector<Line> lines = split_lines(text);
  char separator = '\n';
  if (lines.size() == 1) {
    const std::size_t found = text.find_first_of(",;\t");
    separator = found == std::string_view::npos ? ' ' : text[found];
  }
  for (const char candidate : {',', ';'}) {
    const auto ends_so = [&](const Line& line) { return line.text.ends_with(candidate); };
    if (2 * std::ranges::count_if(lines, ends_so) > std::ssize(lines)) separator = candidate;
  }
  reading.cards = split_rows(lines, separator);
  drop_empty(reading.cards);
  return reading;
}

[[noreturn]] void throw_error(const Fault& fault, std::string_view source) {
  const std::string message = std::format("{}, line {}: {}", source, fault.line, fault.cause);
  if (fault.is_past_limit) throw TooLarge(message);
  throw Error(message);
}

}  // namespace
}  // namespace formats

std::vector<std::string> input_format_names() {
  return {formats::input_formats.begin(), formats::input_formats.end()};
}

InputFormat input_format_named(std::string_view name) {
  const auto* const found = std::ranges::find(formats::input_formats, name);
  if (found == formats::input_formats.end()) throw Error(quote(name) + " is no input format");
  return static_cast<InputFormat>(found - formats::input_formats.begin());
}

DeckFile read_deck(std::string bytes, std::string_view source, ReadSettings settings) try {
  constexpr std::size_t bytes_read_in_no_time = 1'000'000;
  if (bytes.size() < bytes_read_in_no_time) settings.stop = {};
  settings.stop.check();
  DecodedText decoded = decode_text(std::move(bytes), source);
  formats::blank_out_wrapping(decoded.text);
  if (trimmed(decoded.text).empty()) throw formats::Fault{1, "the file is empty"};
  settings.stop.check();
  formats::Reading reading = formats::read_any(decoded.text, settings);
  if (decoded.is_legacy) reading.remarks.emplace_back("not UTF-8, so taken as Windows-1252");
  return formats::to_deck_file(std::move(reading), settings);
} catch (const formats::Fault& fault) {
  formats::throw_error(fault, source);
}

std::vector<SymbolName> read_name_list(std::string bytes, std::string_view source) try {
  const formats::Reading reading = formats::name_rows(decode_text(std::move(bytes), source).text);
  std::vector<SymbolName> names;
  std::unordered_map<std::string_view, int> first_lines;
  for (const formats::Row& row : reading.cards) {
    for (const std::string& name : row.cells) {
      formats::require_usable_name(name, row.line);
      if (const auto [first, is_new] = first_lines.try_emplace(name, row.line); !is_new) {
        throw formats::Fault{row.line, std::format("the name {} is repeated from line {}",
                                                   quote(name), first->second)};
      }
      names.push_back({name, reading.numbers.contains(name)});
    }
  }
  if (names.empty()) throw formats::Fault{1, "the file holds no name"};
  return names;
} catch (const formats::Fault& fault) {
  formats::throw_error(fault, source);
}

}  // namespace decksat
