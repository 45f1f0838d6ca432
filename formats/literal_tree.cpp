#include <algorithm>
#include <charconv>
#include <format>

#include "formats/tree.hpp"
#include "formats/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

bool is_one_of(char byte, std::string_view bytes) {
  return bytes.find(byte) != std::string_view::npos;
}

class LiteralParser {
 public:
  explicit LiteralParser(std::string_view text) : rest_(text) {}

  // Moves past "deck := " or "IncidenceStructure(".
  bool find_start() {
    skip_space();
    const std::size_t start = rest_.substr(0, 80).find_first_of("[{");
    if (!rest_.starts_with('(') && start != std::string_view::npos) {
      const std::string_view before = trimmed(rest_.substr(0, start));
      if (!before.empty() && !is_one_of(before.back(), "=(")) return false;
      if (before.find_first_of("\n\"',") != std::string_view::npos) return false;
      advance(start);
    }
    LiteralParser ahead = *this;
    for (int level = 0; level < 2; ++level) {
      if (!ahead.at("[({")) return false;
      ahead.advance(1);
      ahead.skip_space();
    }
    return true;
  }

  Node whole() {
    Node root = value(0);
    for (skip_space(); at(");"); skip_space()) advance(1);
    if (!rest_.empty()) throw Fault{line_, "more follows the list; a file holds one deck"};
    return root;
  }

 private:
  bool at(std::string_view bytes) const { return !rest_.empty() && is_one_of(rest_[0], bytes); }

  std::string_view advance(std::size_t size) {
    const std::string_view passed = rest_.substr(0, size);
    line_ += static_cast<int>(std::ranges::count(passed, '\n'));
    rest_.remove_prefix(passed.size());
    return passed;
  }

  void skip_space() {
    while (at(" \t\n#")) advance(at("#") ? rest_.find('\n') : 1);
  }

  Node value(int depth) {
    if (++nodes_ > most_cells) {
      throw Fault{line_, "the file is past the limit of " + counted(most_cells, "value"), true};
    }
    if (at("[({")) return list(depth + 1);
    return at("\"'") ? string() : word();
  }

  Node list(int depth) {
    if (depth > greatest_depth) {
      throw Fault{line_, std::format("lists are nested deeper than {} levels", greatest_depth),
                  true};
    }
    Node node{Node::Kind::list, line_};
    advance(1);
    for (skip_space(); !at("])}"); skip_space()) {
      if (rest_.empty()) throw Fault{line_, "a bracket is not closed; is the file cut off?"};
      if (at(",")) {
        advance(1);
      } else {
        node.children.push_back(value(depth));
      }
    }
    advance(1);
    return node;
  }

  // A name may hold spaces, but numbers that spaces separate are several.
  Node word() {
    const std::string_view first = rest_.substr(0, rest_.find_first_of(",[](){}\n \t"));
    const bool is_number = whole_number(first.substr(first.starts_with('-') ? 1 : 0)).has_value();
    const std::string_view after = trimmed(rest_.substr(first.size(), 8));
    const bool is_alone = is_number && (after.empty() || is_one_of(after[0], ",])}0123456789"));
    const int line = line_;
    const std::string_view text =
        trimmed(advance(is_alone ? first.size() : rest_.find_first_of(",[](){}\n")));
    const bool is_canonical = text == "0" || !(text.starts_with('0') || text.starts_with("-0"));
    return {is_alone && is_canonical ? Node::Kind::number : Node::Kind::text, line,
            std::string(text)};
  }

  Node string() {
    Node node{Node::Kind::text, line_};
    const std::string_view mark = advance(1);
    while (!at(mark)) {
      if (rest_.empty() || at("\n")) throw Fault{node.line, "a quotation mark is not closed"};
      const std::string_view byte = advance(1);
      node.text += byte == "\\" ? escaped() : std::string(byte);
    }
    advance(1);
    return node;
  }

  std::string escaped() {
    const std::string_view kind = advance(1);
    if (kind == "t") return "\t";
    if (kind == "n") return "\n";
    if (kind != "x" && kind != "u" && kind != "U") return std::string(kind);
    const std::string_view digits = advance(kind == "x" ? 2 : (kind == "u" ? 4 : 8));
    std::uint32_t code = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.empty() || std::from_chars(digits.data(), end, code, 16).ptr != end ||
        code > 0x10FFFF) {
      throw Fault{line_, "a string has a faulty escape"};
    }
    return to_utf8(code);
  }

  std::string_view rest_;
  int line_ = 1;
  std::size_t nodes_ = 0;
};

}  // namespace

bool starts_literal(std::string_view text) {
  return LiteralParser(text).find_start();
}

Node parse_literal_tree(std::string_view text) {
  LiteralParser parser(text);
  if (!parser.find_start()) throw Fault{1, "this is no list of cards, each a list of symbols"};
  return parser.whole();
}

}  // namespace decksat::formats
