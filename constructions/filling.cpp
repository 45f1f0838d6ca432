#include "constructions/filling.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "constructions/dropping.hpp"
#include "constructions/field.hpp"
#include "constructions/nets.hpp"
#include "constructions/steiner.hpp"
#include "constructions/table.hpp"

namespace decksat {
namespace {

// By number of cards: the designs that can be thinned to it with the fewest and the most symbols.
using Fillings = std::map<int, std::vector<const Design*>>;

int fewest_sure_cards(const Blueprint& blueprint) {
  return blueprint.thins_surely ? blueprint.fewest_cards : blueprint.cell.cards;
}

Fillings fillings_up_to(int order, int most_cards) {
  Fillings fillings;
  if (order < 2 || order >= most_cards) return fillings;
  const auto symbols = [](const Design* design) { return design->blueprint.cell.symbols; };
  for (const Design& design : designs_of(order)) {
    const int last = std::min(design.blueprint.cell.cards, most_cards);
    for (int cards = fewest_sure_cards(design.blueprint); cards <= last; ++cards) {
      std::vector<const Design*>& ends = fillings.try_emplace(cards, 2, &design).first->second;
      if (symbols(&design) < symbols(ends.front())) ends.front() = &design;
      if (symbols(&design) > symbols(ends.back())) ends.back() = &design;
    }
  }
  for (auto& [cards, ends] : fillings) {
    if (ends.front() == ends.back()) ends.pop_back();
  }
  return fillings;
}

// What is known of a group divisible design before it is built.
struct DesignOutline {
  // Of the construction, but for the last.
  std::vector<int> numbers;
  int groups = 0;
  int group_size = 0;
  int symbols = 0;
  Range multiplicity;
  Borrowed borrowed;
};

void add_filled(Blueprints& blueprints, const DesignOutline& outline, const Fillings& fillings) {
  const auto ends = fillings.find(outline.group_size);
  if (ends == fillings.end()) return;
  for (const Design* const design : ends->second) {
    const Blueprint& filling = design->blueprint;
    const int cards = outline.groups * outline.group_size;
    const std::int64_t least = std::max<std::int64_t>(
        2, filling.multiplicity.low - (filling.cell.cards - outline.group_size));
    // A symbol of the design loses at most one card with each group that is thinned.
    const int thinned_groups = static_cast<int>(outline.multiplicity.low) - 2;
    blueprints.push_back(
        {.numbers = outline.numbers,
         .cell = {outline.numbers[0], cards,
                  outline.symbols + (outline.groups * filling.cell.symbols)},
         .multiplicity = {std::min(least, outline.multiplicity.low),
                          std::max(filling.multiplicity.high, outline.multiplicity.high)},
         .fewest_cards =
             cards - (thinned_groups * (outline.group_size - fewest_sure_cards(filling))),
         .borrowed = joined(outline.borrowed, filling.borrowed)});
    blueprints.back().numbers.push_back(filling.cell.symbols);
  }
}

Deck filled_by_numbers(const GroupDivisibleDesign& design, const std::vector<int>& numbers) {
  const int cards = static_cast<int>(design.groups.front().size());
  const std::vector<const Design*> ends = fillings_up_to(numbers[0] - numbers[1], cards).at(cards);
  const bool fewest = ends.front()->blueprint.cell.symbols == numbers.back();
  return filled(design, thinned((fewest ? ends.front() : ends.back())->build(), cards).value());
}

// The last `kept` lines of each block, and the places that are on any of them.
GroupDivisibleDesign design_of_net(const Net& net, int kept) {
  GroupDivisibleDesign design{.groups = Stars(net.line_at.size(), std::vector<int>(kept)),
                              .stars = transversals(net)};
  for (int block = 0; std::vector<int>& group : design.groups)
    std::iota(group.begin(), group.end(), (++block * net.side) - kept);
  for (std::vector<int>& star : design.stars)
    std::erase_if(star, [&](int line) { return line % net.side < net.side - kept; });
  std::erase(design.stars, std::vector<int>());
  return design;
}

int root_of(int square) {
  int root = 1;
  while (root * root < square) ++root;
  return root;
}

}  // namespace

Deck filled(const GroupDivisibleDesign& design, const Deck& filling) {
  std::map<int, int> place_of;
  Stars all = design.stars;
  const Stars inner = stars(filling);
  for (const std::vector<int>& group : design.groups) {
    for (const int card : group) place_of.emplace(card, place_of.size());
    for (const std::vector<int>& star : inner) {
      for (int& card : all.emplace_back(star)) card = group[card];
    }
  }
  for (std::vector<int>& star : all) {
    for (int& card : star) card = place_of.at(card);
  }
  return deck_from_stars(static_cast<int>(place_of.size()), all);
}

Blueprints filled_net_blueprints(int order) {
  Blueprints blueprints;
  for (int side = order - 2; 2 * side > order; --side) {
    const Fillings fillings = fillings_up_to(order - side, side);
    for (int blocks = most_blocks(side); blocks >= 2; --blocks) {
      add_filled(blueprints,
                 {{order, side, blocks},
                  blocks,
                  side,
                  side * side,
                  Range::only(blocks),
                  borrowed_by_net(side, blocks)},
                 fillings);
    }
  }
  return blueprints;
}

Deck filled_net_deck(const std::vector<int>& numbers) {
  return filled_by_numbers(design_of_net(make_net(numbers[1], numbers[2]), numbers[1]), numbers);
}

// With t lines of each block lost, t places of the row x = 0 lose all their lines. Any other place
// loses its row, or t of its sloping lines, or both.
Blueprints filled_plane_blueprints(int order) {
  Blueprints blueprints;
  for (int q = order - 2; 2 * q > order; --q) {
    if (!is_prime_power(q)) continue;
    const Fillings fillings = fillings_up_to(order - q, q - 1);
    for (int kept = q - 1; kept > order - q; --kept) {
      add_filled(blueprints, {{order, q, kept}, q + 1, kept, (q * q) - (q - kept), {kept, q}},
                 fillings);
    }
  }
  return blueprints;
}

Deck filled_plane_deck(const std::vector<int>& numbers) {
  return filled_by_numbers(design_of_net(make_net(numbers[1], numbers[1] + 1), numbers[2]),
                           numbers);
}

Blueprints filled_baer_blueprints(int order) {
  Blueprints blueprints;
  for (int root = 3; root * root <= order - 2; ++root) {
    const int q = root * root;
    if (!is_prime_power(root)) continue;
    add_filled(blueprints, {{order, q}, q + root + 1, q - root, (q * q) - root, Range::only(q)},
               fillings_up_to(order - q, q - root));
  }
  return blueprints;
}

Deck filled_baer_deck(const std::vector<int>& numbers) {
  GroupDivisibleDesign design;
  for (std::vector<int>& star : stars(baer_deck(root_of(numbers[1]))))
    (std::ssize(star) == numbers[1] ? design.stars : design.groups).push_back(std::move(star));
  return filled_by_numbers(design, numbers);
}

}  // namespace decksat
