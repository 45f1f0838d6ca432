#include "formats/decks/tree.hpp"

#include <algorithm>

#include "formats/decks/matrix.hpp"
#include "formats/decks/table.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

const Node* only_member(const Node& node, bool (Node::*is_wanted)() const) {
  if (node.kind != Node::Kind::object || std::ranges::count_if(node.items, is_wanted) != 1) {
    return nullptr;
  }
  return &*std::ranges::find_if(node.items, is_wanted);
}

const Node* find_cards(const Node* node) {
  for (const std::string_view key : {"deck", "cards", "blocks"}) {
    const Node* const inner = node->find({key});
    if (inner != nullptr && inner->is_nested()) return find_cards(inner);
  }
  if (const Node* const answer = node->find({"answer"})) {
    refuse_answer_without_deck(answer->text, answer->line);
  }
  const Node* const inner = only_member(*node, &Node::holds_nested);
  return inner != nullptr ? find_cards(inner) : node;
}

const Node& find_symbols(const Node& card) {
  const Node* symbols = card.kind == Node::Kind::list ? &card : card.find({"symbols"});
  if (symbols == nullptr || !symbols->is_nested()) symbols = only_member(card, &Node::is_nested);
  if (symbols == nullptr || symbols->kind != Node::Kind::list) {
    throw Fault{card.line, "a card must be a list of symbols, and a deck a list of cards"};
  }
  return *symbols;
}

// Records such as {"card": 1, "symbol": "owl"}, or strings such as "owl, fox, key".
bool is_table(const Node& cards) {
  return cards.items.size() > 2 && std::ranges::all_of(cards.items, [](const Node& item) {
           return item.kind == Node::Kind::text ||
                  (item.kind == Node::Kind::object && !item.holds_nested());
         });
}

}  // namespace

Reading read_tree(const Node& root, const ReadSettings& settings) {
  const Node& cards = *find_cards(&root);
  if (is_table(cards)) {
    Rows rows = rows_of(cards);
    rows.front().line = std::max(rows.front().line, cards.line);
    std::erase_if(rows, [](const Row& row) { return size_of(row) == 0; });
    return read_rows(rows, settings);
  }
  Reading reading;
  std::unordered_set<std::string_view> strings;
  const Node* boolean = nullptr;
  for (const Node& card : cards.items) {
    settings.stop.check();
    Row& row = reading.cards.emplace_back(Row{card.line});
    for (const Node& item : find_symbols(card).items) {
      const Node* const name = item.find({"name", "symbol", "id"});
      const Node& symbol = name != nullptr ? *name : item;
      if (symbol.is_nested() || (symbol.kind == Node::Kind::null && !settings.allow_blanks)) {
        throw Fault{symbol.line, "a symbol must be a string or a number"};
      }
      if (symbol.kind == Node::Kind::boolean) boolean = &symbol;
      if (symbol.kind == Node::Kind::number) {
        reading.numbers.insert(symbol.text);
      } else {
        strings.insert(symbol.text);
      }
      row.cells.push_back(symbol.kind == Node::Kind::null ? "?" : symbol.text);
    }
  }
  if (std::ranges::none_of(reading.cards, [](const Row& row) { return row.cells.empty(); })) {
    if (auto matrix = read_mark_matrix(reading.cards, settings)) return std::move(*matrix);
  }
  if (boolean != nullptr) throw Fault{boolean->line, "a symbol must be a string or a number"};
  const auto both = std::ranges::find_if(
      reading.numbers, [&](const std::string& name) { return strings.contains(name); });
  if (both != reading.numbers.end()) {
    reading.remarks.push_back(quote(*both) +
                              " is both a number and a string; they are taken as one symbol");
  }
  return reading;
}

}  // namespace decksat::formats
