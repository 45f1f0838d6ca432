#include <catch2/catch_test_macros.hpp>
#include <set>

#include "decoder/deck_checker.hpp"
#include "solver/counting/gram.hpp"
#include "solver/counting/survey.hpp"
#include "solver/enumerate.hpp"
#include "solver/symmetry/isomorphism.hpp"
#include "tests/harness/harness.hpp"

namespace decksat {
namespace {

std::map<Cell, testing::CensusRow> census_by_cell() {
  std::map<Cell, testing::CensusRow> rows;
  for (const testing::CensusRow& row : testing::census()) rows[row.cell] = row;
  return rows;
}

void check_gram_pairs(const Deck& deck) {
  const auto all_stars = stars(deck);
  bool allowed = true;
  for (std::size_t second = 1; second < all_stars.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      const bool aligned =
          std::ranges::find_first_of(all_stars[first], all_stars[second]) != all_stars[first].end();
      allowed = allowed &&
                counting::gram_allows_pair(cell_of(deck), static_cast<int>(all_stars[first].size()),
                                           static_cast<int>(all_stars[second].size()), aligned);
    }
  }
  CHECK(allowed);
}

TEST_CASE("solve --method search gives the census on every cell of orders 2 to 5") {
  auto rows = census_by_cell();
  for (int n = 2; n <= 5; ++n) {
    for (int c = n + 1; c <= delta(n); ++c) {
      for (int l = c; 2 * l <= c * n; ++l) {
        const testing::CensusRow row = rows[{n, c, l}];
        const auto check = [&](Demand maximal, int classes) {
          const Question question = Question{.maximal = maximal}.at({n, c, l});
          CAPTURE(to_flags(question));
          CHECK(solve(question, Method::search).verdict ==
                (classes > 0 ? Verdict::exists : Verdict::impossible));
        };
        check({}, row.classes);
        check({.required = true}, row.maximal_classes);
        check({.forbidden = true}, row.classes - row.maximal_classes);
      }
    }
  }
}

TEST_CASE("enumerate reproduces the census") {
  std::map<Cell, std::pair<int, int>> listed;
  const Enumeration result =
      enumerate({.order = {2, 5}}, {.threads = 2}, {}, [&](const DeckClass& found) {
        ++listed[cell_of(found.deck)].first;
        listed[cell_of(found.deck)].second += found.maximal ? 1 : 0;
      });
  CHECK(result.cut_short.empty());
  CHECK(listed.size() == census_by_cell().size());
  for (const auto& [cell, row] : census_by_cell())
    CHECK(listed[cell] == std::pair(row.classes, row.maximal_classes));
  CHECK(listed[{5, 9, 18}].first == 3);
}

TEST_CASE("enumerate gives the published counts") {
  // Betten and Betten, Regular linear spaces (OEIS A031437), less the space that is one line.
  const std::map<int, int> regular{{3, 1}, {4, 1}, {5, 1},   {6, 3},   {7, 2},
                                   {8, 3}, {9, 8}, {10, 13}, {11, 32}, {12, 838}};
  std::map<int, int> listed;
  enumerate({.cards = {3, 12}}, {.threads = 2}, {}, [&](const DeckClass& found) {
    const std::vector<int> counts = multiplicities(found.deck);
    std::set<std::multiset<int>> types;
    for (const Card& card : found.deck) {
      std::multiset<int> type;
      for (const Symbol symbol : card) type.insert(counts[index(symbol)]);
      types.insert(type);
    }
    listed[static_cast<int>(found.deck.size())] += types.size() == 1 ? 1 : 0;
  });
  CHECK(listed == regular);

  // The configurations 13_3 (OEIS A001403).
  CHECK(enumerate(Question{.multiplicity = {2, 3}}.at({9, 13, 52}), {}, {}, nullptr).classes ==
        2036);

  // The plane of order 7 is unique.
  const Cell plane{8, 57, 57};
  CHECK(enumerate(Question{}.at(plane), {}, {}, nullptr).cells.at(plane).total().all == 1);

  const Cell steiner{7, 15, 35};
  const census::CellCount triples =
      enumerate(Question{}.at(steiner), {}, {}, nullptr).cells.at(steiner);
  CHECK(triples.total().all == 80);
  CHECK(triples.by_group_order.at("1").all == 36);
  CHECK(triples.by_group_order.at("20160").all == 1);
}

TEST_CASE("nauty confirms the classes of order 6 and their groups, by cell and by profile") {
  std::set<Deck> forms;
  std::map<std::pair<Cell, Profile>, int> by_profile;
  enumerate({.order = Range::only(6)}, {}, {}, [&](const DeckClass& found) {
    const CanonicalForm form = canonical_form(found.deck);
    CHECK(form.group.order == found.automorphisms);
    CHECK(found.maximal == !addable_card(found.deck));
    CHECK(forms.insert(form.deck).second);
    if (found.deck.size() > 20) ++by_profile[{cell_of(found.deck), profile_of(found.deck)}];
  });
  for (const auto& [kind, classes] : by_profile)
    CHECK(enumerate(Question{.profile = kind.second}.at(kind.first), {}, {}, nullptr).classes ==
          classes);
}

TEST_CASE("the basic rules leave the known numbers of cells") {
  for (const auto& [order, expected] : {std::pair{4, 9}, {5, 23}, {6, 60}, {7, 150}}) {
    counting::Survey survey({.order = Range::only(order)}, counting::Rules::basic);
    int left = 0;
    while (survey.next({})) ++left;
    CHECK(left == expected);
  }
}

TEST_CASE("no further rule objects to a deck of order 6 or less") {
  std::set<Cell> cells_of_order_6;
  const Enumeration result = enumerate({.order = {2, 6}}, {}, {}, [&](const DeckClass& found) {
    const Cell cell = cell_of(found.deck);
    CAPTURE(to_string(cell), to_string(profile_of(found.deck)));
    const Question question{.profile = profile_of(found.deck),
                            .maximal = {found.maximal, !found.maximal}};
    CHECK(refute_without_search(question, Method::automatic).verdict == Verdict::unknown);
    check_gram_pairs(found.deck);
    for (const int prime : {3, 5, 7, 11, 13, 31}) {
      if (std::stoll(found.automorphisms) % prime == 0)
        CHECK_FALSE(counting::object_to_automorphism(cell, prime));
    }
    if (cell.order == 6) cells_of_order_6.insert(cell);
  });
  CHECK(result.classes == 58 + 1302);
  CHECK(cells_of_order_6.size() == 52);
}

}  // namespace
}  // namespace decksat
