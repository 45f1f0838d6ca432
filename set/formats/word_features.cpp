#include "set/formats/word_features.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace decksat::set_game {
namespace {

using NumberedCards = std::vector<std::vector<int>>;

// Bars the feature of each settled word from the words that it meets. False if one has none left.
bool propagate_features(const NumberedCards& cards, PossibleFeatures& possible) {
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    for (const std::vector<int>& card : cards) {
      std::uint64_t taken = 0;
      for (const int word : card) {
        if (!std::has_single_bit(possible[word])) continue;
        if ((taken & possible[word]) != 0) return false;
        taken |= possible[word];
      }
      for (const int word : card) {
        if (std::has_single_bit(possible[word]) || (possible[word] & taken) == 0) continue;
        possible[word] &= ~taken;
        if (possible[word] == 0) return false;
        has_changed = true;
      }
    }
  }
  return true;
}

void search_features(const NumberedCards& cards, PossibleFeatures possible, int& steps_left,
                     std::vector<PossibleFeatures>& ways) {
  if (ways.size() == 2 || --steps_left < 0 || !propagate_features(cards, possible)) return;
  const auto open = std::ranges::min_element(possible, {}, [](std::uint64_t features) {
    return std::has_single_bit(features) ? most_features_in_any_order + 1 : std::popcount(features);
  });
  if (std::has_single_bit(*open)) {
    ways.push_back(std::move(possible));
    return;
  }
  for (std::uint64_t left = *open; left != 0; left &= left - 1) {
    *open = std::uint64_t{1} << std::countr_zero(left);
    search_features(cards, possible, steps_left, ways);
  }
}

}  // namespace

std::vector<PossibleFeatures> ways_to_sort_words(const NumberedCards& cards,
                                                 const PossibleFeatures& possible) {
  int steps_left = 1000;
  std::vector<PossibleFeatures> ways;
  search_features(cards, possible, steps_left, ways);
  if (steps_left < 0) ways.assign(2, possible);
  return ways;
}

}  // namespace decksat::set_game
