#include "constructions/recursions.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "constructions/nets.hpp"
#include "constructions/table.hpp"

namespace decksat {
namespace {

// Triple systems are built directly.
constexpr int least_composed_multiplicity = 4;

std::vector<int> run_of(int first, int length) {
  std::vector<int> run(length);
  std::iota(run.begin(), run.end(), first);
  return run;
}

void add_renamed(Stars& all, const Stars& some, const auto& rename) {
  for (const std::vector<int>& star : some) {
    for (int& card : all.emplace_back(star)) card = rename(card);
  }
}

// The Steiner systems of one multiplicity, by their numbers of cards. One card, or one star, is
// one.
struct Systems {
  int multiplicity = 0;

  int cards_at(int order) const { return (order * (multiplicity - 1)) + 1; }

  const Design* design_on(int cards) const {
    const int order = (cards - 1) / (multiplicity - 1);
    if (order < multiplicity || cards != cards_at(order) || cards * order % multiplicity != 0)
      return nullptr;
    const std::vector<Design>& designs = designs_of(order);
    const auto found = std::ranges::find_if(designs, [&](const Design& design) {
      return design.blueprint.multiplicity == Range::only(multiplicity);
    });
    return found == designs.end() ? nullptr : &*found;
  }

  // Whether there is one. Adds what it borrows.
  bool has(int cards, Borrowed& borrowed) const {
    if (cards == 1 || cards == multiplicity) return true;
    const Design* const design = design_on(cards);
    if (design != nullptr) borrowed = joined(std::move(borrowed), design->blueprint.borrowed);
    return design != nullptr;
  }

  // Cards 0 to multiplicity - 1 are the first star, and card 0 with each later run of
  // multiplicity - 1 cards is one of the next.
  Stars stars_on(int cards) const {
    if (cards == multiplicity) return {run_of(0, cards)};
    Stars built = stars(design_on(cards)->build());
    std::ranges::sort(built);
    std::vector<int> name(cards);
    for (int named = 1, star = 0; named < cards; ++star) {
      for (int place = 1; place < multiplicity; ++place) name[built[star][place]] = named++;
    }
    Stars renamed;
    add_renamed(renamed, built, [&](int card) { return name[card]; });
    return renamed;
  }
};

bool has_net(int side, int blocks, Borrowed& borrowed) {
  if (side < 2 || most_blocks(side) < blocks) return false;
  borrowed = joined(std::move(borrowed), borrowed_by_net(side, blocks));
  return true;
}

struct ProductRecipe {
  int groups = 0;
  int side = 0;
  // None, one card, or one star.
  int shared = 0;
  Borrowed borrowed;
};

std::optional<ProductRecipe> product_recipe(int order, Systems systems) {
  const int cards = systems.cards_at(order);
  for (const int shared : {0, 1, systems.multiplicity}) {
    for (int outer = 1; outer < order; ++outer) {
      const int groups = systems.cards_at(outer);
      ProductRecipe recipe{groups, (cards - shared) / groups, shared};
      if ((cards - shared) % groups == 0 &&
          has_net(recipe.side, systems.multiplicity, recipe.borrowed) &&
          systems.has(groups, recipe.borrowed) &&
          systems.has(recipe.side + shared, recipe.borrowed)) {
        return recipe;
      }
    }
  }
  return std::nullopt;
}

// The linear space is a Steiner system with lines of `length` points if `side` is 0. Otherwise it
// is a transversal design with `length` groups of `side` points and one of `rest`, and `apex`
// points that lie on the line of each group.
struct ClosureRecipe {
  int length = 0;
  int side = 0;
  int rest = 0;
  int apex = 0;
  Borrowed borrowed;
};

std::optional<ClosureRecipe> closure_recipe(int order, Systems systems) {
  for (int length = systems.multiplicity; length * (length - 1) < order; ++length) {
    ClosureRecipe recipe;
    const auto fills = [&](int points) {
      return systems.has(systems.cards_at(points), recipe.borrowed);
    };
    recipe = {length};
    if (fills(length) && Systems{length}.has(order, recipe.borrowed)) return recipe;
    for (int side = length - 1; side * length <= order; ++side) {
      for (const int apex : {0, 1}) {
        const int rest = order - (side * length) - apex;
        recipe = {length, side, rest, apex};
        if (rest >= 0 && rest < side && fills(length) && (rest == 0 || fills(length + 1)) &&
            has_net(side, length + std::min(rest, 1), recipe.borrowed) && fills(side + apex) &&
            fills(rest + apex)) {
          return recipe;
        }
      }
    }
  }
  return std::nullopt;
}

Stars linear_space(const ClosureRecipe& recipe, int points) {
  if (recipe.side == 0) return Systems{recipe.length}.stars_on(points);
  const int grouped = points - recipe.apex;
  Stars lines = transversals(make_net(recipe.side, recipe.length + std::min(recipe.rest, 1)));
  for (std::vector<int>& line : lines) {
    if (line.back() >= grouped) line.pop_back();
  }
  for (int first = 0; first < grouped; first += recipe.side) {
    std::vector<int> line = run_of(first, std::min(recipe.side, grouped - first));
    if (recipe.apex > 0) line.push_back(grouped);
    if (line.size() > 1) lines.push_back(std::move(line));
  }
  return lines;
}

Blueprints recipe_blueprints(int order, const auto& recipe_for) {
  Blueprints blueprints;
  for (int multiplicity = least_composed_multiplicity; multiplicity < order; ++multiplicity) {
    if (order * (order - 1) % multiplicity != 0) continue;
    if (const auto recipe = recipe_for(order, Systems{multiplicity})) {
      blueprints.push_back(
          symmetric_blueprint({order, multiplicity}, order, multiplicity, recipe->borrowed));
    }
  }
  return blueprints;
}

}  // namespace

Blueprints product_blueprints(int order) {
  return recipe_blueprints(order, product_recipe);
}

Deck product_deck(const std::vector<int>& numbers) {
  const Systems systems{numbers[1]};
  const ProductRecipe recipe = product_recipe(numbers[0], systems).value();
  const auto card_of = [&](int group, int place) {
    return recipe.shared + (group * recipe.side) + place;
  };
  Stars all;
  const Stars crossing = transversals(make_net(recipe.side, systems.multiplicity));
  for (const std::vector<int>& groups : systems.stars_on(recipe.groups)) {
    add_renamed(all, crossing,
                [&](int line) { return card_of(groups[line / recipe.side], line % recipe.side); });
  }
  Stars inner = systems.stars_on(recipe.side + recipe.shared);
  if (recipe.shared > 1) {
    all.push_back(inner.front());
    inner.erase(inner.begin());
  }
  for (int group = 0; group < recipe.groups; ++group) {
    add_renamed(all, inner, [&](int card) {
      return card < recipe.shared ? card : card_of(group, card - recipe.shared);
    });
  }
  return deck_from_stars(systems.cards_at(numbers[0]), all);
}

Blueprints closure_blueprints(int order) {
  return recipe_blueprints(order, closure_recipe);
}

Deck closure_deck(const std::vector<int>& numbers) {
  const int order = numbers[0];
  const Systems systems{numbers[1]};
  const int weight = systems.multiplicity - 1;
  Stars all;
  for (int point = 0; point < order; ++point)
    all.emplace_back(run_of(1 + (point * weight), weight)).push_back(0);
  // By length of line: the stars of its system that miss card 0.
  std::vector<Stars> fillings(order);
  for (const std::vector<int>& line : linear_space(closure_recipe(order, systems).value(), order)) {
    Stars& filling = fillings[line.size()];
    if (filling.empty()) {
      filling = systems.stars_on(systems.cards_at(static_cast<int>(line.size())));
      filling.erase(filling.begin(), filling.begin() + std::ssize(line));
    }
    add_renamed(all, filling, [&](int card) {
      return 1 + (line[(card - 1) / weight] * weight) + ((card - 1) % weight);
    });
  }
  return deck_from_stars(systems.cards_at(order), all);
}

}  // namespace decksat
