#include "decksat/decksat.hpp"

#include <algorithm>

#include "decoder/deck_checker.hpp"
#include "solver/solve.hpp"
#include "support/error.hpp"
#include "verifier/verify.hpp"

namespace decksat::api {
namespace {

template <typename Public, typename Internal>
constexpr bool same_value(Public left, Internal right) {
  return static_cast<int>(left) == static_cast<int>(right);
}
// The enumerations are converted by value.
static_assert(same_value(Verdict::exists, decksat::Verdict::exists) &&
              same_value(Verdict::impossible, decksat::Verdict::impossible) &&
              same_value(Verdict::unknown, decksat::Verdict::unknown));
static_assert(same_value(Evidence::none, decksat::Evidence::none) &&
              same_value(Evidence::deck, decksat::Evidence::deck) &&
              same_value(Evidence::counting, decksat::Evidence::counting) &&
              same_value(Evidence::lrat, decksat::Evidence::lrat) &&
              same_value(Evidence::cited, decksat::Evidence::cited));
static_assert(same_value(Standing::verified, decksat::Standing::verified) &&
              same_value(Standing::rejected, decksat::Standing::rejected) &&
              same_value(Standing::cited, decksat::Standing::cited));

decksat::Range to_internal(Range range) {
  if (range.low < 0 || range.low > range.high) throw Error("a range is negative or empty");
  return {range.low, range.high};
}

Demand to_internal(std::optional<bool> property) {
  return {.required = property == true, .forbidden = property == false};
}

Profile to_internal(Profile profile) {
  if (std::ranges::any_of(profile,
                          [](auto entry) { return entry.first < 0 || entry.second < 0; })) {
    throw Error("a profile holds a negative number");
  }
  std::erase_if(profile, [](auto entry) { return entry.second == 0; });
  return profile;
}

decksat::Question to_internal(const Question& question) {
  decksat::Question internal{.order = to_internal(question.order),
                             .cards = to_internal(question.cards),
                             .symbols = to_internal(question.symbols),
                             .multiplicity = to_internal(question.multiplicity),
                             .symmetric = to_internal(question.symmetric),
                             .paired = to_internal(question.paired),
                             .maximal = to_internal(question.maximal),
                             .automorphism = question.automorphism};
  if (question.profile) internal.profile = to_internal(*question.profile);
  validate(internal);
  return internal;
}

// Symbols keep their order, so those that are numbered from 0 without gaps keep their numbers.
decksat::Deck to_internal(const Deck& deck) {
  std::map<int, Symbol> symbol_of;
  for (const auto& card : deck) {
    for (const int name : card) symbol_of.emplace(name, Symbol{});
  }
  int count = 0;
  for (auto& [name, symbol] : symbol_of) symbol = Symbol{count++};
  decksat::Deck internal(deck.size());
  for (std::size_t card = 0; card < deck.size(); ++card) {
    for (const int name : deck[card]) internal[card].push_back(symbol_of.at(name));
    std::ranges::sort(internal[card]);
  }
  return internal;
}

Deck to_public(const decksat::Deck& internal) {
  Deck deck(internal.size());
  for (std::size_t card = 0; card < deck.size(); ++card) {
    for (const Symbol symbol : internal[card]) deck[card].push_back(index(symbol));
  }
  return deck;
}

int checked_threads(int threads) {
  if (threads < 1) throw Error("threads must be at least 1");
  return threads;
}

}  // namespace

Answer solve(const Question& question, const Options& options) {
  Effort effort{.threads = checked_threads(options.threads),
                .seed = options.seed,
                .certificate = options.certificate};
  if (options.time_limit) {
    if (!(*options.time_limit >= 0)) throw Error("the time limit must be 0 or more");
    effort.stop = effort.stop.after(*options.time_limit);
  }
  const decksat::Answer answer = decksat::solve(
      to_internal(question), options.sat_only ? Method::sat : Method::automatic, effort);
  return {static_cast<Verdict>(answer.verdict), static_cast<Evidence>(answer.evidence),
          answer.reason, answer.witness ? to_public(answer.witness->deck) : Deck{}};
}

Verification verify(const std::filesystem::path& certificate, int threads) {
  const decksat::Verification result =
      verify_certificate(certificate, {.threads = checked_threads(threads)});
  return {static_cast<Standing>(result.standing), result.detail, result.question_flags,
          static_cast<Verdict>(result.conclusion.verdict)};
}

std::optional<std::string> find_fault(const Deck& deck, const Question& question) {
  if (question.automorphism != 1) {
    throw Error("find_fault cannot confirm an automorphism; verify a certificate instead");
  }
  return unmet_condition({.deck = to_internal(deck)}, to_internal(question));
}

std::string_view version() {
  return DECKSAT_VERSION;
}

}  // namespace decksat::api
