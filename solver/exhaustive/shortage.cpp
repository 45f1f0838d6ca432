#include "solver/exhaustive/shortage.hpp"

#include <algorithm>
#include <bit>

#include "solver/exhaustive/next_cards.hpp"

namespace decksat::exhaustive {
namespace {

// Symbols by places, which are so arranged that twins stand in a row.
using Places = std::uint64_t;
constexpr int most_symbols = 64;
constexpr std::size_t most_cards = 2'000;
constexpr std::int64_t work_per_tick = 300;

constexpr Places lowest(Places places) {
  return places & -places;
}

// Adds cards until no wanted symbol needs one. A listed card has the first symbols of each row of
// twins and stands for all its variants. A card that is added has the last ones, so that the listed
// cards keep that form when it splits the rows.
class SupplySearch {
 public:
  struct State {
    // The first place of each row, and all that follow the last.
    Places row_starts;
    // The wanted symbols that need a card, and those that need two.
    Places needy;
    Places unused;
    int cards_left;
  };

  SupplySearch(std::vector<Places> cards, std::int64_t most_ticks)
      : cards_(std::move(cards)), work_left_(most_ticks * work_per_tick) {}

  bool may_succeed(const State& state) { return extends(0, cards_.size(), state); }
  std::int64_t ticks_left() const { return work_left_ / work_per_tick; }

 private:
  // A row of twins, and the first place in it of the card that is added.
  struct Split {
    Places row;
    Places taken;
  };

  bool extends(std::size_t first, std::size_t end, const State& state) {
    if (state.needy == 0) return true;
    const int demand = std::popcount(state.needy) + std::popcount(state.unused);
    int supply = 0;
    for (std::size_t at = first; at < end; ++at) supply += std::popcount(cards_[at] & state.needy);
    const Places symbol =
        lowest(state.needy == state.unused ? state.needy : state.needy & ~state.unused);
    for (std::size_t at = first; at < end;) {
      const int too_many = std::max(static_cast<int>(end - first) - state.cards_left, 0);
      if (supply - too_many < demand) return false;
      while (at < end && (cards_[at] & symbol) == 0) ++at;
      if (at == end) return false;
      const Places card = cards_[at];
      cards_[at] = cards_[--end];
      supply -= std::popcount(card & state.needy);
      if (extends_with(card, first, end, state)) return true;
    }
    return false;
  }

  bool extends_with(Places listed, std::size_t first, std::size_t end, State state) {
    constexpr std::int64_t work_of_a_call = 8;
    work_left_ -= static_cast<std::int64_t>(end - first) + work_of_a_call;
    if (work_left_ < 0) return true;
    std::array<Split, most_symbols / 2> splits;
    int rows = 0;
    Places card = listed;
    for (Places starts = listed & state.row_starts & (~state.row_starts >> 1); starts != 0;
         starts &= starts - 1) {
      const Places start = lowest(starts);
      const Places row = lowest(state.row_starts & -(start << 1)) - start;
      const Places taken = (listed & row) << std::popcount(row & ~listed);
      card = (card & ~row) | taken;
      splits[rows++] = {row, lowest(taken)};
      state.row_starts |= lowest(taken);
    }
    state.needy = (state.needy & ~card) | state.unused;
    state.unused &= ~card;
    --state.cards_left;

    const std::size_t room = end + ((end - first) * (rows + 1)) + 1;
    if (cards_.size() < room) cards_.resize(2 * room);
    if (disjoint_.size() <= end - first) disjoint_.resize(2 * (end - first + 1));
    std::size_t next = end;
    std::size_t disjoint = 0;
    for (std::size_t at = first; at < end; ++at) {
      const Places other = cards_[at];
      const int shared = std::popcount(other & card);
      cards_[next] = disjoint_[disjoint] = other;
      next += static_cast<std::size_t>(shared == 1) & ((other & state.needy) != 0);
      disjoint += shared == 0;
    }
    for (const auto [row, taken] : std::span(splits).first(rows)) {
      for (const Places other : std::span(disjoint_).first(disjoint)) {
        const Places own = other & row;
        const Places variant = (other ^ (own & ~(own >> 1))) | taken;
        cards_[next] = variant;
        next += static_cast<std::size_t>(own != 0) & ((variant & state.needy) != 0);
      }
    }
    return extends(end, next, state);
  }

  // The lists of all depths, one after another.
  std::vector<Places> cards_;
  std::vector<Places> disjoint_;
  std::int64_t work_left_;
};

// Without the bounds, which tell apart many symbols that are alike here. A full symbol stays full.
Frame loosened(const Position& position, SymbolSet wanted) {
  Frame frame = position.frame();
  for (int symbol = 0; symbol < frame.cell.symbols; ++symbol) {
    if (position.multiplicity(symbol) < frame.most[symbol]) frame.most[symbol] = frame.cell.order;
    frame.least[symbol] = 2;
    frame.kinds[symbol] = wanted.has(symbol) ? 1 : 0;
  }
  return frame;
}

SymbolSet twins_of(const Position& position, int symbol, SymbolSet wanted) {
  const CardSet star = position.stars()[symbol];
  if (star.size() > 1) return SymbolSet::only(symbol);
  SymbolSet twins;
  for (const int other : star.empty() ? position.unused() : position.cards()[star.least()]) {
    if (position.stars()[other] == star) twins |= SymbolSet::only(other);
  }
  return wanted.has(symbol) ? twins & wanted : twins - wanted;
}

}  // namespace

SymbolSet left_out_symbols(const Position& position, int stars) {
  const int all = position.frame().cell.symbols;
  if (all > most_symbols || position.lacking(0) > 0 || position.lacking(1) > 0) return {};
  const CardSet first_stars = position.stars()[0] | position.stars()[stars - 1];
  SymbolSet symbols;
  for (int symbol = 0; symbol < all; ++symbol) {
    if (position.multiplicity(symbol) < 2 && (position.stars()[symbol] & first_stars).empty())
      symbols |= SymbolSet::only(symbol);
  }
  return symbols;
}

bool fall_short(const Position& position, SymbolSet wanted, std::int64_t most_ticks,
                const Meter& meter) {
  const Frame frame = loosened(position, wanted);
  const Position loose(frame, position.cards());
  std::array<Places, most_symbols> place_of{};
  const auto places = [&](SymbolSet symbols) {
    Places set = 0;
    for (const int symbol : symbols) set |= place_of[symbol];
    return set;
  };
  Places free = 1;
  Places row_starts = 0;
  Places on_two_cards = 0;
  for (SymbolSet left = SymbolSet::first(frame.cell.symbols); !left.empty();) {
    row_starts |= free;
    if (loose.multiplicity(left.least()) > 1) on_two_cards |= free;
    const SymbolSet twins = twins_of(loose, left.least(), wanted);
    for (const int symbol : twins) place_of[symbol] = std::exchange(free, free << 1);
    left -= twins;
  }

  std::vector<Places> cards;
  std::vector<SymbolSet> listed;
  for (SymbolSet done; done != wanted;) {
    const int symbol = (wanted - done).least();
    if (!list_next_cards(loose, symbol, Twins(loose, symbol), most_cards - cards.size(), listed,
                         meter)) {
      return false;
    }
    for (const SymbolSet card : listed) {
      if (!(card & done).empty()) continue;
      if (std::popcount(cards.emplace_back(places(card)) & on_two_cards) < 2) return false;
    }
    done |= twins_of(loose, symbol, wanted);
  }
  SupplySearch search(std::move(cards), most_ticks);
  const bool may_succeed =
      search.may_succeed({row_starts | -free, places(wanted), places(wanted & loose.unused()),
                          frame.cell.cards - static_cast<int>(loose.cards().size())});
  constexpr std::int64_t ticks_to_prepare = 5;
  meter(ticks_to_prepare + most_ticks - search.ticks_left());
  return !may_succeed;
}

}  // namespace decksat::exhaustive
