#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "set/model/game.hpp"

// Reading the cards that someone has written down.
//
// The cards themselves show their features, as the options of one feature never meet on a card. So
// no language and no separator is assumed. layout_words.hpp cuts the file into rows of words,
// layout_margins.hpp takes out titles and labels, this file cuts the rows into cards, and
// layout_options.hpp numbers their options. What can be read in two ways is refused.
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
  // The features and options are numbered as in the shop game, whose words are used.
  bool is_shop = false;
  // By feature and option: the file's own words, if it has any. An option that no card has is "?",
  // and one that has its word from the shop game is empty.
  std::vector<std::vector<std::string>> words;
  std::string between_words = " ";
  // Of digits: that of the first option.
  int first = 0;
  // The features that count from 1, where the others count from 0.
  std::vector<int> from_one;
};

struct LayoutFile {
  Game game;
  // Distinct cards of the game, at least one, in the file's order.
  Layout cards;
  Notation notation;
  // What was skipped, and how digits were counted, for the user.
  std::vector<std::string> notes;
};

// An Error names `source` and the line.
LayoutFile parse_layout(std::string_view bytes, std::string_view source,
                        const LayoutHints& hints = {});

std::string to_text(Game game, const Card& card, const Notation& notation);

}  // namespace decksat::set_game
