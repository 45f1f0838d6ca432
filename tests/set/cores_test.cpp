#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <numeric>

#include "set/decoder/start_checker.hpp"
#include "set/encoder/layout_cnf.hpp"
#include "set/solver/layout_finder.hpp"
#include "solver/sat/sat_solver.hpp"
#include "support/error.hpp"
#include "tests/set/brute_force.hpp"

namespace decksat::set_game {
namespace {

constexpr int four_options = 4;

std::vector<std::vector<int>> all_orders(int things) {
  std::vector<std::vector<int>> orders;
  std::vector<int> order = identity_map(things);
  do {
    orders.push_back(order);
  } while (std::ranges::next_permutation(order).found);
  return orders;
}

// The first slice, its blocks, and the first blocks of the other slices.
using Sizes = std::array<int, 2 * four_options>;

// The image that has the greatest sizes.
std::pair<Sizes, Layout> with_largest_first(Game game, const Layout& layout) {
  std::pair<Sizes, Layout> best;
  const auto option_orders = all_orders(four_options);
  for (const auto& features : all_orders(game.features)) {
    for (const auto& rows : option_orders) {
      for (const auto& columns : option_orders) {
        Sizes sizes{};
        for (const Card& card : layout) {
          const int row = rows[card[features[0]]];
          const int column = columns[card[features[1]]];
          if (row == 0) ++sizes[0];
          if (row == 0 || column == 0) ++sizes[row == 0 ? 1 + column : four_options + row];
        }
        if (sizes <= best.first) continue;
        best = {sizes, {}};
        for (const Card& card : layout) {
          Card& image = best.second.emplace_back();
          for (const int feature : features) image.push_back(card[feature]);
          image[0] = rows[image[0]];
          image[1] = columns[image[1]];
        }
      }
    }
  }
  return best;
}

// Under the symmetries of the core's game, each as a bit for each card.
std::set<std::vector<bool>> images_on_blocks(Game game, const Layout& layout) {
  const Game block{game.options, game.features - 2};
  const int block_cards = card_count(block);
  std::vector<std::vector<bool>> waiting{std::vector<bool>(card_count(game))};
  for (const Card& card : layout) waiting[0][number_of(game, card)] = true;
  std::set<std::vector<bool>> images{waiting[0]};
  for (std::size_t next = 0; next < waiting.size(); ++next) {
    for (const CardMap& map : symmetry_generators(block)) {
      std::vector<bool> image(waiting[next].size());
      for (int card = 0; card < std::ssize(image); ++card)
        image[card - (card % block_cards) + map[card % block_cards]] = waiting[next][card];
      if (images.insert(image).second) waiting.push_back(image);
    }
  }
  return images;
}

bool admits(Game game, SliceCase wanted, const Layout& layout) {
  const std::vector<SliceStart> starts = slice_starts(game.options, wanted);
  const std::set<std::vector<bool>> images = images_on_blocks(game, layout);
  for (auto image = images.rbegin(); image != images.rend(); ++image) {
    CardMask core = 0;
    for (int card = 0; card < card_count({game.options, game.features - 2}); ++card)
      core |= (*image)[card] ? CardMask{1} << card : 0;
    if (std::ranges::count(starts, core) == 0) continue;
    LayoutCnf formula = encode_slice_case(game.options, wanted, core);
    for (std::size_t card = 0; card < image->size(); ++card)
      formula.cnf.add({(*image)[card] ? formula.cards[card] : ~formula.cards[card]});
    return SatSolver(formula.cnf).solve(no_conflict_limit, {}).status == SatStatus::satisfiable;
  }
  return false;
}

TEST_CASE("the formula with a core admits a layout in the order that the manual gives") {
  const auto [game, size, diagonal] =
      GENERATE(table<Game, int, int>({{{four_options, 3}, 28, 9}, {{four_options, 4}, 90, 28}}));
  LayoutFinder finder(game);
  finder.search(2'000'000'000, size, {});
  Layout layout = layout_of(game, finder.best());
  Random(3).shuffle(layout);
  for (const int dropped : {0, 3, 9}) {
    layout.resize(size - dropped);
    const auto [sizes, image] = with_largest_first(game, layout);
    const SliceCase wanted{game.features, sizes[0], size - dropped, sizes[1], diagonal};
    CAPTURE(game.features, dropped);
    CHECK(admits(game, wanted, image));
    CHECK_FALSE(
        admits(game, {game.features, sizes[0], wanted.size + 1, sizes[1], diagonal}, image));
  }
}

TEST_CASE("the checker misses no class of cores") {
  const SliceCase wanted{4, 26, 104, 8, 28};
  const std::vector<SliceStart> starts = slice_starts(four_options, wanted);
  CHECK_NOTHROW(require_starts_cover(four_options, wanted, starts));
  const std::span all(starts);
  CHECK_THROWS_AS(require_starts_cover(four_options, wanted, all.subspan(1)), Rejected);
  CHECK_THROWS_AS(require_starts_cover(four_options, wanted, all.first(all.size() - 1)), Rejected);
}

}  // namespace
}  // namespace decksat::set_game
