#include "decoder/format2/cells.hpp"

#include "decoder/format2/conditions.hpp"
#include "support/error.hpp"

namespace decksat::format2 {
namespace {

using std::int64_t;

int64_t least_symbols(int64_t n, int64_t c) {
  return ((c * n * n) + c + n - 2) / (c + n - 1);
}

// Chooses N_m for each m from the top down. `symbols`, `sum` and `squares` are what is left.
struct ProfileWalk {
  int64_t low;
  const Stop& stop;
  const std::function<void(const Profile&)>& visit;
  Profile profile;

  void choose(int64_t m, int64_t symbols, int64_t sum, int64_t squares) {
    if (symbols == 0) {
      if (sum == 0 && squares == 0) visit(profile);
      return;
    }
    if (m < low || sum < low * symbols || sum > m * symbols) return;
    // The sum of (x - a)(x - b) over the multiplicities x that are left.
    const auto product = [&](int64_t a, int64_t b) {
      return squares - ((a + b) * sum) + (a * b * symbols);
    };
    // Each x lies from `low` to m, and none strictly between two neighbours.
    if (product(low, m) > 0 || product(sum / symbols, (sum / symbols) + 1) < 0) return;
    stop.check();
    for (int64_t count = std::max<int64_t>(0, sum - ((m - 1) * symbols));
         count <= symbols && sum - (count * m) >= low * (symbols - count); ++count) {
      if (count > 0) profile[m] = static_cast<int>(count);
      choose(m - 1, symbols - count, sum - (count * m), squares - (count * m * m));
    }
    profile.erase(m);
  }
};

void add_types(Profile& left, int slots, int sum, Type& type, std::vector<Type>& types,
               const Stop& stop) {
  if (slots == 0 && sum == 0) types.push_back(type);
  if (slots == 0 || sum < slots * left.begin()->first) return;
  stop.check();
  for (auto& [m, count] : left) {
    if (count == 0 || sum > slots * m || (!type.empty() && m > type.back())) continue;
    --count;
    type.push_back(m);
    add_types(left, slots - 1, sum - m, type, types, stop);
    type.pop_back();
    ++count;
  }
}

}  // namespace

void for_each_cell(const Question& asked, const Stop& stop,
                   const std::function<void(Cell)>& visit) {
  const std::optional<Question> question = with_implied_ranges(asked);
  if (!question) return;
  const int64_t low = std::max<int64_t>(2, question->multiplicity.low);
  const Range orders = question->order & Range{2};
  for (int64_t next = orders.low; next <= orders.high; ++next) {
    // Neither lower bound falls as the order grows, so one order past the limit stands for all.
    const int64_t n = std::min<int64_t>(next, greatest_order + 1);
    const int64_t fewest = question->paired.required ? delta(n) : (n * (std::min(low, n) - 1)) + 1;
    if (fewest > question->cards.high || least_symbols(n, fewest) > question->symbols.high) return;
    if (n > greatest_order) throw Rejected("the question reaches past the limit on the order");
    const int64_t high = std::min(n, question->multiplicity.high);
    if (low > high) continue;
    const Range cards = question->cards & Range{fewest, (n * (high - 1)) + 1};
    for (int64_t c = cards.low; c <= cards.high; ++c) {
      // No term of the sum of (m - low)(high - m) is negative.
      const int64_t most = (((low + high) * c * n) - (c * (c + n - 1))) / (low * high);
      const Range symbols = question->symbols & Range{least_symbols(n, c), most} &
                            symbols_for_conditions(*question, n, c);
      if (!symbols.empty()) stop.check();
      for (int64_t l = symbols.low; l <= symbols.high; ++l)
        visit({static_cast<int>(n), static_cast<int>(c), static_cast<int>(l)});
    }
  }
}

void for_each_profile(const Question& question, Cell cell, const Stop& stop,
                      const std::function<void(const Profile&)>& visit) {
  const int64_t n = cell.order;
  const int64_t c = cell.cards;
  const int64_t l = cell.symbols;
  const int64_t top = l == delta(n) ? n : std::min(n - 1, (l - 2) / (n - 1));
  const Range allowed = question.multiplicity & Range{2, top};
  if (allowed.high < greatest_given_multiplicity(question)) return;
  if (!question.profile) {
    ProfileWalk{allowed.low, stop, visit}.choose(allowed.high, l, c * n, c * (c + n - 1));
  } else if (allowed.contains(question.profile->begin()->first) &&
             allowed.contains(question.profile->rbegin()->first)) {
    visit(*question.profile);
  }
}

std::vector<Type> types_of(Cell cell, const Profile& profile, const Stop& stop) {
  Profile left = profile;
  Type type;
  std::vector<Type> types;
  add_types(left, cell.order, cell.cards + cell.order - 1, type, types, stop);
  return types;
}

}  // namespace decksat::format2
