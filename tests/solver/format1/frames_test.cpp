#include <catch2/catch_test_macros.hpp>
#include <set>

#include "decoder/format1/cube_formula.hpp"
#include "solver/format1/plan.hpp"
#include "solver/sat/conquest.hpp"
#include "solver/symmetry/isomorphism.hpp"
#include "tests/harness/flag_pairs.hpp"

namespace decksat::format1 {
namespace {

std::set<Deck> decks_of_frame(const Frame& frame) {
  std::set<Deck> decks;
  TypeFilter filter(frame);
  for (Growth growth({{frame.root()}}); growth.waiting() > 0;) {
    const Expansion expansion = expand(frame, growth.peek(), filter, watching({}));
    if (expansion.is_deck) decks.insert(canonical_form(to_deck(growth.peek().cards)).deck);
    growth.branch(expansion, nullptr);
  }
  return decks;
}

bool has_model(const Question& question, const Frame& frame) {
  Conquest conquest(question,
                    [&](const AddableCards& addable) {
                      return encode_cube(question, frame, frame.root(), addable);
                    },
                    {});
  const SearchResult result = conquest.decide(10'000'000, std::nullopt, watching({}), {});
  REQUIRE(result.kind != SearchResult::Kind::unfinished);
  return result.found.has_value();
}

TEST_CASE("the formulas of both kinds of frame agree with brute force") {
  for (Question question : brute::questions_with_up_to_two_flags()) {
    question.order = {2, 4};
    question.cards = {0, question.automorphism == 1 ? 13 : 6};
    Survey survey(question, Rules::basic);
    while (const auto open = survey.next({})) {
      CAPTURE(to_flags(question.at(open->cell)));
      bool labelled = false;
      bool anchored = false;
      const auto groups = list_case_groups(question, *open, Rules::basic, [] {});
      for (const CaseGroup& group : *groups) {
        for (const Case& each : group.labelled_cases())
          labelled = labelled || has_model(question, each.frame);
        anchored =
            anchored || (group.anchored ? has_model(question, group.anchored->frame) : labelled);
      }
      CHECK(labelled == (brute::count_by_brute_force(question.at(open->cell)) > 0));
      CHECK(anchored == labelled);
    }
  }
}

TEST_CASE("anchored frames list the same decks as labelled ones") {
  const Question question{.order = {2, 6}, .cards = {0, 19}};
  Survey survey(question, Rules::basic);
  while (const auto open = survey.next({})) {
    std::set<Deck> anchored;
    std::set<Deck> labelled;
    const auto groups = list_case_groups(question, *open, Rules::basic, [] {});
    for (const CaseGroup& group : *groups) anchored.merge(decks_of_frame(group.anchored->frame));
    for (const Profile& profile : *open->profiles) {
      const auto own =
          list_case_groups({.profile = profile}, {open->cell, open->multiplicities, {{profile}}},
                           Rules::basic, [] {});
      for (const CaseGroup& group : *own) {
        for (const Case& each : group.labelled_cases()) labelled.merge(decks_of_frame(each.frame));
      }
    }
    CAPTURE(to_string(open->cell));
    CHECK((anchored == labelled));
  }
}

}  // namespace
}  // namespace decksat::format1
