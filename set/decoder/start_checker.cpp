#include "set/decoder/start_checker.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_set>

#include "set/model/find_sets.hpp"
#include "support/error.hpp"

namespace decksat::set_game {
namespace {

// A symmetry, as the image of each card.
using Move = std::vector<int>;

// Generators of the symmetries. Each keeps sets and slices, and does so in the larger game if it
// acts on every slice alike.
std::vector<Move> moves_of(Game game, const Layout& pack) {
  std::vector<Move> moves;
  const auto add = [&](const auto& change) {
    Move& move = moves.emplace_back();
    for (Card card : pack) {
      change(card);
      move.push_back(static_cast<int>(std::ranges::find(pack, card) - pack.begin()));
    }
  };
  add([&](Card& card) { card[0] = (card[0] + 1) % game.options; });
  add([](Card& card) { card[0] = card[0] < 2 ? 1 - card[0] : card[0]; });
  for (int other = 1; other < game.features; ++other)
    add([&](Card& card) { std::swap(card[0], card[other]); });
  if (game.options == 3 && game.features > 1)
    add([](Card& card) { card[0] = (card[0] + card[1]) % 3; });
  return moves;
}

std::unordered_set<CardMask> images_of(std::span<const SliceStart> starts,
                                       const std::vector<Move>& moves, const Stop& stop) {
  std::unordered_set<CardMask> images;
  std::vector<CardMask> waiting;
  const auto reach = [&](CardMask layout) {
    if (images.insert(layout).second) waiting.push_back(layout);
  };
  for (const SliceStart& start : starts) reach(start.value());
  for (std::size_t next = 0; next < waiting.size(); ++next) {
    if (next % 4096 == 0) stop.check();
    for (const Move& move : moves) {
      CardMask image = 0;
      for (std::size_t card = 0; card < move.size(); ++card)
        image |= ((waiting[next] >> card) & 1U) << move[card];
      reach(image);
    }
  }
  return images;
}

// Decides the cards from the last down, so a set is whole when its first card is taken.
struct SliceWalk {
  std::vector<std::vector<CardMask>> sets_by_first_card;
  std::unordered_set<CardMask> covered;
  const Stop& stop;
  std::int64_t steps = 0;

  void decide(int undecided, CardMask layout, int lacking) {
    if (++steps % 4096 == 0) stop.check();
    if (lacking == 0 && !covered.contains(layout)) throw Rejected("a slice has no start");
    if (lacking == 0 || lacking > undecided) return;
    const int card = undecided - 1;
    decide(card, layout, lacking);
    layout |= CardMask{1} << card;
    if (std::ranges::all_of(sets_by_first_card[card],
                            [&](CardMask set) { return (layout & set) != set; })) {
      decide(card, layout, lacking - 1);
    }
  }
};

}  // namespace

void require_starts_cover(int options, SliceCase refuted, std::span<const SliceStart> starts,
                          const Stop& stop) {
  const auto fixes_no_card = [](const SliceStart& start) { return !start; };
  if (std::ranges::any_of(starts, fixes_no_card)) return;
  const Game slice{options, refuted.features - (refuted.core == 0 ? 1 : 2)};
  const int cards = card_count(slice);
  if (cards > std::numeric_limits<CardMask>::digits)
    throw Rejected("a start is too large to check");
  Layout pack;
  for (int card = 0; card < cards; ++card) pack.push_back(card_numbered(slice, card));
  SliceWalk walk{std::vector<std::vector<CardMask>>(cards),
                 images_of(starts, moves_of(slice, pack), stop), stop};
  for (const Places& places : find_sets(slice, pack, stop)) {
    CardMask set = 0;
    for (const int card : places) set |= CardMask{1} << card;
    walk.sets_by_first_card[std::countr_zero(set)].push_back(set);
  }
  if (refuted.core == 0) return walk.decide(cards, 0, refuted.slice);
  for (int size = refuted.core; size <= cards; ++size) walk.decide(cards, 0, size);
}

}  // namespace decksat::set_game
