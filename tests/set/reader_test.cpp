#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "set/formats/layout_reader.hpp"
#include "set/formats/shop_words.hpp"
#include "tests/set/brute_force.hpp"

namespace decksat::set_game {
namespace {

TEST_CASE("every way of writing the same three cards reads the same") {
  const std::string text = GENERATE(
      as<std::string>{}, "0121\n1200\n2012\n", "0 1 2 1\r\n1 2 0 0\r\n2 0 1 2",
      "1232\n2311\n3123\n", "0121 1200 2012", "0121, 1200,\n2012",
      "\xEF\xBB\xBF"
      "0;1;2;1\n1;2;0;0\n;;;\n2;0;1;2\n",
      "My table\n\nf1,f2,f3,f4\n0,1,2,1\n1,2,0,0\n2,0,1,2\n",
      "id,Feature 1,Feature 2,Feature 3,Feature 4\n1,0,1,2,1\n2,1,2,0,0\n3,2,0,1,2\n",
      ",a,b,c,d\n0,0.0,1.0,2.0,1.0\n1,1.0,2.0,0.0,0.0\n2,2.0,0.0,1.0,2.0\n",
      "card\n\"0121\"\n\"1200\"\n\"2012\"\n", "# dealt today\n0121 # first\n1200\n2012\n",
      "Card 1: 0121\nCard 2: 1200\nCard 3: 2012\n", "[0, 1, 2, 1]\n[1, 2, 0, 0]\n[2, 0, 1, 2]\n",
      "```json\n[[0.0,1,2,1],[1,2,0,0],[2,0,1,2]]\n```", "[[0,1,2,1],[1,2,0,0],[2,0,1,2]]",
      R"({"cards": ["0121", "1200", "2012"]})",
      R"([{"a":0,"b":1,"c":2,"d":1},{"d":0,"c":0,"b":2,"a":1},{"a":2,"b":0,"c":1,"d":2}])",
      "1 green open diamond\n2 purple solid ovals\n3 red striped squiggles\n",
      "Diamond EMPTY green One\ntwo filled purple oval, red 3 squiggles striped\n",
      "number,colour,shading,shape\n1,green,open,diamond\n2,purple,solid,oval\n3,red,striped,wave",
      "- one-green-open-diamond\n- 2 purple solid ovals.\n- 3\u00A0red striped squiggles");
  CAPTURE(text);
  const LayoutFile file = parse_layout(text, "table");
  CHECK(file.game == shop_game);
  CHECK(file.cards == Layout{{0, 1, 2, 1}, {1, 2, 0, 0}, {2, 0, 1, 2}});
}

TEST_CASE("a bad layout is refused with its place and the cause") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"0121\n\n1200\n0121\n", "line 4: the card '0121' is repeated from line 1"},
      {"1 red solid oval\nOVAL solid one red", "line 2: the card '1 red solid oval' is repeated"},
      {"2 rde solid ovals\n1 red solid oval",
       "line 1: 'rde' is no word of the shop game; did you mean 'red'?"},
      {"1 red solid oval\n4 red solid ovals", "line 2: a card shows 1, 2 or 3 shapes"},
      {"1 red green oval", "line 1: 'green' gives the card a second colour"},
      {"1 red oval", "line 1: the card has no shading"},
      {"O121\n1200", "line 1: 'o121' is neither digits"},
      {"0 1 -2 1\n1 2 0 0", "line 1: '-2' is neither digits"},
      {"0121\n120", "line 2: the card has 3 features, but line 1 has 4"},
      {"0 11 2", "give the number of options with -p"},
      {"[[0,1],[0,1]]", "card 2: the card '01' is repeated from card 1"},
      {"[[0,1],[0,", "the JSON is cut off"},
      {R"({"answer":"impossible"})", "has no array of cards"},
      {"0,\"1", "line 1: a quotation mark is not closed"},
      {"0,1\n#N/A,2", "line 2"},
      {"", "holds no cards"},
  }));
  CHECK_THROWS_WITH(parse_layout(text, "table"), Catch::Matchers::ContainsSubstring(message));
}

TEST_CASE("the game and the first digit come from the digits, unless they are given") {
  CHECK(parse_layout("03\n12", "table").game == Game{4, 2});
  CHECK(parse_layout("14\n22", "table").cards == Layout{{0, 3}, {1, 1}});
  CHECK(parse_layout("11\n22", "table").cards == Layout{{1, 1}, {2, 2}});
  CHECK(parse_layout("11\n22", "table").notes.size() == 1);
  CHECK(parse_layout("11\n22", "table", {.first = 1}).cards == Layout{{0, 0}, {1, 1}});
  CHECK(parse_layout("13\n22", "table", {.options = 4}).cards == Layout{{1, 3}, {2, 2}});
  CHECK(parse_layout("# -p 5 -d 2\n13\n22", "table").game == Game{5, 2});
  CHECK(parse_layout("10 11\n0 1", "table", {.options = 12}).cards == Layout{{10, 11}, {0, 1}});
  CHECK_THROWS_WITH(parse_layout("01\n03", "table", {.options = 3}),
                    "table, line 2: 3 is none of the 3 options, 0 to 2");
}

TEST_CASE("every card of the shop game reads back from its words") {
  std::string text;
  for (const Card& card : brute_force::all_cards(shop_game)) text += to_words(card) + "\n";
  CHECK(parse_layout(text, "table").cards == brute_force::all_cards(shop_game));
}

}  // namespace
}  // namespace decksat::set_game
