#include "solver/symmetry/canonical_cards.hpp"

#include <nauty/nautinv.h>

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "solver/symmetry/figures.hpp"
#include "solver/symmetry/nauty_memory.hpp"
#include "support/hash.hpp"

namespace decksat {
namespace {

constexpr int most_vertices = CardSet::capacity + SymbolSet::capacity;

// nauty's callbacks take no context.
thread_local std::int64_t product_of_indices = 1;

void multiply_by_index(int* /*lab*/, int* /*ptn*/, int /*level*/, int* /*orbits*/,
                       statsblk* /*stats*/, int /*fixed*/, int index, int /*cell_size*/,
                       int /*cells*/, int /*children*/, int /*vertices*/) {
  product_of_indices =
      index > INT64_MAX / product_of_indices ? INT64_MAX : product_of_indices * index;
}

// Cards, then the symbols on two cards or more. A card's colour stands for its other symbols.
class CardGraph {
 public:
  CardGraph(int cards, std::span<const CardSet> stars, std::span<const int> kinds)
      : stars_(stars), kinds_(kinds), cards_(cards), size_(cards) {
    std::fill_n(colours_.begin(), cards, 1);
    for (std::size_t symbol = 0; symbol < stars.size(); ++symbol) {
      const int multiplicity = stars[symbol].size();
      if (multiplicity == 1) colours_[stars[symbol].least()] += hash_of(~kinds[symbol]);
      if (multiplicity < 2) continue;
      colours_[size_] = hash_of(1 + kinds[symbol]);
      for (const int card : stars[symbol]) members_[edges_++] = static_cast<std::uint8_t>(card);
      ends_[size_++] = edges_;
    }
    std::iota(order_.begin(), order_.begin() + size_, 0);
  }

  CanonicalCards label() {
    if (const auto found = label_by_refinement()) return *found;
    single_out_cards();
    if (const auto found = label_by_refinement()) return *found;
    ask_nauty();
    return labelling();
  }

  CardColours colour() {
    CardColours colours;
    colours.is_discrete = refine_until_stable();
    if (!colours.is_discrete && all_cards_meet()) {
      const Figures figures(stars_, kinds_);
      figures.add_fans(std::span(colours_).first(cards_));
      colours.is_discrete = refine_until_stable();
      if (!colours.is_discrete) {
        figures.add_quadrilaterals(std::span(colours_).first(cards_));
        colours.is_discrete = refine_until_stable();
      }
    }
    std::copy_n(colours_.begin(), cards_, colours.of.begin());
    return colours;
  }

  ExactCards label_exactly(const CardColours& colours) {
    std::copy_n(colours.of.begin(), cards_, colours_.begin());
    product_of_indices = 1;
    if (colours.is_discrete) {
      sort_by_colour(0, cards_);
    } else {
      refine();
      ask_nauty();
    }
    return {labelling(), product_of_indices};
  }

  int ticks() const { return 2 + static_cast<int>(steps_ / 300); }

 private:
  bool all_cards_meet() const {
    int pairs = 0;
    for (const CardSet star : stars_) pairs += star.size() * (star.size() - 1);
    return pairs == cards_ * (cards_ - 1);
  }

  std::span<const std::uint8_t> cards_of(int vertex) const {
    const int start = vertex == cards_ ? 0 : ends_[vertex - 1];
    return std::span(members_).subspan(start, ends_[vertex] - start);
  }

  // Puts the cards in the order that they have now.
  CanonicalCards labelling() const {
    CanonicalCards canonical{};
    for (int place = 0; place < cards_; ++place)
      canonical.places[order_[place]] = static_cast<std::uint8_t>(place);
    for (std::size_t symbol = 0; symbol < stars_.size(); ++symbol) {
      CardSet star;
      for (const int card : stars_[symbol]) star |= CardSet::only(canonical.places[card]);
      const std::uint64_t kind = 1 + kinds_[symbol];
      canonical.key.first += hash_of(hash_of(star.low() + 1) + hash_of(star.high() + (kind << 52)));
      canonical.key.second += hash_of(hash_of(~star.low() + (kind << 48)) ^ (star.high() * 3));
    }
    return canonical;
  }

  // If two ways of breaking the ties agree, the ties are symmetries, and any way would do.
  std::optional<CanonicalCards> label_by_refinement() {
    if (refine_until_stable()) return labelling();
    const std::array<std::uint64_t, most_vertices> stable = colours_;
    const CanonicalCards one_way = break_ties(false);
    colours_ = stable;
    if (break_ties(true).key == one_way.key) return one_way;
    colours_ = stable;
    return std::nullopt;
  }

  // Marks the first or the last card of a tie, until none is left.
  CanonicalCards break_ties(bool last) {
    sort_by_colour(0, cards_);
    for (bool discrete = false; !discrete; discrete = refine_until_stable()) {
      const auto colour_of = [&](int card) { return colours_[card]; };
      const std::span<int> cards = std::span(order_).first(cards_);
      const auto tie = std::ranges::equal_range(
          cards, colour_of(*std::ranges::adjacent_find(cards, {}, colour_of)), {}, colour_of);
      ++colours_[last ? std::ranges::max(tie) : std::ranges::min(tie)];
    }
    return labelling();
  }

  void refine() {
    steps_ += 2 * edges_;
    std::array<std::uint64_t, CardSet::capacity> sums;
    std::fill_n(sums.begin(), cards_, 0);
    for (int vertex = cards_; vertex < size_; ++vertex) {
      std::uint64_t colour = 3 * colours_[vertex];
      for (const int card : cards_of(vertex)) colour += colours_[card];
      colours_[vertex] = hash_of(colour);
      for (const int card : cards_of(vertex)) sums[card] += colours_[vertex];
    }
    for (int card = 0; card < cards_; ++card)
      colours_[card] = hash_of((3 * colours_[card]) + sums[card]);
  }

  // Whether each card then has a colour of its own.
  bool refine_until_stable() {
    for (int kinds = 0, before = -1; kinds > before;) {
      refine();
      refine();
      sort_by_colour(0, cards_);
      before = std::exchange(kinds, 1);
      for (int i = 1; i < cards_; ++i)
        kinds += colours_[order_[i]] != colours_[order_[i - 1]] ? 1 : 0;
      if (kinds == cards_) return true;
    }
    return false;
  }

  // Tells look-alike cards apart by how a mark on each spreads. Refinement alone is blind on the
  // regular parts of Steiner systems, and nauty is slow there.
  void single_out_cards() {
    const std::array<std::uint64_t, most_vertices> stable = colours_;
    std::array<std::uint64_t, CardSet::capacity> echoes{};
    for (int card = 0; card < cards_; ++card) {
      if (std::count(stable.begin(), stable.begin() + cards_, stable[card]) == 1) continue;
      ++colours_[card];
      for (int round = 0; round < 5; ++round) refine();
      echoes[card] = std::accumulate(colours_.begin(), colours_.begin() + cards_, std::uint64_t{0});
      std::copy_n(stable.begin(), size_, colours_.begin());
    }
    for (int card = 0; card < cards_; ++card) colours_[card] += hash_of(echoes[card]);
  }

  void sort_by_colour(int from, int to) {
    std::ranges::sort(order_.begin() + from, order_.begin() + to, {},
                      [&](int vertex) { return colours_[vertex]; });
  }

  void ask_nauty() {
    sort_by_colour(0, cards_);
    sort_by_colour(cards_, size_);
    const int words = SETWORDSNEEDED(size_);
    thread_local std::vector<graph> edges;
    thread_local std::vector<graph> canonical;
    edges.assign(static_cast<std::size_t>(words) * size_, 0);
    canonical.resize(edges.size());
    for (int vertex = cards_; vertex < size_; ++vertex) {
      for (const int card : cards_of(vertex)) {
        ADDONEEDGE(edges.data(), vertex, card, words);
      }
    }
    std::array<int, most_vertices> cell_goes_on;
    std::array<int, most_vertices> orbits;
    for (int i = 0; i < size_; ++i) {
      cell_goes_on[i] =
          i + 1 != cards_ && i + 1 < size_ && colours_[order_[i]] == colours_[order_[i + 1]] ? 1
                                                                                             : 0;
    }
    DEFAULTOPTIONS_GRAPH(options);
    options.getcanon = TRUE;
    options.defaultptn = FALSE;
    options.userlevelproc = multiply_by_index;
    options.invarproc = celltrips;  // what is left is regular, like a Latin square
    options.mininvarlevel = 1;
    options.maxinvarlevel = 2;
    statsblk statistics;
    free_nauty_memory_at_thread_end();
    densenauty(edges.data(), order_.data(), cell_goes_on.data(), orbits.data(), &options,
               &statistics, words, size_, canonical.data());
    steps_ += static_cast<std::int64_t>(statistics.numnodes) * size_ * size_ * words / 2;
  }

  std::span<const CardSet> stars_;
  std::span<const int> kinds_;
  int cards_;
  int size_;
  int edges_ = 0;
  std::int64_t steps_ = 0;
  std::array<std::uint64_t, most_vertices> colours_;
  std::array<int, most_vertices> order_;
  std::array<int, most_vertices> ends_;
  // An order above 16 needs more symbols than a frame can have.
  std::array<std::uint8_t, 16 * CardSet::capacity> members_;
};

}  // namespace

CanonicalCards canonical_cards(int cards, std::span<const CardSet> stars,
                               std::span<const int> kinds) {
  CardGraph graph(cards, stars, kinds);
  CanonicalCards canonical = graph.label();
  canonical.ticks = graph.ticks();
  return canonical;
}

CardColours colour_cards(int cards, std::span<const CardSet> stars, std::span<const int> kinds) {
  return CardGraph(cards, stars, kinds).colour();
}

ExactCards exact_cards(int cards, std::span<const CardSet> stars, std::span<const int> kinds,
                       const CardColours& colours) {
  return CardGraph(cards, stars, kinds).label_exactly(colours);
}

}  // namespace decksat
