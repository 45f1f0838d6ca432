#include "decoder/format1/prefix_tree.hpp"

namespace decksat::format1 {

Cube PrefixTree::at(std::int64_t number) const {
  const auto node = [&](std::int64_t position) -> const Node& {
    return nodes_[position - std::ssize(roots_)];
  };
  if (number < std::ssize(roots_)) return roots_[number];
  const int symbol = node(number).symbol;
  Prefix added;
  added.reserve(CardSet::capacity / 4);
  for (; number >= std::ssize(roots_); number = node(number).parent)
    added.push_back(node(number).card);
  Prefix cards;
  cards.reserve(roots_[number].cards.size() + added.size());
  cards = roots_[number].cards;
  cards.insert(cards.end(), added.rbegin(), added.rend());
  return {std::move(cards), symbol};
}

void PrefixTree::add(std::int64_t parent, SymbolSet card, int symbol) {
  nodes_.push_back({card, parent, symbol});
}

std::vector<Cubes> PrefixTree::slices(std::int64_t first, std::int64_t count) const {
  std::vector<Cubes> runs(count);
  const std::int64_t left = size() - first;
  for (std::int64_t i = 0; i < left; ++i) runs[i * count / left].push_back(at(first + i));
  return runs;
}

}  // namespace decksat::format1
