#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <optional>
#include <vector>

#include "decoder/format1/frame.hpp"

namespace decksat::format1 {

// Whether counting by card types still allows a prefix; always, in an anchored frame. It remembers
// its answers, so each thread needs its own.
class TypeFilter {
 public:
  explicit TypeFilter(const Frame& frame) {
    if (frame.profile())
      counts_.emplace(frame.cell(), *frame.profile(), frame.types(), Rules::basic);
  }

  bool allows(const std::vector<int>& cards_of_type) {
    if (!counts_) return true;
    const auto known = answers_.find(cards_of_type);
    if (known != answers_.end()) return known->second;
    return answers_[cards_of_type] = counts_->may_reach(cards_of_type);
  }

 private:
  std::optional<TypeCounts> counts_;
  boost::unordered_flat_map<std::vector<int>, bool> answers_;
};

}  // namespace decksat::format1
