#include "solver/finding/constructed.hpp"

#include <algorithm>
#include <format>

#include "constructions/dropping.hpp"
#include "constructions/table.hpp"
#include "solver/finding/fit.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

// Parameters do not settle --automorphism, --profile or given cards, so a deck may be built in
// vain. The search gives up when such decks have this many symbols on all their cards together.
constexpr std::int64_t most_wasted_incidences = 150'000;

struct BuildPlan {
  const Design* design = nullptr;
  bool drops_star = false;
  int dropped_cards = 0;
  Cell cell;
};

// The parameters of what is left without the star of symbol 0.
Blueprint after_dropping_star(Blueprint blueprint) {
  blueprint.cell.cards -= blueprint.spare_star;
  --blueprint.cell.symbols;
  --blueprint.multiplicity.low;
  blueprint.fewest_cards = blueprint.cell.cards - static_cast<int>(blueprint.multiplicity.low - 2);
  return blueprint;
}

// The most cards that the question lets the deck keep.
std::optional<int> cards_to_keep(const Blueprint& blueprint, const Question& question) {
  Cell cell = blueprint.cell;
  if (!question.symbols.contains(cell.symbols)) return std::nullopt;
  Range cards = question.cards & Range{blueprint.fewest_cards, cell.cards};
  // A dropped card can be added again, and a deck whose stars are all too large takes no card.
  if (question.maximal.required) cards = cards & Range::only(cell.cards);
  if (question.maximal.forbidden && cell.order * blueprint.multiplicity.low > cell.cards) {
    cards = cards & Range{0, cell.cards - 1};
  }
  if (question.symmetric.required || question.paired.required) {
    cards = cards & Range::only(cell.cards);
  }
  if ((blueprint.multiplicity & question.multiplicity) != blueprint.multiplicity) {
    return std::nullopt;
  }
  if (blueprint.multiplicity.high == question.multiplicity.low) {
    cards = cards & Range::only(cell.cards);
  }
  if (question.profile) cards = cards & Range::only(incidences_of(*question.profile) / cell.order);
  // Dropping one card ends being symmetric or paired; dropping more mends nothing.
  for (auto kept = cards.high; kept >= std::max(cards.low, cards.high - 1); --kept) {
    cell.cards = static_cast<int>(kept);
    if (cell_may_fit(cell, question)) return cell.cards;
  }
  return std::nullopt;
}

std::vector<BuildPlan> plans_of_order(int order, const Question& question) {
  std::vector<BuildPlan> plans;
  for (const Design& design : designs_of(order)) {
    const auto consider = [&](const Blueprint& start, bool drops_star) {
      if (const auto cards = cards_to_keep(start, question)) {
        plans.push_back({&design, drops_star, start.cell.cards - *cards,
                         Cell{order, *cards, start.cell.symbols}});
      }
    };
    consider(design.blueprint, false);
    if (design.blueprint.spare_star > 0) consider(after_dropping_star(design.blueprint), true);
  }
  std::ranges::stable_sort(plans, {}, [](const BuildPlan& plan) {
    return std::tuple(-plan.cell.cards, plan.cell.symbols, plan.drops_star, plan.dropped_cards);
  });
  return plans;
}

std::optional<Deck> carry_out(const BuildPlan& plan, const Question& question) {
  Deck deck = plan.design->build();
  if (plan.drops_star) deck = without_stars(std::move(deck), {Symbol{0}});
  const int least = static_cast<int>(std::max<std::int64_t>(2, question.multiplicity.low));
  return thinned(std::move(deck), plan.cell.cards, least);
}

bool is_from_catalogue(const Design& design) {
  const Blueprint& blueprint = design.blueprint;
  return !blueprint.borrowed.empty() && blueprint.borrowed.front()->cell == blueprint.cell;
}

std::string describe_design(const Design& design) {
  const auto& [construction, blueprint] = design;
  if (is_from_catalogue(design)) return "The catalogue gives it: " + to_string(blueprint.cell);
  std::vector<std::string> values;
  for (std::size_t i = 0; i < blueprint.numbers.size(); ++i)
    values.push_back(std::format("{} = {}", construction->parameters[i], blueprint.numbers[i]));
  return std::format("The construction \"{}\" gives it: {}, with {}", construction->name,
                     construction->summary, join(values, values.size() > 2 ? ", " : " and "));
}

std::string describe_plan(const BuildPlan& plan) {
  std::string text = describe_design(*plan.design);
  if (plan.drops_star) text += ", less the star of one symbol";
  if (plan.dropped_cards > 0) text += ", less " + counted(plan.dropped_cards, "card");
  text += ".";
  for (const CatalogueEntry* const entry : joined({}, plan.design->blueprint.borrowed))
    text += std::format(" The catalogue has {} from: {}.", to_string(entry->cell), entry->credit);
  return text;
}

}  // namespace

std::optional<Found> find_by_construction(const Question& question, const Stop& stop) {
  const Range orders = question.order & Range{2, greatest_order};
  std::int64_t wasted = 0;
  for (std::int64_t order = orders.low; order <= orders.high; ++order) {
    if (order >= std::min(question.cards.high, question.symbols.high)) break;
    for (const BuildPlan& plan : plans_of_order(static_cast<int>(order), question)) {
      if (stop.fired() || wasted > most_wasted_incidences) return std::nullopt;
      if (const auto deck = carry_out(plan, question)) {
        if (auto witness = fit_to_question(renumbered(*deck), question, stop)) {
          return Found{
              std::move(*witness), describe_plan(plan),
              is_from_catalogue(*plan.design) ? FoundBy::catalogue : FoundBy::construction};
        }
      }
      wasted += order * plan.design->blueprint.cell.cards;
    }
  }
  return std::nullopt;
}

}  // namespace decksat
