#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "set/model/game.hpp"
#include "support/files.hpp"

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
  bool words = false;
  int first = 0;
  // The features that count from 1, where the others count from 0.
  std::vector<int> from_one;
};

struct LayoutFile {
  Game game;
  // Distinct cards of the game, at least one, in the file's order.
  Layout cards;
  Notation notation;
  // What was guessed or skipped, for the user.
  std::vector<std::string> notes;
};

// Reads digits or the words of the shop game, from a table or from nested lists.
// An Error names `source` and the line.
LayoutFile parse_layout(std::string_view bytes, std::string_view source,
                        const LayoutHints& hints = {});
// "-" is standard input.
LayoutFile read_layout(const Path& path, const LayoutHints& hints = {});

std::string to_text(Game game, const Card& card, const Notation& notation);

}  // namespace decksat::set_game
