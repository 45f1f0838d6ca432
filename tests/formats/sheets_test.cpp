#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "decoder/deck_checker.hpp"
#include "formats/document.hpp"
#include "formats/sheets/number_format.hpp"
#include "support/error.hpp"
#include "tests/harness/decks.hpp"

namespace decksat::testing::files::sheets {
namespace {

using Catch::Matchers::ContainsSubstring;
using Texts = std::vector<std::string>;

std::string bytes_of(const std::string& name) {
  return contents(data_path("sheets/" + name));
}

// Row by row, of the only sheet.
Texts cells_in(const std::string& name) {
  const formats::Document document = formats::open_document(bytes_of(name), name, "");
  REQUIRE(document.sheets.size() == 1);
  Texts cells;
  for (const formats::Row& row : document.sheets[0].rows)
    std::ranges::copy(row.cells, std::back_inserter(cells));
  return cells;
}

TEST_CASE("a number is given as its cell shows it") {
  const std::string file = GENERATE("formats.xlsx", "formats.xls", "formats.ods");
  CAPTURE(file);
  CHECK(cells_in(file) == Texts{"25%",
                                "12.3%",
                                "1/3",
                                "2 3/4",
                                "5/8",
                                "3 14/99",
                                "2",
                                "2020-03-14",
                                "14.03.2020",
                                "14-Mar-20",
                                "Saturday, March 14",
                                "2020年3月14日",
                                "13:30",
                                "1:30 PM",
                                "01:00",
                                "36:00:00",
                                "2.50",
                                "3",
                                "1.01",
                                "007",
                                "1,234,567.89",
                                "(5)",
                                "-5.5",
                                "zero",
                                "3.50 €",
                                "$3.50",
                                "1.23E+04",
                                ".5",
                                "555-1234",
                                "12 kg",
                                "12k",
                                "Card 4",
                                "(1,234)",
                                "8.0",
                                "0.1",
                                "42"});
}

TEST_CASE("a number format that cannot be shown gives nothing else") {
  for (const char* code : {"[>5]0.0;0", "[$-407]d. mmmm yyyy", "[DBNum1]0", "ggge\"年\"",
                           "mm:ss.00", "[$-2000401]0"}) {
    CAPTURE(code);
    CHECK_FALSE(formats::shown_number(43904, code));
  }
  CHECK(formats::shown_number(43904, "[$-407]dd.mm.yy;@") == "14.03.20");
  CHECK(formats::shown_number(0, "yyyy-mm-dd", true) == "1904-01-01");
  CHECK(formats::shown_number(0, "0;;") == "");
}

TEST_CASE("text is given without Excel's escapes, and whole") {
  CHECK(cells_in("cells_as_shown.xlsx") ==
        Texts{"25%", "1/3", "2020-03-14", "2.50", "007", "half", "third"});
  const Texts cells = cells_in("long_strings.xls");
  REQUIRE(cells.size() == 40);
  for (std::size_t row = 0; row < cells.size(); ++row) {
    std::string expected;
    for (int times = 0; times < 300; ++times) expected += row % 2 == 1 ? "é" : "猫";
    CHECK(cells[row] == expected + std::to_string(row));
  }
}

TEST_CASE("a cell of an .ods file with no text has its value") {
  const Deck deck = read_text(bytes_of("pandas_zeros.ods")).named.deck;
  CHECK_FALSE(broken_axiom(deck));
  CHECK(cell_of(deck) == Cell{4, 13, 13});
}

TEST_CASE("hidden sheets, charts and comments are skipped, and formulas give their values") {
  for (const char* file : {"hidden_sheet.ods", "hidden_sheet.xls"}) {
    CHECK(cells_in(file) == Texts{"acorn", "bell", "crab", "dice", "egg", "flag", "goat"});
  }
  for (const char* file : {"chart.xlsx", "chart.xls", "chart.ods"}) {
    CAPTURE(file);
    CHECK(cells_in(file) == Texts{"25%", "owl", "猫", "25%", "007", "14.03.2020", "owl", "007",
                                  "TRUE", "猫", "14.03.2020", "TRUE"});
  }
}

TEST_CASE("a formula with no saved value is refused") {
  CHECK_THROWS_WITH(read_text(bytes_of("formula_without_value.xlsx")),
                    ContainsSubstring("cell A3") && ContainsSubstring("no saved value"));
  CHECK_THROWS_WITH(read_text(bytes_of("formula_without_value.xls")),
                    ContainsSubstring("cell AB2") && ContainsSubstring("no saved value"));
}

TEST_CASE("a damaged .xls file is read or refused, with no other failure") {
  const std::string whole = bytes_of("chart.xls");
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 500; ++round) {
    std::string bytes =
        round % 10 == 0 ? whole.substr(0, 8 + random.below(std::ssize(whole))) : whole;
    for (int times = 0; times < 8; ++times)
      bytes[random.below(std::ssize(bytes))] = static_cast<char>(random.below(256));
    try {
      read_text(bytes);
    } catch (const Error& error) {
      CHECK_THAT(error.what(), ContainsSubstring("deck, line "));
      ++refused;
    }
  }
  CHECK(refused > 50);
}

}  // namespace
}  // namespace decksat::testing::files::sheets
