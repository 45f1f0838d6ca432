#include <algorithm>

#include "api/bridge.hpp"
#include "decoder/deck_checker.hpp"

namespace decksat::api {
namespace {

Demand demand_of(std::optional<bool> property, bool negated) {
  return {.required = property == true, .forbidden = property == false || negated};
}

Profile checked_profile(Profile profile) {
  if (std::ranges::any_of(profile,
                          [](auto entry) { return entry.first < 0 || entry.second < 0; })) {
    throw Error("a profile holds a negative number");
  }
  std::erase_if(profile, [](auto entry) { return entry.second == 0; });
  return profile;
}

}  // namespace

decksat::Question to_internal(const Question& question) {
  decksat::Question internal{.order = to_internal(question.order),
                             .cards = to_internal(question.cards),
                             .symbols = to_internal(question.symbols),
                             .multiplicity = to_internal(question.multiplicity),
                             .symmetric = demand_of(question.symmetric, question.not_symmetric),
                             .paired = demand_of(question.paired, question.not_paired),
                             .maximal = demand_of(question.maximal, question.not_maximal),
                             .automorphism = question.automorphism};
  if (question.profile) internal.profile = checked_profile(*question.profile);
  validate(internal);
  return internal;
}

std::map<int, int> parse_profile(std::string_view text) {
  return decksat::parse_profile(text);
}

std::optional<std::string> find_fault(const Deck& deck, const Question& question) {
  if (question.automorphism != 1) {
    throw Error("find_fault cannot confirm an automorphism; verify a certificate instead");
  }
  Witness witness{.deck = to_internal(deck).deck};
  for (Card& card : witness.deck) std::ranges::sort(card);
  return unmet_condition(witness, to_internal(question));
}

}  // namespace decksat::api
