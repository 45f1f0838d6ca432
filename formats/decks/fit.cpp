#include "formats/decks/fit.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace decksat::formats {

Fit fit_of(std::span<const Row> rows, std::optional<std::size_t> without_column) {
  constexpr std::size_t sample = 300;
  const bool is_whole_file = rows.size() <= sample;
  rows = rows.first(std::min(sample, rows.size()));
  const bool has_blanks = std::ranges::any_of(
      rows, [](const Row& row) { return std::ranges::count(row.cells, "?") > 1; });
  std::unordered_map<std::string_view, std::vector<int>> stars;
  std::map<int, int> sizes;
  int repeats = 0;
  int with_repeats = 0;
  int faulty_pairs = 0;
  double cells = 0;
  for (int card = 0; card < std::ssize(rows); ++card) {
    const std::vector<std::string>& names = rows[card].cells;
    std::vector<int> shared(card);
    const int repeats_before = repeats;
    int size = 0;
    for (std::size_t place = 0; place < std::min(sample, names.size()); ++place) {
      if (place == without_column || names[place].empty()) continue;
      ++size;
      if (has_blanks && names[place] == "?") continue;
      std::vector<int>& star = stars[names[place]];
      if (!star.empty() && star.back() == card) {
        ++repeats;
        continue;
      }
      for (const int other : star) ++shared[other];
      star.push_back(card);
    }
    ++sizes[size];
    cells += size;
    with_repeats += repeats > repeats_before ? 1 : 0;
    faulty_pairs += card - static_cast<int>(std::ranges::count(shared, 1));
  }
  Fit fit{.defects = repeats + faulty_pairs};
  if (cells == 0) return fit;
  const auto cards = static_cast<double>(rows.size());
  const auto usual = *std::ranges::max_element(sizes, {}, [](auto& size) { return size.second; });
  const auto lonely = std::ranges::count_if(stars, [](auto& at) { return at.second.size() < 2; });
  fit.even = usual.second / cards;
  fit.recurring = 1 - (lonely / cells);
  if (cards < 3 || usual.first < 2) return fit;
  fit.score = (1 - (faulty_pairs / (cards * (cards - 1) / 2))) * (1 - (with_repeats / cards)) *
              fit.even * (is_whole_file ? fit.recurring : 1);
  return fit;
}

}  // namespace decksat::formats
