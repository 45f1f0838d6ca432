#pragma once

#include <set>
#include <unordered_map>

#include "formats/text/grid.hpp"
#include "formats/text/words.hpp"

namespace decksat::formats {

// The rows of a file that are cards beyond doubt, and what they tell about any other text in it.
class KnownCards {
 public:
  explicit KnownCards(std::size_t order) : order_(order) {}
  void add(std::span<const std::string> cells);

  std::size_t order() const { return order_; }
  std::size_t card_count() const { return cards_; }
  std::size_t symbol_count() const { return stars_.size(); }
  bool has_symbol(const std::string& name) const { return stars_.contains(name); }
  // Whether it is a word of some symbol's name. Letter case counts only in a single letter.
  bool has_word(std::string_view word) const;

  // False if counting shows that no further card can meet each of these once. Then no line can be
  // what is left of a card of the same deck.
  bool has_room() const;

  // Whether the cells are a further card, which shares one symbol with each of these.
  bool plays(std::span<const std::string> cells) const;
  // Whether they may be the start of a further card, or the whole of one with a slip.
  bool nearly_plays(std::span<const std::string> cells) const;

  // Whether the text is the words of symbols, perhaps run together or cut off within the last.
  bool spells(std::string_view text) const;

  // Whether the cell starts with the same kind of character as some symbol, and is about as long.
  bool resembles_symbols(std::string_view cell) const;

 private:
  // How many cards hold one of the cells. Nothing if no further card could hold all of those.
  std::optional<std::size_t> cards_met(std::span<const std::string> cells) const;

  std::size_t order_;
  std::size_t cards_ = 0;
  // By symbol: the cards that it is on.
  std::unordered_map<std::string, std::vector<std::size_t>> stars_;
  std::set<std::string, std::less<>> words_;
  std::set<CharacterKind> first_characters_;
  std::size_t longest_name_ = 0;
};

}  // namespace decksat::formats
