#include "support/bit_rows.hpp"

#include <hwy/targets.h>

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "support/random.hpp"

namespace decksat::bit_rows_test {
namespace {

template <typename Set>
Set random_set(int members, Random& random) {
  Set set;
  while (set.size() < members) set |= Set::only(random.below(Set::capacity));
  return set;
}

template <typename Set>
std::multiset<Set> those(std::span<const Set> rows, const auto& wanted) {
  std::multiset<Set> found;
  for (const Set row : rows) {
    if (wanted(row)) found.insert(row);
  }
  return found;
}

template <typename Set>
void check_counts(const BitRows<Set>& rows, std::size_t first, Random& random) {
  Counters<Set> demand;
  for (int member = 0; member < Set::capacity; ++member) demand.set(member, random.below(16));
  const Set candidates = random_set<Set>(9, random);
  ColumnCounts<Set> counts;
  rows.count_columns(first, demand, candidates, counts);
  bool is_right = candidates.has(counts.scarcest);
  for (int member = 0; member < Set::capacity; ++member) {
    const auto count =
        std::ranges::count_if(rows.all().subspan(first), [&](Set row) { return row.has(member); });
    is_right = is_right && counts.of[member] == count &&
               counts.present.has(member) == (count > 0) &&
               counts.too_few.has(member) == (count < demand[member]) &&
               demand.lowered(candidates)[member] ==
                   std::max(demand[member] - (candidates.has(member) ? 1 : 0), 0);
  }
  REQUIRE(is_right);
}

template <typename Set>
void check_passes(int size, Random& random) {
  CAPTURE(size, Set::capacity);
  BitRows<Set> rows;
  for (int row = 0; row < size; ++row) rows.push_back(random_set<Set>(10, random));
  const Set mask = random_set<Set>(10, random);
  const Set part = Set::only(mask.least());
  const auto any = [](Set) { return true; };

  BitRows<Set> once;
  BitRows<Set> never;
  once.keep_meeting_once(rows.all(), mask, part, &never);
  REQUIRE((those(once.all(), any) == those(rows.all(), [&](Set row) {
             return (row & mask).size() == 1 && (row & part).empty();
           })));
  REQUIRE((those(never.all(), any) ==
           those(rows.all(), [&](Set row) { return (row & mask).empty(); })));

  BitRows<Set> matching;
  matching.append_matching(rows.all(), mask, part, part);
  for (Set& row : matching) row = Set(row.word() ^ part.word());
  REQUIRE((those(matching.all(), any) ==
           those(rows.all(), [&](Set row) { return (row & mask) == part; })));

  const std::size_t first = random.below(size + 1);
  check_counts(rows, first, random);
  const std::vector<Set> before(rows.begin(), rows.end());
  const std::size_t moved = rows.move_to_end(first, mask, never);
  REQUIRE(std::ranges::is_permutation(before, rows));
  REQUIRE(
      (those(rows.all().subspan(moved), any) ==
       those(std::span(before).subspan(first), [&](Set row) { return !(row & mask).empty(); })));
}

}  // namespace

TEST_CASE("each pass over rows does what a loop would, with every family of instructions") {
  Random random(1);
  int families = 0;
  for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1, ++families) {
    hwy::SetSupportedTargetsForTest(left);
    hwy::GetChosenTarget().Update(left);
    for (const int size : {0, 1, 3, 7, 8, 9, 31, 64, 247, 249, 700}) {
      check_passes<SetOf<void, std::uint64_t>>(size, random);
      check_passes<Bits>(size, random);
    }
  }
  hwy::SetSupportedTargetsForTest(0);
  hwy::GetChosenTarget().Update(hwy::SupportedTargets());
  CHECK(families > 0);
}

}  // namespace decksat::bit_rows_test
