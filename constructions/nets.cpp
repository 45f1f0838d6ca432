#include "constructions/nets.hpp"

#include <algorithm>

#include "constructions/field.hpp"

namespace decksat {
namespace {

Net blank_net(int side, int blocks) {
  const int places = side * side;
  return {side, std::vector(blocks, std::vector<int>(places))};
}

// Rows, columns and slopes, over a ring in which the slopes' differences are units.
Net sloping_net(int side, int blocks, const auto& on_slope) {
  Net net = blank_net(side, blocks);
  for (int block = 0; block < blocks; ++block) {
    for (int place = 0; place < side * side; ++place) {
      const int x = place / side;
      net.line_at[block][place] = block == 0 ? x : on_slope(block - 1, x, place % side);
    }
  }
  return net;
}

// It has the blocks of `low`.
Net net_product(const Net& low, const Net& high) {
  const int side = low.side * high.side;
  Net net = blank_net(side, static_cast<int>(low.line_at.size()));
  for (int place = 0; place < side * side; ++place) {
    const int x = place / side;
    const int y = place % side;
    const int low_place = (x % low.side * low.side) + (y % low.side);
    const int high_place = (x / low.side * high.side) + (y / low.side);
    for (std::size_t block = 0; block < net.line_at.size(); ++block) {
      net.line_at[block][place] =
          low.line_at[block][low_place] + (low.side * high.line_at[block][high_place]);
    }
  }
  return net;
}

// The blocks of the net that an entry is the deck of; 0 if it is none.
int blocks_of_entry(const CatalogueEntry& entry) {
  const int side = entry.cell.order - 1;
  const int blocks = entry.cell.cards / side;
  const bool is_net = entry.cell == Cell{side + 1, blocks * side, (side * side) + blocks} &&
                      entry.multiplicity == Range{blocks, side} &&
                      std::ranges::all_of(entry.stars, [&](const std::vector<int>& star) {
                        return std::ssize(star) == blocks || std::ssize(star) == side;
                      });
  return is_net ? blocks : 0;
}

Net net_of_entry(const CatalogueEntry& entry) {
  const Deck deck = deck_of(entry);
  const int side = entry.cell.order - 1;
  const Stars all = stars(deck);
  std::vector<int> place_of(all.size(), -1);
  for (int symbol = 0, places = 0; symbol < std::ssize(all); ++symbol) {
    if (std::ssize(all[symbol]) != side) place_of[symbol] = places++;
  }
  Net net{side};
  for (const std::vector<int>& star : all) {
    if (std::ssize(star) != side) continue;
    std::vector<int>& line_at = net.line_at.emplace_back(side * side);
    for (int line = 0; line < side; ++line) {
      for (const Symbol symbol : deck[star[line]]) {
        if (const int place = place_of[index(symbol)]; place >= 0) line_at[place] = line;
      }
    }
  }
  return net;
}

int most_blocks_over_fields(int side) {
  return static_cast<int>(std::ranges::min(prime_powers(side), {}, &PrimePower::value).value) + 1;
}

// Of the product of an entry's net with the best net of the rest of the side.
int blocks_with(const CatalogueEntry& entry, int side) {
  const int factor = entry.cell.order - 1;
  const int blocks = side % factor == 0 ? blocks_of_entry(entry) : 0;
  return blocks == 0 || side == factor ? blocks : std::min(blocks, most_blocks(side / factor));
}

}  // namespace

Net modular_net(int side) {
  return sloping_net(side, static_cast<int>(prime_powers(side).front().prime) + 1,
                     [&](int slope, int x, int y) { return (y + (slope * x)) % side; });
}

int most_blocks(int side) {
  int most = most_blocks_over_fields(side);
  for (const CatalogueEntry& entry : catalogue()) most = std::max(most, blocks_with(entry, side));
  return most;
}

Borrowed borrowed_by_net(int side, int blocks) {
  Borrowed factors;
  while (side > 1 && blocks > most_blocks_over_fields(side)) {
    factors.push_back(&*std::ranges::find_if(catalogue(), [&](const CatalogueEntry& entry) {
      return blocks_with(entry, side) >= blocks;
    }));
    side /= factors.back()->cell.order - 1;
  }
  return factors;
}

Net make_net(int side, int blocks) {
  Net net = blank_net(1, blocks);
  for (const CatalogueEntry* const entry : borrowed_by_net(side, blocks))
    net = net_product(net, net_of_entry(*entry));
  for (const PrimePower& factor : prime_powers(side / net.side)) {
    const Field field(static_cast<int>(factor.value));
    net = net_product(net, sloping_net(field.size(), blocks, [&](int slope, int x, int y) {
                        return field.add(y, field.multiply(slope, x));
                      }));
  }
  return net;
}

Stars transversals(const Net& net) {
  Stars places(net.line_at.front().size());
  for (int block = 0; block < std::ssize(net.line_at); ++block) {
    for (std::size_t place = 0; place < places.size(); ++place)
      places[place].push_back((block * net.side) + net.line_at[block][place]);
  }
  return places;
}

}  // namespace decksat
