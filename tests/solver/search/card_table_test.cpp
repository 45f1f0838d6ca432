#include "solver/search/card_table.hpp"

#include <catch2/catch_template_test_macros.hpp>
#include <set>

#include "decoder/format2/cube.hpp"
#include "solver/counting/card_types.hpp"
#include "solver/counting/survey.hpp"
#include "support/random.hpp"

namespace decksat::search::card_table_test {
namespace {

// The checker lists them from scratch, as an exact cover.
template <typename Word>
std::set<SymbolsIn<Word>> patterns_by_the_checker(const SearchCase& within, const Cube& cube,
                                                  const Twins<Word>& twins) {
  format2::Case checked{within.cell};
  for (int symbol = 0; symbol < within.cell.symbols; ++symbol)
    checked.bounds.push_back({within.least[symbol], within.most[symbol]});
  const format2::Cube known(checked, cube);
  std::set<SymbolsIn<Word>> patterns;
  for (const int symbol : cube.front()) {
    known.for_each_card(symbol, {}, known.smaller_twins(symbol, {}), [&](SymbolSet card) {
      patterns.insert(twins.pattern_of(SymbolsIn<Word>(card)));
    });
  }
  return patterns;
}

}  // namespace

TEMPLATE_TEST_CASE("an inherited table has one row for each pattern of a possible card", "",
                   std::uint64_t, WideWord) {
  Random random(1);
  int rows = 0;
  counting::Survey survey({.order = {3, 6}}, counting::Rules::basic);
  while (const auto open = survey.next({})) {
    CAPTURE(to_string(open->cell));
    const Profile& profile = open->profiles->front();
    const auto types = counting::list_card_types(open->cell, profile, ignore_work).value();
    const AnchorCases cases(open->cell, counting::multiplicities_on(random.pick(types), profile),
                            {profile});
    for (const SearchCase& within : {cases.anchored, cases.labelled.front()}) {
      TablePath<TestType> tables(within);
      for (Cube cube{SymbolSet::first(open->cell.order)}; true;) {
        const CardTable<TestType>& table = tables.table_of(cube);
        const std::set<SymbolsIn<TestType>> listed(table.rows.begin(), table.rows.end());
        REQUIRE(listed.size() == table.rows.size());
        REQUIRE((listed == patterns_by_the_checker(within, cube, table.twins)));
        if (listed.empty()) break;
        rows += static_cast<int>(listed.size());
        cube.emplace_back(table.twins.least_card(random.pick(table.rows.all())));
      }
    }
  }
  CHECK(rows > 10'000);
}

}  // namespace decksat::search::card_table_test
