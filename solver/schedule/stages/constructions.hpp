#pragma once

#include "solver/finding/constructed.hpp"
#include "solver/schedule/schedule.hpp"

namespace decksat::schedule {

// The constructions are few, so the first turn tries them all, on the whole question.
class ConstructionStage final : public Stage {
 public:
  explicit ConstructionStage(const Schedule& schedule) : schedule_(schedule) {}

  std::optional<Found> take_turn(std::int64_t /*ticks*/) override {
    if (std::exchange(has_tried_, true)) return std::nullopt;
    return find_by_construction(schedule_.question, schedule_.effort.stop);
  }
  std::string tried() const override { return has_tried_ ? "the constructions" : ""; }

 private:
  const Schedule& schedule_;
  bool has_tried_ = false;
};

}  // namespace decksat::schedule
