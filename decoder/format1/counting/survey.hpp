#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "decoder/format1/counting/rules.hpp"
#include "support/stop.hpp"

namespace decksat::format1 {

// A cell of the question that counting does not rule out.
struct OpenCell {
  Cell cell;
  Range multiplicities;
  // Every deck that answers the question has one of these; nothing if there are too many to list.
  // Only the first is known to pass object_to_profile.
  std::optional<std::vector<Profile>> profiles;
};

// All the rules on one profile.
Ruling object_to_profile(const Question& question, Cell cell, const Profile& profile, Rules rules);

// Walks through the cells of a question by order, cards and symbols, and applies the rules.
class Survey {
 public:
  Survey(Question question, Rules rules);

  // Nothing when no cell is left. May throw Stopped, and can go on afterwards.
  std::optional<OpenCell> next(const Stop& stop);

  // Whether the question reaches past greatest_order, where the survey does not go.
  bool passes_order_limit() const { return orders_.high > greatest_order; }
  // Throws TooLarge if only orders past that limit have room for the cards or symbols asked for.
  void require_order_within_limit() const;

  // What has been ruled out so far rests on this, for these reasons.
  Evidence evidence() const { return evidence_; }
  std::string reasons() const;
  bool has_used(std::string_view rule) const {
    return std::ranges::any_of(tallies_, [&](const auto& entry) { return entry.first == rule; });
  }

 private:
  struct Tally {
    std::int64_t parts = 0;
    std::string first_place;
    std::string first_reason;
  };

  // Whether there is an objection, which it then records.
  bool record(const Ruling& ruling, const std::string& place);
  Ruling examine(OpenCell& open, const Stop& stop) const;

  Question question_;
  Rules rules_;
  // What is left: later orders, later numbers of cards at this order, and of symbols at both.
  Range orders_;
  Range cards_{1, 0};
  Range symbols_{1, 0};
  Cell at_;
  Evidence evidence_ = Evidence::counting;
  std::vector<std::pair<std::string_view, Tally>> tallies_;
};

}  // namespace decksat::format1
