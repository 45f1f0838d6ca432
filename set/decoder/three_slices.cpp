#include "set/decoder/three_slices.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace decksat::set_game {
namespace {

constexpr int largest_slice = 81;

// By two cards: -(x + y), which makes a set of them unless they are equal.
constexpr auto third_cards = [] {
  std::array<std::array<std::uint8_t, largest_slice>, largest_slice> table{};
  for (int x = 0; x < largest_slice; ++x) {
    for (int y = 0; y < largest_slice; ++y) {
      for (int place = 1; place < largest_slice; place *= 3)
        table[x][y] += static_cast<std::uint8_t>(2 * ((x / place) + (y / place)) % 3 * place);
    }
  }
  return table;
}();

Bits thirds_of(int card, Bits others) {
  Bits thirds;
  for (const int other : others) thirds |= Bits::only(third_cards[card][other]);
  return thirds;
}

// Goes through the layouts of `size` cards that have a given first slice, and others that are no
// larger. The last slice is the smallest, and holds the card 0 unless it is empty.
class SliceSearch {
 public:
  using Visit = std::function<void(const std::vector<int>&)>;

  SliceSearch(int features, Bits first, int size, const Visit& visit, const Stop& stop)
      : cards_(card_count({3, features - 1})),
        first_(first),
        rest_(size - first.size()),
        visit_(visit),
        stop_(stop) {
    for (int card = 0; card < cards_; ++card) barred_by_[card] = thirds_of(card, first);
  }

  void run() {
    const Bits all = Bits::first(cards_);
    if (rest_ <= first_.size()) grow_middle({}, {}, all);
    if (rest_ >= 2) grow_last(Bits::only(0), all - Bits::only(0), all - barred_by_[0]);
  }

 private:
  void poll() {
    if (++steps_ % 4096 == 0) stop_.check();
  }

  // `room` is what the first and the last slice leave for the middle one.
  void grow_last(Bits last, Bits choices, Bits room) {
    poll();
    if (rest_ - last.size() <= first_.size()) grow_middle(last, {}, room);
    if (last.size() == rest_ / 2) return;
    const int least_middle = rest_ - (rest_ / 2);
    for (const int card : choices)
      choices -= (room - barred_by_[card]).size() < least_middle ? Bits::only(card) : Bits();
    for (const int card : choices) {
      const Bits left = room - barred_by_[card];
      if (last.size() + choices.size() + std::min(left.size(), first_.size()) >= rest_)
        grow_last(last | Bits::only(card), choices - Bits::only(card) - thirds_of(card, last),
                  left);
      choices -= Bits::only(card);
    }
  }

  void grow_middle(Bits last, Bits middle, Bits choices) {
    const int lacking = rest_ - last.size() - middle.size();
    if (lacking == 0) return report({first_, middle, last});
    while (choices.size() >= lacking) {
      poll();
      const int card = choices.least();
      choices -= Bits::only(card);
      grow_middle(last, middle | Bits::only(card), choices - thirds_of(card, middle));
    }
  }

  void report(const std::array<Bits, 3>& slices) const {
    std::vector<int> layout;
    for (int option = 0; option < 3; ++option) {
      for (const int card : slices[option]) layout.push_back((option * cards_) + card);
    }
    visit_(layout);
  }

  int cards_;
  Bits first_;
  // The cards of the other two slices.
  int rest_;
  const Visit& visit_;
  const Stop& stop_;
  // By card of the last slice: those of the middle one that make a set with it and the first.
  std::array<Bits, largest_slice> barred_by_;
  std::int64_t steps_ = 0;
};

// An affine map from one flat onto another, as pairs of a card and its image.
using Map = std::vector<std::pair<int, int>>;

// Whether the map extends to one that takes a layout onto another of its size. `unmapped` and
// `unreached` are their cards outside its flats.
bool extends(Map& map, Bits unmapped, Bits unreached) {
  if (unmapped.empty()) return true;
  const std::size_t size = map.size();
  const int card = unmapped.least();
  for (const int image : unreached) {
    Bits from = unmapped;
    Bits to = unreached;
    const auto agrees = [&](int one, int its_image) {
      if (from.has(one) != to.has(its_image)) return false;
      map.emplace_back(one, its_image);
      from -= Bits::only(one);
      to -= Bits::only(its_image);
      return true;
    };
    bool holds = size > 0 || agrees(card, image);
    // The lines from the card to the flat give one new layer, and those from there to map[0] the
    // other.
    for (std::size_t at = 0; holds && at < size; ++at) {
      const int one = third_cards[card][map[at].first];
      const int its_image = third_cards[image][map[at].second];
      holds = agrees(one, its_image) &&
              agrees(third_cards[one][map[0].first], third_cards[its_image][map[0].second]);
    }
    if (holds && extends(map, from, to)) return true;
    map.resize(size);
  }
  return false;
}

}  // namespace

std::vector<Bits> affine_classes(int features, int size, const Stop& stop) {
  if (size <= 1) return {Bits::first(size)};
  std::vector<Bits> classes;
  if (features == 0) return classes;
  const SliceSearch::Visit keep = [&](const std::vector<int>& cards) {
    stop.check();
    Bits layout;
    for (const int card : cards) layout |= Bits::only(card);
    Map map;
    if (std::ranges::none_of(classes, [&](Bits known) { return extends(map, layout, known); }))
      classes.push_back(layout);
  };
  for (int slice = (size + 2) / 3; slice <= size; ++slice) {
    const std::vector<Bits> starts = affine_classes(features - 1, slice, stop);
    if (starts.empty()) break;
    for (const Bits first : starts) SliceSearch(features, first, size, keep, stop).run();
  }
  return classes;
}

std::optional<std::vector<int>> layout_in_case(SliceCase wanted, const Stop& stop) {
  std::optional<std::vector<int>> found;
  const SliceSearch::Visit keep = [&](const std::vector<int>& layout) {
    found = layout;
    throw Stopped();
  };
  try {
    for (const Bits first : affine_classes(wanted.features - 1, wanted.slice, stop))
      SliceSearch(wanted.features, first, std::max(wanted.size, wanted.slice), keep, stop).run();
  } catch (const Stopped&) {
    if (!found) throw;
  }
  return found;
}

}  // namespace decksat::set_game
