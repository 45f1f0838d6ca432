#include "constructions/table.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <format>
#include <memory>

#include "constructions/families.hpp"
#include "constructions/field.hpp"
#include "constructions/filling.hpp"
#include "constructions/grids.hpp"
#include "constructions/recursions.hpp"
#include "constructions/steiner.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

using ConstructionNumbers = std::vector<int>;

Blueprint block_blueprint(ConstructionNumbers numbers, int side, int blocks) {
  return {.numbers = std::move(numbers),
          .cell = {side + 1, blocks * side, (side * side) + blocks},
          .multiplicity = {std::min(blocks, side), std::max(blocks, side)},
          .fewest_cards = 2 * (side + blocks - 2),
          .spare_star = std::min(blocks, side) > 2 ? blocks : 0,
          .borrowed = borrowed_by_net(side, blocks)};
}

Blueprints pairs_blueprints(int order) {
  return {symmetric_blueprint({order}, order, 2)};
}

Blueprints plane_blueprints(int order) {
  if (!is_prime_power(order - 1)) return {};
  Blueprint plane = symmetric_blueprint({order}, order, order);
  plane.fewest_cards = 3 * (order - 1);
  return {plane};
}

Blueprints trimmed_plane_blueprints(int order) {
  const int side = order - 1;
  if (!is_prime_power(side)) return {};
  const int whole = static_cast<int>(delta(order));
  Blueprints blueprints;
  for (int lost = 1; lost < side; ++lost) {
    const int cards = whole - (lost * order) + (lost * (lost - 1) / 2);
    // With fewer cards, `blocks` has as many symbols.
    blueprints.push_back({.numbers = {order, lost},
                          .cell = {order, cards, whole - lost},
                          .multiplicity = {order - lost, side - ((lost - 1) / 2)},
                          .fewest_cards = std::min(cards, ((order - lost) * side) + 1),
                          .thins_surely = false});
  }
  return blueprints;
}

Blueprints grid_blueprints(int order) {
  const int side = order - 1;
  if (side < 2) return {};
  const int prime = static_cast<int>(prime_powers(side).front().prime);
  if (prime == side) return plane_blueprints(order);
  return {block_blueprint({order}, side, prime + 1)};
}

Deck build_grid(const ConstructionNumbers& numbers) {
  const Net net = modular_net(numbers[0] - 1);
  return block_deck(net, std::ssize(net.line_at) == numbers[0]);
}

Blueprints blocks_blueprints(int order) {
  const int side = order - 1;
  Blueprints blueprints;
  for (int blocks = side < 2 ? 0 : most_blocks(side); blocks >= 2; --blocks) {
    blueprints.push_back(block_blueprint({order, blocks}, side, blocks));
  }
  return blueprints;
}

Blueprints transversal_blueprints(int order) {
  if (order % 2 == 0) return {};
  const int side = (order + 1) / 2;
  Blueprints blueprints;
  for (int blocks = most_blocks(side); blocks >= 2; --blocks) {
    const Cell cell{order, blocks * side, (side * side) + (blocks * side * (side - 1) / 2)};
    blueprints.push_back({.numbers = {order, blocks},
                          .cell = cell,
                          .multiplicity = {2, blocks},
                          .fewest_cards = cell.cards,
                          .borrowed = borrowed_by_net(side, blocks)});
  }
  return blueprints;
}

Blueprints triples_blueprints(int order) {
  if (order < 3 || order % 3 == 2) return {};
  return {symmetric_blueprint({order}, order, 3)};
}

// Spaces in which each point is on 1 + q + ... + q^(dimension - 1) lines of q + extra points.
Blueprints space_blueprints(int order, int extra) {
  Blueprints blueprints;
  for (int q = 2; q < order; ++q) {
    int dimension = 1;
    int lines = 1;
    for (; lines < order; ++dimension) lines = (lines * q) + 1;
    if (lines == order && is_prime_power(q)) {
      blueprints.push_back(symmetric_blueprint({dimension, q}, order, q + extra));
    }
  }
  return blueprints;
}

Blueprints unital_blueprints(int order) {
  int q = 2;
  while (q * q < order) ++q;
  if (q * q != order || !is_prime_power(q)) return {};
  return {symmetric_blueprint({q}, order, q + 1)};
}

Blueprints denniston_blueprints(int order) {
  const int q = order - 1;
  Blueprints blueprints;
  for (int multiplicity = 4; multiplicity < q && (q & (q - 1)) == 0; multiplicity *= 2)
    blueprints.push_back(symmetric_blueprint({q, multiplicity}, order, multiplicity));
  return blueprints;
}

Blueprints catalogue_blueprints(int order) {
  Blueprints blueprints;
  for (const CatalogueEntry& entry : catalogue()) {
    if (entry.cell.order != order) continue;
    const ConstructionNumbers numbers{order, entry.cell.cards, entry.cell.symbols};
    const auto least = static_cast<int>(entry.multiplicity.low);
    blueprints.push_back(entry.multiplicity.single()
                             ? symmetric_blueprint(numbers, order, least, {&entry})
                             : Blueprint{.numbers = numbers,
                                         .cell = entry.cell,
                                         .multiplicity = entry.multiplicity,
                                         .fewest_cards = entry.cell.cards - (least - 2),
                                         .borrowed = {&entry}});
  }
  return blueprints;
}

Deck build_from_catalogue(const ConstructionNumbers& numbers) {
  const Cell cell{numbers[0], numbers[1], numbers[2]};
  return deck_of(*std::ranges::find(catalogue(), cell, &CatalogueEntry::cell));
}

}  // namespace

const std::vector<Construction>& constructions() {
  using Numbers = const ConstructionNumbers&;
  static const std::vector<Construction> table{
      {"plane",
       {"N"},
       "the projective plane over GF(N-1)",
       "N-1 is a prime power",
       plane_blueprints,
       [](Numbers given) { return plane_deck(given[0] - 1); }},
      {"pairs",
       {"N"},
       "one symbol for each pair of N+1 cards",
       "N is 2 or more",
       pairs_blueprints,
       [](Numbers given) { return pairs_deck(given[0] + 1); }},
      {"blocks",
       {"N", "K"},
       "K blocks of parallel lines in a grid of side N-1",
       "N is 3 or more, and K is from 2 to one more than the least prime-power factor of N-1, or "
       "more where the catalogue has Latin squares",
       blocks_blueprints,
       [](Numbers given) { return block_deck(make_net(given[0] - 1, given[1])); }},
      {"grid",
       {"N"},
       "the rows, columns and diagonals of a grid mod N-1, with a pivot card if N-1 is prime",
       "N is 3 or more",
       grid_blueprints,
       build_grid},
      {"trimmed-plane",
       {"N", "T"},
       "the projective plane over GF(N-1) without the stars of T symbols",
       "N-1 is a prime power, and T is from 1 to N-2",
       trimmed_plane_blueprints,
       [](Numbers given) { return trimmed_plane_deck(given[0] - 1, given[1]); }},
      {"transversal",
       {"N", "K"},
       "the dual of a transversal design with K groups of (N+1)/2 cards",
       "N is odd, and K is from 2 to one more than the least prime-power factor of (N+1)/2, or "
       "more where the catalogue has Latin squares",
       transversal_blueprints,
       [](Numbers given) { return transversal_deck(make_net((given[0] + 1) / 2, given[1])); }},
      {"triples",
       {"N"},
       "the dual of a Steiner triple system on 2N+1 points",
       "N is 3 or more, and 0 or 1 mod 3",
       triples_blueprints,
       [](Numbers given) { return triples_deck((2 * given[0]) + 1); }},
      {"affine",
       {"D", "Q"},
       "the dual of the lines of the affine space of dimension D over GF(Q)",
       "D is 2 or more, and Q is a prime power; the order is (Q^D-1)/(Q-1)",
       [](int order) { return space_blueprints(order, 0); },
       [](Numbers given) { return affine_deck(given[0], given[1]); }},
      {"projective",
       {"D", "Q"},
       "the dual of the lines of the projective space of dimension D over GF(Q)",
       "D is 2 or more, and Q is a prime power; the order is (Q^D-1)/(Q-1)",
       [](int order) { return space_blueprints(order, 1); },
       [](Numbers given) { return projective_deck(given[0], given[1]); }},
      {"unital",
       {"Q"},
       "the dual of the Hermitian unital on Q^3+1 points",
       "Q is a prime power; the order is Q^2",
       unital_blueprints,
       [](Numbers given) { return unital_deck(given[0]); }},
      {"denniston",
       {"Q", "K"},
       "the dual of Denniston's maximal arc in the plane over GF(Q), with multiplicity K",
       "Q and K are powers of two, and K is from 4 to Q/2; the order is Q+1",
       denniston_blueprints,
       [](Numbers given) { return denniston_deck(given[0], given[1]); }},
      {"difference-family",
       {"Q", "K"},
       "the translates over GF(Q) of multiples of one star of K cards",
       "Q is a prime power that is 1 mod K(K-1), K is 4 or more, and a brief search finds the "
       "star; the order is (Q-1)/(K-1)",
       family_blueprints,
       family_deck},
      {"product",
       {"N", "K"},
       "the product of two smaller K-symmetric decks through a transversal design",
       "K is 4 or more, and the ingredients can be constructed",
       product_blueprints,
       product_deck},
      {"closure",
       {"N", "K"},
       "a smaller K-symmetric deck on each line of a linear space with N points",
       "K is 4 or more, and the ingredients can be constructed",
       closure_blueprints,
       closure_deck},
      {"filled-net",
       {"N", "Q", "K", "L"},
       "K blocks of parallel lines in a grid of side Q, each filled with the deck (N-Q,Q,L)",
       "\"blocks Q+1 K\" exists, and L is the fewest or the most symbols that such a filling is "
       "constructed with",
       filled_net_blueprints,
       filled_net_deck},
      {"filled-plane",
       {"N", "Q", "G", "L"},
       "G lines of each direction over GF(Q), each direction filled with the deck (N-Q,G,L)",
       "Q is a prime power above G, and L is as for filled-net",
       filled_plane_blueprints,
       filled_plane_deck},
      {"filled-baer",
       {"N", "Q", "L"},
       "the plane over GF(Q) without a Baer subplane, filled with the deck (N-Q,Q-sqrt(Q),L)",
       "Q is the square of a prime power, and L is as for filled-net",
       filled_baer_blueprints,
       filled_baer_deck},
      {"catalogue",
       {"N", "C", "L"},
       "a stored deck with C cards and L symbols",
       "(N,C,L) is a cell of the catalogue",
       catalogue_blueprints,
       build_from_catalogue},
  };
  return table;
}

// Without a lock, which a process that forks might inherit in the locked state.
const std::vector<Design>& designs_of(int order) {
  static constinit std::array<std::atomic<const std::vector<Design>*>, greatest_order + 1> kept{};
  const std::vector<Design>* known = kept[order];
  if (known != nullptr) return *known;
  auto designs = std::make_unique<std::vector<Design>>();
  for (const Construction& construction : constructions()) {
    for (Blueprint& blueprint : construction.blueprints(order))
      designs->push_back({&construction, std::move(blueprint)});
  }
  return kept[order].compare_exchange_strong(known, designs.get()) ? *designs.release() : *known;
}

const Construction& construction_named(std::string_view name) {
  std::vector<std::string> names;
  for (const Construction& construction : constructions()) {
    if (construction.name == name) return construction;
    names.push_back(construction.name);
  }
  const std::string hint = suggestion(name, names);
  throw Error("there is no construction " + quote(name) +
              (hint.empty() ? "; see 'decksat construct --list'" : hint));
}

Blueprint blueprint_for(const Construction& construction,
                        const std::vector<std::int64_t>& numbers) {
  if (numbers.size() != construction.parameters.size()) {
    throw Error(std::format("{} takes {}, as in \"{} {}\"", construction.name,
                            counted(std::ssize(construction.parameters), "number"),
                            construction.name, join(construction.parameters, " ")));
  }
  for (int order = 2; order <= greatest_order; ++order) {
    if (construction.parameters.front() == "N" && order != numbers.front()) continue;
    for (Blueprint& blueprint : construction.blueprints(order)) {
      if (std::ranges::equal(blueprint.numbers, numbers)) return std::move(blueprint);
    }
  }
  throw Error(
      std::format("\"{0} {1}\" names no deck: in \"{0} {2}\", {3}. The greatest order is {4}",
                  construction.name, join(numbers, " "), join(construction.parameters, " "),
                  construction.domain, greatest_order));
}

}  // namespace decksat
