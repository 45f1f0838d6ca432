#include "encoder/cardinality.hpp"

#include <algorithm>

namespace decksat {
namespace {

Lits open_literals(std::span<const Lit> lits) {
  Lits open;
  std::ranges::copy_if(lits, std::back_inserter(open), [](Lit lit) { return !lit.is_constant(); });
  return open;
}

Count by_totalizer(Cnf& cnf, std::span<const Lit> lits, int cap) {
  if (lits.size() <= 1) return Count({lits.begin(), lits.end()});
  const Count left = by_totalizer(cnf, lits.first(lits.size() / 2), cap);
  const Count right = by_totalizer(cnf, lits.subspan(lits.size() / 2), cap);
  return add_counts(cnf, left, right, cap);
}

Count by_sequential_counter(Cnf& cnf, std::span<const Lit> lits, int cap) {
  Count count;
  for (const Lit lit : lits) count = add_counts(cnf, count, Count({lit}), cap);
  return count;
}

Lits every_other(const Lits& lits, std::size_t first) {
  Lits taken;
  for (std::size_t at = first; at < lits.size(); at += 2) taken.push_back(lits[at]);
  return taken;
}

// Batcher's odd-even merge of two descending lists.
Lits merged(Cnf& cnf, const Lits& left, const Lits& right) {
  if (left.empty() || right.empty()) return left.empty() ? right : left;
  if (left.size() + right.size() == 2)
    return {either(cnf, left[0], right[0]), both(cnf, left[0], right[0])};
  const Lits odd = merged(cnf, every_other(left, 0), every_other(right, 0));
  const Lits even = merged(cnf, every_other(left, 1), every_other(right, 1));
  Lits all{odd.front()};
  for (std::size_t at = 0; at < even.size() || at + 1 < odd.size(); ++at) {
    const Lits pair = merged(cnf, at < even.size() ? Lits{even[at]} : Lits{},
                             at + 1 < odd.size() ? Lits{odd[at + 1]} : Lits{});
    all.insert(all.end(), pair.begin(), pair.end());
  }
  return all;
}

// Only the first `cap` outputs of each half can matter.
Lits by_network(Cnf& cnf, std::span<const Lit> lits, int cap) {
  if (lits.size() <= 1) return {lits.begin(), lits.end()};
  const Lits left = by_network(cnf, lits.first(lits.size() / 2), cap);
  const Lits right = by_network(cnf, lits.subspan(lits.size() / 2), cap);
  Lits sorted = merged(cnf, left, right);
  sorted.resize(std::min<std::size_t>(sorted.size(), cap));
  return sorted;
}

Count by_native_counts(Cnf& cnf, std::span<const Lit> lits, int cap) {
  const Count count(cnf.new_variables(std::min(static_cast<int>(lits.size()), cap)));
  for (int bound = 1; bound <= count.size(); ++bound) {
    cnf.add_native({{lits.begin(), lits.end()}, {bound}, count.at_least(bound)});
    cnf.add_native({{lits.begin(), lits.end()}, {0, bound - 1}, ~count.at_least(bound)});
  }
  return count;
}

Count count_open(Cnf& cnf, std::span<const Lit> lits, int cap) {
  if (cnf.cardinality() == Cardinality::sequential) return by_sequential_counter(cnf, lits, cap);
  if (cnf.cardinality() == Cardinality::network) return Count(by_network(cnf, lits, cap));
  if (cnf.cardinality() == Cardinality::native) return by_native_counts(cnf, lits, cap);
  return by_totalizer(cnf, lits, cap);
}

void forbid_pairs(Cnf& cnf, std::span<const Lit> lits) {
  for (std::size_t second = 1; second < lits.size(); ++second) {
    for (const Lit first : lits.first(second)) cnf.add({~first, ~lits[second]});
  }
}

}  // namespace

Count add_counts(Cnf& cnf, const Count& left, const Count& right, int cap) {
  if (left.size() == 0) return right;
  if (right.size() == 0) return left;
  const Count sum(cnf.new_variables(std::min(left.size() + right.size(), cap)));
  for (int i = 0; i <= left.size(); ++i) {
    for (int j = 0; j <= right.size() && i + j <= cap; ++j) {
      cnf.add({~left.at_least(i), ~right.at_least(j), sum.at_least(i + j)});
      if (i + j < cap) cnf.add({~left.at_most(i), ~right.at_most(j), sum.at_most(i + j)});
    }
  }
  return sum;
}

Count count_true(Cnf& cnf, std::span<const Lit> lits, int cap) {
  const int certain = static_cast<int>(std::ranges::count(lits, always));
  Lits thresholds(std::min(certain, cap), always);
  if (certain < cap) {
    const Count open = count_open(cnf, open_literals(lits), cap - certain);
    for (int bound = 1; bound <= open.size(); ++bound) thresholds.push_back(open.at_least(bound));
  }
  return Count(std::move(thresholds));
}

void require_at_most_one(Cnf& cnf, std::span<const Lit> lits) {
  const Lits open = open_literals(lits);
  if (const auto certain = std::ranges::count(lits, always); certain > 0) {
    if (certain > 1) cnf.add({});
    for (const Lit lit : open) cnf.add({~lit});
    return;
  }
  if (cnf.cardinality() == Cardinality::native) return cnf.add_native({open, {0, 1}, cnf.guard()});
  // Pairs are best for short lists. A long one is cut into chunks, each led by "an earlier one is".
  constexpr std::size_t longest_pairwise = 8;
  constexpr std::size_t chunk_size = 4;
  std::span<const Lit> rest = open;
  Lits chunk;
  while (chunk.size() + rest.size() > longest_pairwise) {
    chunk.insert(chunk.end(), rest.begin(), rest.begin() + chunk_size);
    rest = rest.subspan(chunk_size);
    forbid_pairs(cnf, chunk);
    chunk = {any_of(cnf, chunk)};
  }
  chunk.insert(chunk.end(), rest.begin(), rest.end());
  forbid_pairs(cnf, chunk);
}

void require_exactly_one(Cnf& cnf, std::span<const Lit> lits) {
  if (cnf.cardinality() == Cardinality::native) return require_count(cnf, lits, Range::only(1));
  cnf.add(lits);
  require_at_most_one(cnf, lits);
}

void require_count(Cnf& cnf, std::span<const Lit> lits, Range allowed) {
  const Lits open = open_literals(lits);
  const std::int64_t certain = std::ranges::count(lits, always);
  const std::int64_t size = std::ssize(open);
  const Range rest = Range{allowed.low - certain, allowed.high - certain} & Range{0, size};
  if (rest.empty()) {
    cnf.add({});
  } else if (rest.high == 0) {
    for (const Lit lit : open) cnf.add({~lit});
  } else if (rest.low == size) {
    for (const Lit lit : open) cnf.add({lit});
  } else if (cnf.cardinality() == Cardinality::native) {
    cnf.add_native({open, rest, cnf.guard()});
  } else if (rest.low <= 1 && (rest.high == 1 || rest.high == size)) {
    if (rest.low == 1) cnf.add(open);
    if (rest.high == 1) require_at_most_one(cnf, open);
  } else {
    const bool capped = rest.high < size;
    const Count count = count_open(cnf, open, static_cast<int>(capped ? rest.high + 1 : rest.low));
    cnf.add({count.at_least(rest.low)});
    if (capped) cnf.add({count.at_most(rest.high)});
  }
}

}  // namespace decksat
