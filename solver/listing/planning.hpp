#pragma once

#include <optional>

#include "solver/listing/star_plan.hpp"
#include "solver/meter.hpp"

namespace decksat::listing {

// Chooses cases and their stars by sampling. The choice is the same every time.
class Planner {
 public:
  // It spends about `effort` ticks on each of a case's few estimates. Without one it spends a small
  // part of what the search will take.
  Planner(Purpose purpose, Meter meter, std::optional<double> effort = {})
      : purpose_(purpose), meter_(std::move(meter)), effort_(effort) {}

  // The anchored case or the labelled ones, whichever is cheaper.
  std::vector<StarPlan> plan_anchor(const search::AnchorCases& cases) const;
  std::vector<StarPlan> plan_labelled(const search::AnchorCases& cases) const;

 private:
  using Plans = std::vector<StarPlan>;
  // Ways to cover the same decks, each by some cases.
  Plans plan_cheapest(std::vector<Plans> ways) const;

  Purpose purpose_;
  Meter meter_;
  std::optional<double> effort_;
};

}  // namespace decksat::listing
