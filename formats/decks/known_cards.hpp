#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "formats/text/grid.hpp"
#include "formats/text/words.hpp"

namespace decksat::formats {

// The rows of a file that are cards beyond doubt, and what they tell about any other text in it.
class KnownCards {
 public:
  explicit KnownCards(std::size_t order) : order_(order) {}
  // The cells must outlive this object. Empty ones are passed over.
  void add(std::span<const std::string> cells);

  std::size_t order() const { return order_; }
  std::size_t card_count() const { return cards_; }
  std::size_t symbol_count() const { return stars_.size(); }
  bool has_symbol(std::string_view name) const { return numbers_.contains(name); }

  // False if counting shows that no further card can meet each of these once. Then no line can be
  // what is left of a card of the same deck.
  bool has_room() const;

  // The symbols that a text names, whatever separates them and in any letter case.
  struct Mentions {
    // By word, but a name of several words takes one place.
    std::vector<std::optional<int>> words;
    // Without repeats.
    std::vector<int> symbols;
    // How many of those are no number or single character, which any title may hold by chance.
    std::size_t names = 0;

    std::size_t unknown_words() const;
  };
  Mentions mentions_in(std::string_view text) const;

  // Whether a further card could hold all of these symbols.
  bool may_meet(std::span<const int> symbols) const;

  // Whether the cells are a further card, which shares one symbol with each of these.
  bool plays(std::span<const std::string> cells) const;

  // Whether the text is the start of a further card, even one that ends within a name, or the whole
  // of one with names run together.
  bool spells_a_card(std::string_view text) const;

  // Whether each cell starts with the same kind of character as some symbol, and is about as long.
  bool look_like_symbols(std::span<const std::string> cells) const;
  // All symbols are numbers or single ASCII characters.
  bool has_short_names() const { return has_short_names_; }

 private:
  bool spells_rest(std::string_view rest, std::vector<int>& chosen, bool is_run_together,
                   int& steps_left) const;

  std::size_t order_;
  std::size_t cards_ = 0;
  std::unordered_map<std::string_view, int> numbers_;
  // By symbol: the cards that it is on.
  std::vector<std::vector<int>> stars_;
  // Keyed by a symbol's words, with a space between them.
  std::map<std::string, int, std::less<>> spellings_;
  std::unordered_map<std::string, int> folded_spellings_;
  std::set<CharacterKind> first_characters_;
  std::size_t longest_name_ = 0;
  std::size_t most_words_ = 1;
  bool has_short_names_ = true;
};

}  // namespace decksat::formats
