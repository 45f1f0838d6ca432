#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "set/model/game.hpp"

// Reading the cards that someone has written down, in any language and with any separator.
//
// layout_words.hpp cuts the file into lines of words, layout_cards.hpp groups those into cards, and
// layout_options.hpp finds the features, as the options of one feature never meet on a card. This
// file tries that with and without the outer lines, and leaves out only what cannot be a card.
namespace decksat::set_game {

inline constexpr std::size_t most_layout_bytes = 16'000'000;

// What the user says of a file. Whatever is left out is taken from the cards.
struct LayoutHints {
  std::optional<int> options;
  std::optional<int> features;
  // The digit of the first option: 0 or 1.
  std::optional<int> first;
  std::string charset;
};

// How a file writes its cards, so that answers can write them in the same way.
struct Notation {
  enum class Kind { digits, shop_words, own_words };
  Kind kind = Kind::digits;
  // By feature and option. Of own words, "?" is an option that no card has.
  std::vector<std::vector<std::string>> words;
  std::string between_words;
};

struct LayoutFile {
  Game game;
  // Distinct cards of the game, at least one, in the file's order.
  Layout cards;
  Notation notation;
  // What was skipped, for the user.
  std::vector<std::string> notes;
};

// An Error names `source` and the line.
LayoutFile parse_layout(std::string_view bytes, std::string_view source,
                        const LayoutHints& hints = {});

std::string to_text(const Card& card, const Notation& notation);

}  // namespace decksat::set_game
