#include "set/solver/normal_form.hpp"

#include <algorithm>

#include "support/hash.hpp"

namespace decksat::set_game {

NormalForm::NormalForm(Game game)
    : game_(game), cards_(layout_of(game, identity_map(card_count(game)))) {
  if (!is_affine(game)) return;
  for (const Card& one : cards_) {
    for (Card other : cards_) {
      for (int at = 0; at < game.features; ++at) other[at] = (6 - one[at] - other[at]) % 3;
      thirds_.push_back(static_cast<std::int16_t>(number_of(game, other)));
    }
  }
}

CardNumbers NormalForm::operator()(const CardNumbers& layout) {
  CardNumbers image = is_affine(game_) ? in_affine_frame(layout) : in_order_of_colours(layout);
  std::ranges::sort(image);
  return image;
}

// Each pair colours the card that it lacks, and takes its colour back from there.
void NormalForm::refine_by_lines(const CardNumbers& layout, Colours& colours) {
  scratch_.assign(cards_.size(), 0);
  for (std::size_t one = 0; one < layout.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      scratch_[third(layout[one], layout[other])] += hash_of(colours[one] + colours[other]);
    }
  }
  for (std::size_t one = 0; one < layout.size(); ++one) {
    colours[one] = hash_of(colours[one]);
    for (const int other : layout) colours[one] += hash_of(scratch_[third(layout[one], other)]);
  }
}

// Cards colour their options, options their feature, and both colour the cards in turn.
void NormalForm::refine_by_options(const CardNumbers& layout, Colours& colours) {
  Colours refined(layout.size());
  for (int feature = 0; feature < game_.features; ++feature) {
    scratch_.assign(game_.options, 0);
    for (std::size_t at = 0; at < layout.size(); ++at) {
      scratch_[cards_[layout[at]][feature]] += hash_of(colours[at]);
    }
    std::uint64_t of_feature = 0;
    for (const std::uint64_t of_option : scratch_) of_feature += hash_of(of_option);
    for (std::size_t at = 0; at < layout.size(); ++at) {
      refined[at] += hash_of(of_feature + scratch_[cards_[layout[at]][feature]]);
    }
  }
  for (std::size_t at = 0; at < layout.size(); ++at)
    colours[at] = hash_of(colours[at]) + refined[at];
}

// Picks cards by colour as the origin and the axes, and gives all cards in those coordinates.
CardNumbers NormalForm::in_affine_frame(const CardNumbers& layout) {
  Colours colours(layout.size());
  refine_by_lines(layout, colours);
  // The cards that the frame reaches so far, by their coordinates, and the other way round.
  std::vector<int> span;
  std::vector<int> coordinates(cards_.size(), -1);
  for (;;) {
    refine_by_lines(layout, colours);
    int pick = -1;
    for (int at = 0; at < std::ssize(layout); ++at) {
      if (coordinates[layout[at]] < 0 && (pick < 0 || colours[at] < colours[pick])) pick = at;
    }
    if (pick < 0) break;
    const std::size_t before = span.size();
    if (before == 0) span.push_back(layout[pick]);
    for (std::size_t at = 0; at < 2 * before; ++at) {
      span.push_back(third(third(span[at], layout[pick]), span[0]));  // one step along the new axis
    }
    for (std::size_t at = before; at < span.size(); ++at)
      coordinates[span[at]] = static_cast<int>(at);
    if (span.size() == cards_.size()) break;
    for (std::size_t at = 0; at < layout.size(); ++at) colours[at] += coordinates[layout[at]];
  }
  CardNumbers image = layout;
  for (int& card : image) card = coordinates[card];
  return image;
}

// Orders the cards by colour, numbers each feature's options as they appear, and sorts the
// features.
CardNumbers NormalForm::in_order_of_colours(const CardNumbers& layout) {
  Colours colours(layout.size());
  std::vector<int> order = identity_map(static_cast<int>(layout.size()));
  const auto colour_of = [&](int at) { return colours[at]; };
  for (std::size_t ties = 0; ties < layout.size(); ++ties) {
    refine_by_options(layout, colours);
    refine_by_options(layout, colours);
    std::ranges::sort(order, {}, [&](int at) { return std::pair(colours[at], at); });
    const auto tied = std::ranges::adjacent_find(order, {}, colour_of);
    if (tied == order.end()) break;
    ++colours[*tied];
  }
  std::vector<std::vector<int>> columns(game_.features);
  for (int feature = 0; feature < game_.features; ++feature) {
    std::vector<int> renamed(game_.options, -1);
    int named = 0;
    for (const int at : order) {
      int& name = renamed[cards_[layout[at]][feature]];
      if (name < 0) name = named++;
      columns[feature].push_back(name);
    }
  }
  std::ranges::sort(columns);
  CardNumbers image(layout.size());
  for (const std::vector<int>& column : columns) {
    for (std::size_t at = 0; at < image.size(); ++at)
      image[at] = (image[at] * game_.options) + column[at];
  }
  return image;
}

}  // namespace decksat::set_game
