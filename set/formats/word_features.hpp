#pragma once

#include <cstdint>
#include <vector>

namespace decksat::set_game {

// By word: a bit for each feature that it may belong to.
using PossibleFeatures = std::vector<std::uint64_t>;
inline constexpr int most_features_in_any_order = 63;

// Up to two ways to give each word one feature, such that each card has all of them. A card lists
// its words by number. If the search is too long to tell, it gives `possible` twice.
std::vector<PossibleFeatures> ways_to_sort_words(const std::vector<std::vector<int>>& cards,
                                                 const PossibleFeatures& possible);

}  // namespace decksat::set_game
