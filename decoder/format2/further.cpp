#include "decoder/format2/further.hpp"

#include <algorithm>
#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::format2 {
namespace {

void require_applies(bool applies, std::string_view rule) {
  if (!applies) throw Rejected(std::format("the rule {} does not apply", quote(rule)));
}

bool is_sum_of_two_squares(int number) {
  for (int a = 0; a <= number; ++a) {
    for (int b = 0; b <= a; ++b) {
      if ((a * a) + (b * b) == number) return true;
    }
  }
  return false;
}

bool has_stray_prime(std::int64_t order, Cell cell) {
  for (int p = 2; p <= cell.cards; ++p) {
    if (order % p == 0 && p > cell.order && (cell.cards % p != 0 || cell.symbols % p != 0))
      return true;
    while (order % p == 0) order /= p;
  }
  return false;
}

// Whether `count` of the symbols have multiplicities that add up to `total`.
bool has_selection(Profile symbols, std::int64_t count, std::int64_t total) {
  if (count <= 0 || symbols.empty()) return count == 0 && total == 0;
  std::int64_t least = 0;
  std::int64_t greatest = 0;
  std::int64_t below = 0;
  std::int64_t above = 0;
  for (const auto& entry : symbols) above += entry.second;
  if (above < count) return false;
  for (const auto& [m, available] : symbols) {
    above -= available;
    least += m * std::clamp<std::int64_t>(count - below, 0, available);
    greatest += m * std::clamp<std::int64_t>(count - above, 0, available);
    below += available;
  }
  if (total < least || total > greatest) return false;
  const auto [m, available] = *symbols.rbegin();
  symbols.erase(m);
  for (std::int64_t taken = 0; taken <= std::min<std::int64_t>(available, count); ++taken) {
    if (has_selection(symbols, count - taken, total - (taken * m))) return true;
  }
  return false;
}

bool breaks_a_grid(Cell cell, const Profile& profile) {
  return std::ranges::any_of(profile, [&](const auto& entry) {
    const int m = entry.first;
    Profile others = profile;
    --others[m];
    others.erase(cell.order);
    return !has_selection(others, cell.symbols - 1 - (m * (cell.order - 1)),
                          std::int64_t{cell.cards - m} * (cell.order - m));
  });
}

Fact gram_fact(const Census& census, const json::array& term) {
  constexpr std::int64_t longest = 1000;
  require_applies(term.size() == 2 + census.profile.size(), "gram");
  std::map<int, Wide> v;
  Wide squares = 0;
  Wide weighted = 0;
  std::size_t place = term.size();
  for (const auto& [m, symbols] : census.profile) {
    v[m] = to_integer(term[--place], "an entry of v", {-longest, longest});
    squares += v[m] * v[m] * symbols;
    weighted += v[m] * m * symbols;
  }
  const Cell cell = census.cell;
  Fact fact{.bound = ((cell.order - 1) * squares) +
                     (weighted * weighted / (cell.cards + cell.order - 1))};
  for (const Type& type : census.types) {
    Wide on_card = 0;
    for (const int m : type) on_card += v[m];
    fact.coefficients.push_back(on_card * on_card);
  }
  return fact;
}

}  // namespace

void check_cell_rule(const Question& question, Cell cell, std::string_view rule) {
  const int q = cell.order - 1;
  const bool gives_plane = cell.cards >= q * q;
  require_applies((rule == bruck_ryser_rule && gives_plane && (q % 4 == 1 || q % 4 == 2) &&
                   !is_sum_of_two_squares(q)) ||
                      (rule == cited_plane_rule && gives_plane && q == 10) ||
                      (rule == cited_steiner_rule && cell == Cell{9, 46, 69}) ||
                      (rule == "prime-order" && has_stray_prime(question.automorphism, cell)),
                  rule);
}

void check_profile_rule(const Census& census, const json::object& count) {
  require_only_keys(count, {"rule"}, "a count");
  const std::string rule = string_at(count, "rule");
  const Cell cell = census.cell;
  const Demand maximal = census.question.maximal;
  require_applies(
      (rule == "no-addable-card" && maximal.forbidden &&
       !has_selection(census.profile, cell.order, cell.cards)) ||
          (rule == "addable-card" && maximal.required && cell.symbols == delta(cell.order) &&
           census.profile.contains(cell.order - 1)) ||
          (rule == "grid" && breaks_a_grid(cell, census.profile)),
      rule);
}

Fact further_fact(const Census& census, const json::array& term) {
  const std::string_view name = term[1].get_string();
  if (name == "gram") return gram_fact(census, term);
  require_applies(term.size() == 4 && (name == "aligned" || name == "unaligned"), name);
  const int m = read_multiplicity(census, term[2]);
  const int k = read_multiplicity(census, term[3]);
  const Wide s = census.cell.cards + census.cell.order - 1;
  const auto q = [&](Wide x) { return ((census.cell.order - 1 - x) * s) + (x * x); };
  // The entry of the Gram matrix that the two symbols would have if the fact were false.
  const Wide entry = (m * k) - (name == "unaligned" ? s : 0);
  require_applies(entry * entry > q(m) * q(k), name);
  Fact fact = pairs_fact(census, m, k);
  if (name == "unaligned") return {fact.coefficients, 0};
  for (Wide& coefficient : fact.coefficients) coefficient = -coefficient;
  return {fact.coefficients, -fact.bound};
}

}  // namespace decksat::format2
