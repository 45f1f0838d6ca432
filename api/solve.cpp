#include <format>
#include <set>

#include "api/bridge.hpp"
#include "api/wording/decks.hpp"
#include "formats/writing/deck_writer.hpp"
#include "solver/nearest.hpp"
#include "solver/optimize.hpp"
#include "solver/outside/program.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

std::optional<Objective> objective_of(const Goal& goal) {
  if (goal.maximize && goal.minimize) throw Error("give --maximize or --minimize, not both");
  require_choice("maximize", goal.maximize, {"cards", "symbols"});
  require_choice("minimize", goal.minimize, {"cards", "symbols"});
  if (goal.maximize) return Objective{.maximize = true, .cards = goal.maximize == "cards"};
  if (goal.minimize) return Objective{.maximize = false, .cards = goal.minimize == "cards"};
  return std::nullopt;
}

decksat::Answer ask_another_solver(const decksat::Question& asked, const Question& question,
                                   const Goal& goal, const Options& options, const Effort& effort) {
  if (goal.maximize || goal.minimize || options.shard ||
      method_of(options) == decksat::Method::sat) {
    throw Error("--solver does not go with --maximize, --minimize, --shard or --method search");
  }
  return solve_by_program(asked, *goal.solver, style_of(goal.formula, question), effort);
}

// The deck must make do with the names. If counting shows that it cannot, the question stays as it
// is, so that the answer is the true "impossible" or the error "too few names".
std::optional<std::int64_t> bound_by_names(decksat::Question& asked, const Names& names,
                                           const std::vector<SymbolName>& given, const Stop& stop) {
  constexpr std::int64_t ticks_of_a_moment = 200'000;
  if (!names.data) return std::nullopt;
  std::set<std::string_view> all;
  for (const auto* const list : {&names.data->names, &given}) {
    for (const SymbolName& name : *list) all.insert(name.text);
  }
  decksat::Question bounded = asked;
  bounded.symbols.high = std::ssize(all);
  if (asked.symbols.high <= std::ssize(all) || bounded.symbols.empty() ||
      refute_without_search(bounded, decksat::Method::sat, stop, ticks_of_a_moment).verdict ==
          decksat::Verdict::impossible) {
    return std::nullopt;
  }
  asked = std::move(bounded);
  return std::ssize(all);
}

json::array nearest_as_json(const std::vector<NearbyQuestion>& nearest) {
  json::array entries;
  for (const auto& [question, cell] : nearest) {
    entries.emplace_back(
        json::object{{"question", to_flags(question)}, {"parameters", to_json(cell)}});
  }
  return entries;
}

std::string nearest_as_text(const std::vector<NearbyQuestion>& nearest) {
  std::string text = nearest.empty() ? "" : "\nNearest questions that have a deck:\n";
  for (const auto& [question, cell] : nearest) {
    const std::string flags = to_flags(question);
    text +=
        std::format("  {}  ({} cards of {}, {} symbols)\n", flags.empty() ? "no condition" : flags,
                    cell.cards, cell.order, cell.symbols);
  }
  return text;
}

std::string automorphism_as_text(std::int64_t order, CardPermutation images) {
  for (int& card : images) ++card;
  return wrap(std::format("An automorphism of order {} takes cards 1, 2, ... to cards {}.", order,
                          join(images, ", ")),
              100) +
         "\n";
}

}  // namespace

Answer to_public(decksat::Answer answer, const Names& names, const std::vector<SymbolName>& given,
                 const json::object& more_keys, const std::string& more_text) {
  Answer result{static_cast<Verdict>(answer.verdict), static_cast<Evidence>(answer.evidence),
                answer.reason};
  result.summary = wording::describe(answer) + more_text;
  if (answer.witness) {
    result.deck = to_public(answer.witness->deck);
    result.named = to_cards(answer.witness->deck, names, given);
    result.automorphism = answer.witness->automorphism;
    result.found_by = to_string(answer.found_by);
  }
  const decksat::Statistics& cost = answer.statistics;
  result.statistics = {cost.conflicts, cost.lrat_proofs, cost.outside_proofs, cost.cubes};
  const Outcome outcome = outcome_of(answer.verdict);
  result.output = output_of(
      outcome, std::move(answer),
      [cards = result.named, more_keys](const decksat::Answer& kept) {
        json::object object = to_json(kept);
        if (cards) object["deck"] = to_json(cards->data().named);
        if (cards) object["found_by"] = to_string(kept.found_by);
        object["statistics"] = to_json(kept.statistics);
        object.insert(more_keys.begin(), more_keys.end());
        return object;
      },
      [cards = result.named, summary = result.summary](const decksat::Answer&) {
        return cards ? summary + "\n" + wording::describe_deck(cards->data().named) : summary;
      });
  return result;
}

Answer solve(const Question& question, const Options& options) {
  return solve(question, Goal{}, options);
}

Answer solve(const Question& question, const Goal& goal, const Options& options) {
  const Effort effort = certifying_effort_of(options);
  const auto objective = objective_of(goal);
  const std::optional<Cards>& extend = goal.extend ? goal.extend : question.extend;
  if (extend && !extend->is_read()) {
    return to_public({{.reason = "The search was stopped before the given cards were read."}}, {});
  }
  decksat::Question asked = to_internal(question);
  if (goal.extend) require_given_cards(*goal.extend, asked);
  if (!goal.solver && (goal.formula.encoding || goal.formula.cardinality))
    throw Error(
        "--encoding and --cardinality need --solver; --method cnf chooses its own formulas");

  const std::vector<SymbolName> given =
      extend ? extend->data().named.names : std::vector<SymbolName>{};
  const auto most_symbols = bound_by_names(asked, goal.names, given, effort.stop);

  Optimum found = goal.solver
                      ? Optimum{{ask_another_solver(asked, question, goal, options, effort)}}
                  : objective ? optimize(asked, *objective, method_of(options), effort)
                              : Optimum{decksat::solve(asked, method_of(options), effort)};
  if (most_symbols && (objective || !found.answer.witness)) {
    found.answer.reason +=
        std::format("\nThis holds for decks of up to {}, as there are no more names.",
                    counted(*most_symbols, "symbol"));
  }
  json::object keys;
  std::string text;
  if (objective) keys["optimal"] = found.optimal();
  if (found.optimal()) keys["optimal_evidence"] = to_string(found.refuted_by);
  if (!found.open.empty()) keys["open"] = to_string(found.open);
  if (goal.nearest && found.answer.verdict == decksat::Verdict::impossible) {
    const std::vector<NearbyQuestion> nearest = nearest_questions(asked, effort.stop);
    keys["nearest"] = nearest_as_json(nearest);
    text = nearest_as_text(nearest);
  }
  if (found.answer.witness && !found.answer.witness->automorphism.empty()) {
    text = automorphism_as_text(asked.automorphism, found.answer.witness->automorphism);
  }
  Answer answer = to_public(std::move(found.answer), goal.names, given, keys, text);
  if (objective) answer.optimal = found.optimal();
  if (objective && effort.stop.requested()) answer.output.outcome = Outcome::unknown;
  return answer;
}

}  // namespace decksat::api
