#include "decoder/format1/counting/card_types.hpp"

#include <cmath>
#include <format>
#include <numeric>

#include "decoder/format1/counting/gram.hpp"
#include "support/text.hpp"

namespace decksat::format1 {
namespace {

constexpr int branches_for_a_profile = 400;

constexpr int most_gram_cuts = 12;

// Counts the aligned pairs of a symbol of class i and one of class j.
LinearConstraint aligned_pairs(const std::vector<SymbolClass>& classes,
                               const std::vector<CardType>& types, std::size_t i, std::size_t j) {
  const auto pairs = [&](std::int64_t first, std::int64_t second) {
    return i == j ? first * (first - 1) / 2 : first * second;
  };
  LinearConstraint constraint{.bound = pairs(classes[i].symbols, classes[j].symbols)};
  for (const CardType& type : types) constraint.coefficients.push_back(pairs(type[i], type[j]));
  return constraint;
}

std::string describe_types(const Profile& profile, const std::vector<CardType>& types) {
  constexpr std::size_t most_shown = 4;
  if (types.size() > most_shown) return std::format("one of {} sums", types.size());
  std::vector<std::string> sums;
  sums.reserve(types.size());
  for (const CardType& type : types) sums.push_back(join(multiplicities_on(type, profile), "+"));
  return join(sums, " or ");
}

}  // namespace

TypeCounts::TypeCounts(Cell cell, const Profile& profile, std::vector<CardType> types, Rules rules)
    : cell_(cell),
      classes_(classes_of(profile)),
      types_(std::move(types)),
      rules_(rules),
      system_{.total = cell.cards} {
  for (std::size_t i = 0; i < classes_.size(); ++i) {
    LinearConstraint places{.bound = std::int64_t{classes_[i].symbols} * classes_[i].multiplicity,
                            .exact = true};
    for (const CardType& type : types_) places.coefficients.push_back(type[i]);
    system_.constraints.push_back(std::move(places));
    for (std::size_t j = 0; j <= i; ++j) {
      LinearConstraint pairs = aligned_pairs(classes_, types_, i, j);
      const auto allows = [&](bool aligned) {
        return rules == Rules::basic ||
               gram_allows_pair(cell, classes_[i].multiplicity, classes_[j].multiplicity, aligned);
      };
      pairs.exact = !allows(false);
      if (!allows(true)) system_.constraints.push_back({pairs.coefficients, 0});
      system_.constraints.push_back(std::move(pairs));
    }
  }
}

// The unknowns are the numbers of cards beyond `fewest`.
bool TypeCounts::is_refuted(LinearSystem& system, const std::vector<int>& fewest,
                            int& branches) const {
  Relaxation relaxation = relax(system);
  for (int cuts = 0; rules_ == Rules::further && cuts < most_gram_cuts && !relaxation.point.empty();
       ++cuts) {
    std::vector<double> cards = relaxation.point;
    for (std::size_t t = 0; t < cards.size(); ++t) cards[t] += fewest[t];
    auto cut = gram_cut(cell_, classes_, types_, cards);
    if (!cut) break;
    cut->bound -= std::inner_product(fewest.begin(), fewest.end(), cut->coefficients.begin(),
                                     std::int64_t{0});
    system.constraints.push_back(std::move(*cut));
    relaxation = relax(system);
  }
  if (relaxation.refuted) return true;
  const auto fractional = std::ranges::find_if(
      relaxation.point, [](double x) { return std::abs(x - std::round(x)) > 1e-6; });
  if (fractional == relaxation.point.end() || --branches < 0) return false;
  const auto below = static_cast<std::int64_t>(std::floor(*fractional));
  for (const int sign : {1, -1}) {
    LinearSystem narrower = system;
    LinearConstraint& side = narrower.constraints.emplace_back(
        std::vector<std::int64_t>(types_.size()), sign > 0 ? below : -(below + 1));
    side.coefficients[fractional - relaxation.point.begin()] = sign;
    if (!is_refuted(narrower, fewest, branches)) return false;
  }
  return true;
}

bool TypeCounts::may_reach(const std::vector<int>& fewest, int branches) const {
  LinearSystem system = system_;
  for (LinearConstraint& constraint : system.constraints) {
    constraint.bound -= std::inner_product(fewest.begin(), fewest.end(),
                                           constraint.coefficients.begin(), std::int64_t{0});
  }
  return !is_refuted(system, fewest, branches);
}

Ruling object_to_card_types(Cell cell, const Profile& profile, Rules rules) {
  const auto types = list_card_types(cell, profile);
  if (!types) return std::nullopt;
  const int sum = cell.cards + cell.order - 1;
  if (types->empty()) {
    return Objection{
        "card types",
        std::format("the {} multiplicities on a card must add up to {}, and these cannot",
                    cell.order, sum)};
  }
  const auto fits = [&](Rules level) {
    return TypeCounts(cell, profile, *types, level)
        .may_reach(std::vector<int>(types->size()), branches_for_a_profile);
  };
  const auto object = [&](std::string_view rule, std::string_view fault) {
    return Objection{
        rule, std::format(
                  "the multiplicities on a card add up to {}, as {}, and no numbers of such cards "
                  "use each symbol as often as it occurs {}",
                  sum, describe_types(profile, *types), fault)};
  };
  if (!fits(Rules::basic))
    return object("card types", "without putting two symbols together twice");
  if (rules == Rules::further && !fits(Rules::further)) {
    return object("the Gram matrix",
                  "and keep the minors of the symbols' Gram matrix from being negative");
  }
  return std::nullopt;
}

}  // namespace decksat::format1
