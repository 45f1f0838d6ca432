// Branch and bound over the numbers of cards of each type. The simplex method only proposes
// weights: a branch is closed when whole ones give a contradiction.
#include <algorithm>
#include <cmath>

#include "solver/counting/card_types.hpp"
#include "solver/counting/gram.hpp"

namespace decksat::counting {
namespace {

constexpr int most_gram_cuts = 12;
constexpr std::int64_t entries_per_tick = 40;

class TypeSolver {
 public:
  TypeSolver(Cell cell, const Profile& profile, const std::vector<CardType>& types, Rules rules,
             int branches, const Meter& meter)
      : cell_(cell),
        profile_(profile),
        classes_(classes_of(profile)),
        types_(types),
        rules_(rules),
        branches_(branches),
        meter_(meter),
        bounds_(types.size(), {0, cell.cards}) {
    for (std::size_t i = 0; i < classes_.size(); ++i) {
      add_places(i);
      for (std::size_t j = 0; j <= i; ++j) add_pairs(i, j);
    }
  }

  TypeCount solve() {
    Relaxation relaxation = relax_with_cuts();
    if (!relaxation.weights.empty()) return {sum_from(relaxation.weights)};
    const std::vector<double>& point = relaxation.point;
    const auto fractional =
        std::ranges::find_if(point, [](double x) { return std::abs(x - std::round(x)) > 1e-6; });
    if (fractional == point.end() || --branches_ < 0) return {.cards = point};

    const auto type = fractional - point.begin();
    const auto below = static_cast<std::int64_t>(std::floor(*fractional));
    TypeCount fewer = solve_with(type, 1, below);
    if (fewer.refutation.is_null()) return fewer;
    TypeCount more = solve_with(type, -1, below + 1);
    if (more.refutation.is_null()) return more;
    json::object branch{{"type", json::value_from(multiplicities_on(types_[type], profile_))},
                        {"at_most", below}};
    branch["then"] = std::move(fewer.refutation);
    branch["else"] = std::move(more.refutation);
    return {std::move(branch)};
  }

 private:
  void add_places(std::size_t i) {
    const int m = classes_[i].multiplicity;
    LinearConstraint places{
        .bound = std::int64_t{classes_[i].symbols} * m, .exact = true, .numbers = {m}};
    for (const CardType& type : types_) places.coefficients.push_back(type[i]);
    system_.push_back(std::move(places));
  }

  void add_pairs(std::size_t i, std::size_t j) {
    const auto pairs_of = [&](std::int64_t first, std::int64_t second) {
      return i == j ? first * (first - 1) / 2 : first * second;
    };
    const int m = classes_[i].multiplicity;
    const int k = classes_[j].multiplicity;
    LinearConstraint pairs{.bound = pairs_of(classes_[i].symbols, classes_[j].symbols),
                           .numbers = {m, k}};
    for (const CardType& type : types_) pairs.coefficients.push_back(pairs_of(type[i], type[j]));
    if (rules_ == Rules::further) {
      pairs.exact = !gram_allows_pair(cell_, m, k, false);
      if (!gram_allows_pair(cell_, m, k, true))
        system_.push_back({pairs.coefficients, 0, false, "unaligned", {m, k}});
    }
    system_.push_back(std::move(pairs));
  }

  Relaxation relax_with_cuts() {
    for (int cuts = 0; true; ++cuts) {
      meter_(2 + (std::ssize(system_) * std::ssize(types_) / entries_per_tick));
      Relaxation relaxation = relax(system_);
      if (rules_ == Rules::basic || cuts == most_gram_cuts || relaxation.point.empty())
        return relaxation;
      auto cut = gram_cut(cell_, classes_, types_, relaxation.point);
      if (!cut) return relaxation;
      system_.push_back(std::move(*cut));
    }
  }

  // With at most (sign 1) or at least (sign -1) so many cards of the type.
  TypeCount solve_with(std::size_t type, int sign, std::int64_t cards) {
    const std::size_t rows = system_.size();
    const Range before = bounds_[type];
    (sign > 0 ? bounds_[type].high : bounds_[type].low) = cards;
    system_.push_back({std::vector<std::int64_t>(types_.size()), sign * cards});
    system_.back().coefficients[type] = sign;
    TypeCount count = solve();
    system_.resize(rows);
    bounds_[type] = before;
    return count;
  }

  bool contradicts(const std::vector<std::int64_t>& weights) const {
    __extension__ __int128 excess = 0;
    for (std::size_t row = 0; row < system_.size(); ++row)
      excess -= decltype(excess){weights[row]} * system_[row].bound;
    for (std::size_t type = 0; type < types_.size(); ++type) {
      decltype(excess) coefficient = 0;
      for (std::size_t row = 0; row < system_.size(); ++row)
        coefficient += decltype(excess){weights[row]} * system_[row].coefficients[type];
      excess += std::min(coefficient * bounds_[type].low, coefficient * bounds_[type].high);
    }
    return excess > 0;
  }

  // The shortest whole weights that will do; null if none does. The rows of branches are left out,
  // as the bounds stand for them.
  json::value sum_from(const std::vector<double>& real) const {
    double largest = 1e-300;
    for (const double weight : real) largest = std::max(largest, std::abs(weight));
    std::vector<std::int64_t> whole(real.size());
    for (const double scale : {12.0, 2520.0, 1e6, 1e10, 1e15}) {
      for (std::size_t row = 0; row < real.size(); ++row) {
        whole[row] = system_[row].numbers.empty() ? 0 : std::llround(real[row] / largest * scale);
        if (!system_[row].exact) whole[row] = std::max<std::int64_t>(whole[row], 0);
      }
      if (contradicts(whole)) return terms_of(whole);
    }
    return nullptr;
  }

  json::array terms_of(const std::vector<std::int64_t>& weights) const {
    json::array terms;
    for (std::size_t row = 0; row < weights.size(); ++row) {
      if (weights[row] == 0) continue;
      const LinearConstraint& fact = system_[row];
      // Only the Gram matrix makes an equation of the pairs.
      const bool is_reversed = weights[row] < 0 && fact.numbers.size() == 2;
      json::array term{is_reversed ? -weights[row] : weights[row]};
      if (is_reversed || !fact.name.empty()) term.emplace_back(is_reversed ? "aligned" : fact.name);
      term.insert(term.end(), fact.numbers.begin(), fact.numbers.end());
      terms.emplace_back(std::move(term));
    }
    return terms;
  }

  Cell cell_;
  const Profile& profile_;
  std::vector<SymbolClass> classes_;
  const std::vector<CardType>& types_;
  Rules rules_;
  int branches_;
  const Meter& meter_;
  LinearSystem system_;
  // By type: the numbers of cards that the branches so far allow.
  std::vector<Range> bounds_;
};

}  // namespace

TypeCount count_types(Cell cell, const Profile& profile, const std::vector<CardType>& types,
                      Rules rules, int branches, const Meter& meter) {
  return TypeSolver(cell, profile, types, rules, branches, meter).solve();
}

}  // namespace decksat::counting
