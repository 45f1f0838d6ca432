#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "instances/deck.hpp"
#include "instances/small_sets.hpp"

// Part 5 of docs/format-2.md: cubes, and the cards that are possible in one.
namespace decksat::format2 {

struct Bounds {
  int low = 0;
  int high = 0;

  auto operator<=>(const Bounds&) const = default;
};

struct Case {
  Cell cell;
  // By symbol.
  std::vector<Bounds> bounds;
};

using Cards = std::vector<SymbolSet>;

class Cube {
 public:
  // Requires that each card is possible after those before it.
  Cube(const Case& within, const Cards& cards);
  void add(SymbolSet card);

  const Case& within() const { return *case_; }
  const Cards& cards() const { return cards_; }
  CardSet star(int symbol) const { return stars_[symbol]; }
  int lacking(int symbol) const { return case_->bounds[symbol].low - stars_[symbol].size(); }
  int room(int symbol) const { return case_->bounds[symbol].high - stars_[symbol].size(); }

  bool is_possible(SymbolSet card) const;
  bool is_stuck() const;
  // Whether moving card i to places[i] gives the bounds and stars of `other`.
  bool is_copy_of(const Cards& other, std::span<const int> places) const;

  enum class Listing { all, least };
  // Visits the possible cards that have `symbol` and none of `spared`.
  void for_each_card(int symbol, SymbolSet spared, Listing listing,
                     const std::function<void(SymbolSet)>& visit) const;

 private:
  struct Lister;
  bool has_card_sum(SymbolSet card) const;

  const Case* case_;
  Cards cards_;
  // The symbols that are not full.
  SymbolSet open_;
  std::array<CardSet, SymbolSet::capacity> stars_;
  // By symbol: those that share a card with it, and itself.
  std::array<SymbolSet, SymbolSet::capacity> aligned_;
};

}  // namespace decksat::format2
