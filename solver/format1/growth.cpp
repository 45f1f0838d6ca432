#include "solver/format1/growth.hpp"

#include "solver/format1/branching.hpp"

namespace decksat::format1 {
namespace {

constexpr std::size_t most_children = 200'000;

}  // namespace

Expansion expand(const Frame& frame, const Cube& cube, TypeFilter& filter, const Meter& meter) {
  if (std::ssize(cube.cards) == frame.cell().cards) return {.is_deck = true};
  PartialDeck deck(frame, cube.cards);
  const BranchChoice choice = choose_branch(deck, cube.symbol);
  Expansion expansion{choice.branch};
  deck.for_each_next_card(choice.branch, [&](SymbolSet card) {
    expansion.children.push_back({card});
    return expansion.children.size() < most_children;
  });
  const std::int64_t size = std::ssize(cube.cards) + 1;
  meter((size / 2) + ((choice.cards_listed + std::ssize(expansion.children)) / 3));
  if (expansion.children.size() == most_children) return {.too_wide = true};
  std::vector<int> cards_of_type = frame.count_types(cube.cards);
  for (Child& child : expansion.children) {
    deck.push(child.card);
    int& same_type = cards_of_type[frame.type_of(child.card)];
    ++same_type;
    if (deck.is_stuck()) {
      child.fate = ChildFate::stuck;
    } else if (!filter.allows(cards_of_type)) {
      child.fate = ChildFate::miscounted;
    } else {
      child.canonical =
          canonical_cards(static_cast<int>(size), deck.stars(), frame.symbol_classes());
      meter(child.canonical.ticks);
    }
    --same_type;
    deck.pop();
  }
  return expansion;
}

void Growth::skip() {
  if (++next_ < level_end_) return;
  level_start_ = next_;
  level_end_ = tree_.size();
}

void Growth::branch(const Expansion& expansion, SplitWriter* writer) {
  if (writer != nullptr) writer->branch(expansion.branch);
  const std::size_t size = expansion.children.empty() ? 0 : peek().cards.size() + 1;
  for (const Child& child : expansion.children) {
    if (child.fate == ChildFate::queued) {
      const Original fresh{static_cast<std::uint32_t>(tree_.size()),
                           static_cast<std::uint32_t>(orders_.size())};
      const auto [entry, is_new] = originals_.try_emplace(child.canonical.key, fresh);
      if (!is_new) {
        std::array<std::uint8_t, CardSet::capacity> image{};
        for (std::size_t card = 0; card < size; ++card)
          image[card] = orders_[entry->second.order + child.canonical.places[card]];
        if (writer != nullptr) writer->copy(entry->second.number, std::span(image).first(size));
        continue;
      }
      tree_.add(next_, child.card, expansion.branch.symbol);
      orders_.resize(orders_.size() + size);
      for (std::size_t card = 0; card < size; ++card) {
        orders_[fresh.order + child.canonical.places[card]] = static_cast<std::uint8_t>(card);
      }
    }
    if (writer != nullptr) writer->fate(child.fate);
  }
  skip();
}

bool Growth::is_wider_than(std::int64_t width) const {
  constexpr int overshoot = 8;
  return next_ > 0 && waiting() > (next_ == level_start_ ? width : overshoot * width);
}

}  // namespace decksat::format1
