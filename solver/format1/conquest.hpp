#pragma once

#include <functional>
#include <optional>

#include "encoder/deck/formula.hpp"
#include "solver/finding/found.hpp"
#include "solver/format1/growth.hpp"
#include "solver/sat/sat_solver.hpp"

namespace decksat {

// No search builds a larger formula, so that it stays near 300 MB and can be stopped in time.
inline constexpr double most_search_literals = 4e6;

// Thrown to end a complete search that has met a checked deck.
struct DeckFound : std::exception {
  explicit DeckFound(Found&& deck) : found(std::make_shared<Found>(std::move(deck))) {}
  const char* what() const noexcept override { return "a deck was found"; }
  std::shared_ptr<Found> found;
};

// One formula for CaDiCaL, refined by each card that can be added to a deck that is to be maximal.
class Conquest {
 public:
  using Encoding = std::function<DeckFormula(const AddableCards&)>;
  Conquest(const Question& question, Encoding encode, std::uint64_t seed)
      : question_(&question), encode_(std::move(encode)), seed_(seed) {}

  // True if a checked proof refutes the formula within the budget; it is kept at `proof`, if given.
  // Throws DeckFound, or Stopped.
  bool refute(std::int64_t conflicts, const std::optional<Path>& proof, const Meter& meter,
              const Stop& stop);

  const std::vector<Card>& addable() const { return addable_; }

 private:
  const Question* question_;
  Encoding encode_;
  std::uint64_t seed_;
  std::vector<Card> addable_;
};

}  // namespace decksat
