#include "api/bridge.hpp"
#include "api/wording/findings.hpp"
#include "decksat/decks.hpp"
#include "decoder/deck_checker.hpp"
#include "formats/names/names.hpp"
#include "solver/analysis/parallel_classes.hpp"
#include "solver/sat/sat_solver.hpp"
#include "solver/symmetry/isomorphism.hpp"
#include "support/images.hpp"

namespace decksat::api {
namespace {

using wording::Findings;

constexpr double seconds_for_an_extra = 3;
constexpr double seconds_for_a_repair = 60;
constexpr std::int64_t conflicts_for_classes = 10'000;
constexpr int most_listed_violations = 1000;

Check public_check(const Cards& cards, const Findings& findings) {
  const Violations& violations = findings.violations;
  Check result{.decided = true,
               .valid = violations.none(),
               .playable = violations.playable,
               .resolvable = findings.resolvable};
  if (findings.group) {
    result.automorphisms = findings.group->order;
    result.generators = findings.group->generators;
    result.orbits = orbits_of(result.generators, cards.size());
  }
  for (const Violation& one : violations.listed) {
    result.violations.push_back(wording::describe_violation(cards.data(), violations, one));
  }
  if (findings.facts) {
    result.symmetric = findings.facts->symmetric;
    result.paired = findings.facts->paired;
    result.maximal = findings.facts->maximal;
  }
  if (findings.mended) result.mended = to_cards(*findings.mended);
  result.output = output_of(
      result.valid ? Outcome::yes : Outcome::no, findings,
      [cards](const Findings& kept) { return findings_to_json(cards.data(), kept); },
      [cards](const Findings& kept) { return describe_findings(cards.data(), kept); });
  return result;
}

Check undecided(const std::string& reason) {
  json::object object;
  for (const char* const key :
       {"valid", "playable", "parameters", "symmetric", "paired", "maximal"}) {
    object[key] = nullptr;
  }
  object["violations"].emplace_array();
  object["reason"] = reason;
  return {.output = output_of(Outcome::unknown, object, "unknown\n" + reason + "\n")};
}

std::optional<AutomorphismGroup> group_in_time(const decksat::Deck& deck, const Stop& stop) try {
  return automorphism_group(deck, stop);
} catch (const decksat::Stopped&) {
  return std::nullopt;
}

void find_repair(const NamedDeck& named, const Stop& stop, Findings& findings) {
  findings.repair = repair_deck(named.deck, stop);
  const NamedDeck mended = with_names(findings.repair->mended, {}, named.names);
  findings.names = mended.names.size() < named.names.size() ? named.names : mended.names;
  if (!findings.repair->edits.empty()) findings.mended = without_unused_symbols(mended);
}

}  // namespace

Check check(const Cards& cards, const Checking& checking, const Options& options) try {
  const Stop stop = stop_of(options);
  const auto budget = [&](double usual) { return options.time_limit ? stop : stop.after(usual); };
  if (!cards.is_read()) throw decksat::Stopped();
  const NamedDeck& named = cards.data().named;
  announce(options, "comparing the cards");
  Findings findings{.violations = find_violations(named.deck, most_listed_violations, stop),
                    .wants_repair = checking.repair};
  const auto tell = [&] {
    if (checking.so_far) checking.so_far(public_check(cards, findings));
  };
  const bool valid = findings.violations.none();
  if (const auto fault = valid ? broken_axiom(named.deck, stop) : std::nullopt) {
    throw InternalError("the checkers differ: " + *fault);
  }
  tell();

  if (valid && checking.describe) {
    announce(options, "looking for a card to add");
    // Maximality must leave some of a time limit for the group.
    const double seconds = options.time_limit ? *options.time_limit / 2 : seconds_for_an_extra;
    findings.facts = deck_facts(named.deck, stop.after(seconds), Range::unbounded);
    findings.card_types = count_card_types(named.deck);
    tell();
    announce(options, "finding the automorphisms");
    findings.group = group_in_time(named.deck, budget(seconds_for_an_extra));
    announce(options, "looking for parallel classes");
    findings.resolvable =
        is_resolvable(named.deck, options.time_limit ? no_conflict_limit : conflicts_for_classes,
                      budget(seconds_for_an_extra));
    findings.group_was_sought = true;
  } else if (!valid && (checking.suggest || checking.repair)) {
    announce(options, "looking for the fewest edits");
    find_repair(named, budget(checking.repair ? seconds_for_a_repair : seconds_for_an_extra),
                findings);
  }
  Check result = public_check(cards, findings);
  if (stop.requested()) result.output.outcome = Outcome::unknown;
  return result;
} catch (const decksat::Stopped& stopped) {
  return undecided(stopped.what());
}

}  // namespace decksat::api
