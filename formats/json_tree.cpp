// Boost's event parser, fed line by line: its document model would lose each card's line, and
// all but the last of two cards with the same key.
#include <boost/json/basic_parser_impl.hpp>
#include <format>
#include <utility>

#include "formats/tree.hpp"
#include "formats/unicode.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

class TreeBuilder {
 public:
  using Code = boost::system::error_code;
  using Text = json::string_view;
  static constexpr std::size_t max_object_size = most_cells;
  static constexpr std::size_t max_array_size = most_cells;
  static constexpr std::size_t max_key_size = most_deck_bytes;
  static constexpr std::size_t max_string_size = most_deck_bytes;

  int line = 1;
  Node root() { return std::move(open_.front().children.front()); }

  static bool on_document_begin(Code&) { return true; }
  static bool on_document_end(Code&) { return true; }
  static bool on_comment_part(Text, Code&) { return true; }
  static bool on_comment(Text, Code&) { return true; }
  static bool on_number_part(Text, Code&) { return true; }
  bool on_array_begin(Code&) { return open(Node::Kind::list); }
  bool on_object_begin(Code&) { return open(Node::Kind::object); }
  bool on_array_end(std::size_t, Code&) { return close(); }
  bool on_object_end(std::size_t, Code&) { return close(); }
  bool on_string_part(Text part, std::size_t, Code&) {
    pending_ += part;
    return true;
  }
  bool on_string(Text part, std::size_t, Code&) {
    return add(Node::Kind::text, std::exchange(pending_, {}).append(part));
  }
  bool on_key_part(Text part, std::size_t size, Code& code) {
    return on_string_part(part, size, code);
  }
  bool on_key(Text part, std::size_t size, Code& code) { return on_string(part, size, code); }
  bool on_int64(std::int64_t value, Text, Code&) { return add_number(value); }
  bool on_uint64(std::uint64_t value, Text, Code&) { return add_number(value); }
  bool on_double(double value, Text, Code&) {
    constexpr double greatest_exact = 9e15;
    if (!(std::abs(value) < greatest_exact)) {
      throw Fault{line, "a number is too large to be told from its neighbours; put it in quotes"};
    }
    return add_number(value);
  }
  bool on_bool(bool value, Code&) { return add(Node::Kind::boolean, value ? "true" : "false"); }
  bool on_null(Code&) { return add(Node::Kind::null, "null"); }

 private:
  bool add_number(auto value) { return add(Node::Kind::number, std::format("{}", value)); }

  bool add(Node::Kind kind, std::string text) {
    count_node();
    open_.back().children.push_back({kind, line, std::move(text)});
    return true;
  }

  bool open(Node::Kind kind) {
    count_node();
    open_.push_back({kind, line});
    return true;
  }

  bool close() {
    Node whole = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(whole));
    return true;
  }

  void count_node() {
    if (++nodes_ <= most_cells) return;
    throw Fault{line, "the file is past the limit of " + counted(most_cells, "value"), true};
  }

  std::vector<Node> open_{1};
  std::string pending_;
  std::size_t nodes_ = 0;
};

}  // namespace

Node parse_json_tree(std::string_view text) {
  json::parse_options options;
  options.max_depth = greatest_depth;
  options.numbers = json::number_precision::precise;
  options.allow_comments = true;
  options.allow_trailing_commas = true;
  json::basic_parser<TreeBuilder> parser(options);
  boost::system::error_code failure;
  for (int& line = parser.handler().line;; ++line) {
    const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
    const bool is_last = trimmed(text.substr(size, 64)).empty() && text.size() - size <= 64;
    const std::size_t used = parser.write_some(!is_last, text.data(), size, failure);
    if (failure == json::error::too_deep) {
      throw Fault{line, std::format("lists are nested deeper than {} levels", greatest_depth),
                  true};
    }
    if (failure == json::error::incomplete) throw Fault{line, "the JSON is cut off"};
    if (failure) {
      throw NotJson{{line, std::format("this is not valid JSON ({} at byte {} of the line)",
                                       failure.message(), used + 1)}};
    }
    text.remove_prefix(used);
    if (!parser.done()) continue;
    if (trimmed(text).empty()) return parser.handler().root();
    throw Fault{line, "more follows the JSON value; a file holds one deck"};
  }
}

}  // namespace decksat::formats
