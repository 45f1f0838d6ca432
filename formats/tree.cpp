#include "formats/tree.hpp"

#include <algorithm>

#include "formats/matrix.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

using Kind = Node::Kind;

bool is_nested(const Node& node) {
  return node.kind == Kind::list || node.kind == Kind::object;
}

Node* find_member(Node& node, std::initializer_list<std::string_view> keys, bool nested) {
  if (node.kind != Kind::object) return nullptr;
  for (const std::string_view key : keys) {
    for (std::size_t place = 0; place < node.children.size(); place += 2) {
      Node& value = node.children[place + 1];
      if (node.children[place].text == key && is_nested(value) == nested) return &value;
    }
  }
  return nullptr;
}

// The items of a list, or the values of an object.
std::vector<Node*> items_of(Node& node) {
  const std::size_t stride = node.kind == Kind::object ? 2 : 1;
  std::vector<Node*> items;
  for (std::size_t place = stride - 1; place < node.children.size(); place += stride) {
    items.push_back(&node.children[place]);
  }
  return items;
}

Node* only_nested_member(Node& node) {
  std::vector<Node*> items = items_of(node);
  std::erase_if(items, [](const Node* item) { return !is_nested(*item); });
  return node.kind == Kind::object && items.size() == 1 ? items.front() : nullptr;
}

Node& find_cards(Node& node) {
  if (Node* const inner = find_member(node, {"deck", "cards", "blocks"}, true)) {
    return find_cards(*inner);
  }
  if (const Node* const answer = find_member(node, {"answer"}, false)) {
    refuse_answer_without_deck(answer->text, answer->line);
  }
  Node* const inner = only_nested_member(node);
  if (inner != nullptr && !inner->children.empty() && is_nested(inner->children.back())) {
    return find_cards(*inner);
  }
  return node;
}

Node& find_symbols(Node& card) {
  if (card.kind == Kind::list) return card;
  Node* symbols = find_member(card, {"symbols"}, true);
  if (symbols == nullptr) symbols = only_nested_member(card);
  if (symbols == nullptr || symbols->kind != Kind::list) {
    throw Fault{card.line, "a card must be a list of symbols, and a deck a list of cards"};
  }
  return *symbols;
}

}  // namespace

Reading read_tree(Node root, const ReadSettings& settings) {
  if (!is_nested(root)) throw Fault{root.line, "a deck must be a list of cards"};
  Reading reading;
  std::unordered_set<std::string> strings;
  const Node* boolean = nullptr;
  for (Node* const card : items_of(find_cards(root))) {
    settings.stop.check();
    Row& row = reading.cards.emplace_back(Row{card->line});
    for (Node& item : find_symbols(*card).children) {
      Node* const name = find_member(item, {"name", "symbol", "id"}, false);
      Node& symbol = name != nullptr ? *name : item;
      if (is_nested(symbol) || (symbol.kind == Kind::null && !settings.allow_blanks)) {
        throw Fault{symbol.line, "a symbol must be a string or a number"};
      }
      if (symbol.kind == Kind::boolean) boolean = &symbol;
      (symbol.kind == Kind::number ? reading.numbers : strings).insert(symbol.text);
      row.cells.push_back(symbol.kind == Kind::null ? "?" : std::move(symbol.text));
    }
  }
  if (std::ranges::none_of(reading.cards, [](const Row& row) { return row.cells.empty(); })) {
    if (auto matrix = read_mark_matrix(reading.cards, settings.format)) return std::move(*matrix);
  }
  if (boolean != nullptr) throw Fault{boolean->line, "a symbol must be a string or a number"};
  const auto both = std::ranges::find_if(
      strings, [&](const std::string& name) { return reading.numbers.contains(name); });
  if (both != strings.end()) {
    reading.remarks.push_back(quote(*both) +
                              " is both a number and a string; they are taken as one symbol");
  }
  return reading;
}

}  // namespace decksat::formats
