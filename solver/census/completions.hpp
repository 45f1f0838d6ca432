#pragma once

#include <functional>
#include <optional>

#include "solver/census/least_types.hpp"
#include "solver/meter.hpp"

namespace decksat::census {

// The decks that hold a cube, and in which no card has a greater type than the anchor. The cards
// that can follow are listed once. Each level filters that list, and serves the scarcest symbol.
class Completions {
 public:
  // Twins are not told apart. So a deck with alike cards can be met more than once: a visit stands
  // for one in `repeats` of the ways to number the deck's new cards.
  using Sink = std::function<void(const exhaustive::Position& deck, const LeastTypes&,
                                  std::int64_t repeats)>;

  static constexpr std::size_t most_cards = 4096;

  // Nothing if more than `most` cards can follow. Of the anchor's symbols of one kind, those whose
  // stars are not begun must come last.
  static std::optional<Completions> of(const exhaustive::Position& position, std::size_t most,
                                       const Meter& meter);

  std::int64_t listed_cards() const { return std::ssize(cards_); }
  // False if it gave up, which it does early if its pace shows that the ticks will run out.
  bool for_each(const Sink& visit, const Meter& meter,
                std::optional<std::int64_t> most_ticks = {}) const;

 private:
  explicit Completions(const exhaustive::Position& position) : position_(&position) {}

  const exhaustive::Position* position_;
  std::vector<SymbolSet> cards_;
};

}  // namespace decksat::census
