#pragma once

#include <cstdint>
#include <vector>

#include "set/solver/local_search.hpp"

namespace decksat::set_game {

// Takes a layout to one of its images under the game's symmetries, and layouts of one class mostly
// to the same image. That is all that counting by classes needs: a class that gets two images costs
// time but changes no count. It is some hundred times quicker than a true canonical form.
class NormalForm {
 public:
  // Requires at most a few thousand cards.
  explicit NormalForm(Game game);

  // Requires at least one card.
  CardNumbers operator()(const CardNumbers& layout);

 private:
  // For each card of the layout, a hash of how it lies among the others.
  using Colours = std::vector<std::uint64_t>;

  int third(int one, int other) const { return thirds_[(one * cards_.size()) + other]; }
  void refine_by_lines(const CardNumbers& layout, Colours& colours);
  void refine_by_options(const CardNumbers& layout, Colours& colours);
  CardNumbers in_affine_frame(const CardNumbers& layout);
  CardNumbers in_order_of_colours(const CardNumbers& layout);

  Game game_;
  Layout cards_;
  // At p = 3, the card that completes each pair.
  std::vector<std::int16_t> thirds_;
  Colours scratch_;
};

}  // namespace decksat::set_game
