#include "constructions/grids.hpp"

#include <algorithm>

#include "constructions/dropping.hpp"
#include "constructions/field.hpp"

namespace decksat {
namespace {

// lines[block][line] holds the grid's symbols on that line.
std::vector<Deck> lines_of_net(const Net& net) {
  std::vector<Deck> lines;
  for (const std::vector<int>& line_at : net.line_at) {
    Deck& block = lines.emplace_back(net.side);
    for (int place = 0; place < std::ssize(line_at); ++place) {
      block[line_at[place]].push_back(Symbol{place});
    }
  }
  return lines;
}

}  // namespace

Deck block_deck(const Net& net, bool pivot) {
  std::vector<Deck> lines = lines_of_net(net);
  const int blocks = static_cast<int>(lines.size());
  Card new_symbols;
  for (Deck& block : lines) {
    new_symbols.push_back(Symbol{(net.side * net.side) + static_cast<int>(new_symbols.size())});
    for (Card& card : block) card.push_back(new_symbols.back());
  }
  Deck deck;
  if (pivot) deck.push_back(new_symbols);
  for (int block = 0; block < 2; ++block) std::ranges::move(lines[block], std::back_inserter(deck));
  for (int line = 0; line < net.side; ++line) {
    for (int block = 2; block < blocks; ++block) deck.push_back(std::move(lines[block][line]));
  }
  return deck;
}

Deck plane_deck(int side) {
  return block_deck(make_net(side, side + 1), true);
}

Deck trimmed_plane_deck(int side, int lost) {
  const Field field(side);
  std::vector<Symbol> parabola(lost);
  for (int x = 0; x < lost; ++x) parabola[x] = Symbol{(x * side) + field.multiply(x, x)};
  return without_stars(plane_deck(side), parabola);
}

Deck transversal_deck(const Net& net) {
  Deck deck;
  int next = net.side * net.side;
  for (Deck& block : lines_of_net(net)) {
    for (int second = 1; second < net.side; ++second) {
      for (int first = 0; first < second; ++first, ++next) {
        block[first].push_back(Symbol{next});
        block[second].push_back(Symbol{next});
      }
    }
    std::ranges::move(block, std::back_inserter(deck));
  }
  return deck;
}

}  // namespace decksat
