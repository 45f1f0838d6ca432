#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "set/formats/layout_reader.hpp"
#include "set/formats/shop_words.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "tests/set/brute_force.hpp"
#include "tests/set/written_layouts.hpp"

namespace decksat::set_game {
namespace {

using written_layouts::random_layout;
using written_layouts::WrittenLayout;
using Sets = std::vector<std::vector<int>>;

// As places in the layout, in dictionary order.
Sets sets_by_definition(Game game, const Layout& cards, const std::vector<int>& chosen = {}) {
  Sets sets;
  if (std::ssize(chosen) < game.options) {
    for (int next = chosen.empty() ? 0 : chosen.back() + 1; next < std::ssize(cards); ++next) {
      std::vector<int> more = chosen;
      more.push_back(next);
      std::ranges::move(sets_by_definition(game, cards, more), std::back_inserter(sets));
    }
    return sets;
  }
  for (int feature = 0; feature < game.features; ++feature) {
    std::set<int> options;
    for (const int place : chosen) options.insert(cards[place][feature]);
    if (options.size() != 1 && options.size() != chosen.size()) return {};
  }
  return {chosen};
}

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
      "Puzzle of 14 March\n0121\n1200\n2012\n",
      "Dealt 3 cards\n1 green open diamond\n2 purple solid ovals\n3 red striped waves\n\nTotal: 3 "
      "cards",
      "Dealt 12 cards\n0121\n1 2 0 0\n2012", "0 1 2 1   1 2 0 0\n2 0 1 2",
      "(0,1,2,1) (1,2,0,0) (2,0,1,2)", "card,note\n0121,good\n1200,nice\n2012,best",
      "a,b,c,d,Comments\n0,1,2,1,ok\n1,2,0,0,ok\n2,0,1,2,torn",
      "a,b,c,d,Remarks\n0,1,2,1,ok\n1,2,0,0,ok\n2,0,1,2,torn",
      "Karte 1\t0121\nKarte 2\t1200\nKarte 3\t2012", R"(["0121", "1200", "2012"])",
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
      {"1 red green oval", "line 1: 'red' and 'green' would be options of one feature"},
      {"1 red oval\n2 red solid ovals", "line 1: the card has 3 features, but others have 4"},
      {"0 1 2 1 1 2 0 0", "a card of 8 features; if it is, give -d 8"},
      {"0 1 2 1, 1 2 0, 2 0 1 2", "line 1: the card has 3 features"},
      {"1 0 0 0\n2 0 0 0\n3 0 0 0", "line 3: 3 is none of the 3 options"},
      {"1 0 0\n2 1 1\n3 2 2\n4 0 1", "give the number of options with -p"},
      {"0000\n1111\n2222\n0121\n0131", "line 5: 3 is none of the 3 options"},
      {"1 rot\n2 grün\n3 lila\n1 blau\n2 rot", "a feature has more than 3 options"},
      {"1 rot\n2 grün\n3 grün\n1 gürn", "line 4: 'grün' and 'gürn' may be one option"},
      {"a1 b1 c1\nb2 a1 c2\nc3 b3 a1\nb4 a1 c4", "line"},
      {"rot voll oval\nrot leer raute\nlila rot welle", "the cards do not show the feature of"},
      {"1 acca\n2 bccb\n3 bbac", "give -d 2"},
      {"Stern blau xyz\nOval rot voll\nOval lila leer\nRaute rot leer",
       "line 1: this shares no option"},
      {"3 prple sold ovls\n1 red open oval\n2 red open ovals", "line 1"},
      {"1 red open oval\n2 red open ovals\n\n3 pur", "line 4"},
      {",,Monday\n00,11,22\n01,12,1", "line 3"},
      {"O121\n1200", "line 1: 'O' and '1' are not of one feature"},
      {"0 1 -2 1\n1 2 0 0", "line 1: '-2' and '0' are not of one feature"},
      {"0121\n1200\n120", "line 3: the card has 3 features, but others have 4"},
      {"1 red open oval x\n2 red open ovals y", "line 1"},
      {"121\n1200\n1201", "line 1: the card has 3 features, but others have 4"},
      {"OneRedOval\nTwoSolidPills\nThreeGreenWaves", "give -d 1"},
      {"0000\n0001\n0010\n0011\n0100\n0101\n2212 my favourite", "line 7"},
      {"0121\n120", "line 2: the card has 3 features"},
      {"0 11 2", "give the number of options with -p"},
      {"[[0,1],[0,1]]", "card 2: the card '01' is repeated from card 1"},
      {"[[0,1],[0,", "the JSON is cut off"},
      {R"({"answer":"impossible"})", "has no array of cards"},
      {"0,\"1", "line 1: a quotation mark is not closed"},
      {"0121\n#REF!\n1200\n2012", "line 2"},
      {"4BCX\n1RSO\n2GTD\n3POS\n1GOO", "line 1"},
      {"blau bunt Stern\nrot voll Oval\ngrün leer Raute\nlila halb Welle\nrot leer Oval", "line 1"},
      {"a,b,c,d", "give -d 4"},
      {"a,b,c,d,State\n0,0,0,0,ok\n1,1,1,1,ok\n2,2,2,2,torn", "line 2: 'ok' may be a note"},
      {"0 1 2 3 ok\n1 0 3 0 ok\n2 2 0 1 ok\n3 3 1 2 ok", "line 1: 'ok' may be a note"},
      {"new 0 0 0\nold 1 1 1\nold 2 2 2\nnew 0 1 2", "line 1: 'new' may be a note"},
      {R"([{"a":0,"b":0,"state":"ok"},{"a":1,"b":1,"state":"torn"}])", "'ok' may be a note"},
      {"id,a,b,c,d\n1,1,red,open,oval x\n2,2,red,open,oval\n3,3,red,open,oval",
       "line 2: the card has 5"},
      {"0,1\n#N/A,2", "line 2"},
      {"", "holds no cards"},
  }));
  CAPTURE(text);
  CHECK_THROWS_WITH(parse_layout(text, "table"), Catch::Matchers::ContainsSubstring(message));
}

TEST_CASE("the game and the first digit come from the digits, unless they are given") {
  CHECK(parse_layout("03\n12", "table").game == Game{4, 2});
  CHECK(parse_layout("14\n22", "table").cards == Layout{{0, 3}, {1, 1}});
  CHECK(parse_layout("11\n22", "table").cards == Layout{{1, 1}, {2, 2}});
  CHECK(parse_layout("11\n22", "table").notes.empty());
  CHECK(parse_layout("11\n22", "table", {.first = 1}).cards == Layout{{0, 0}, {1, 1}});
  CHECK(parse_layout("13\n22", "table", {.options = 4}).cards == Layout{{1, 3}, {2, 2}});
  CHECK(parse_layout("000A\n111B\n222C", "table").game == shop_game);
  CHECK(parse_layout("0 0 big\n1 1 small", "table", {.features = 3}).game == Game{3, 3});
  CHECK(parse_layout("# -p 5 -d 2\n13\n22", "table").game == Game{5, 2});
  CHECK(parse_layout("10 11\n0 1", "table", {.options = 12}).cards == Layout{{10, 11}, {0, 1}});
  CHECK_THROWS_WITH(parse_layout("01\n03", "table", {.options = 3}),
                    "table, line 2: 3 is none of the 3 options, 0 to 2");
}

TEST_CASE("features are found in any language, and answers keep the file's words") {
  const auto [text, first_card, places] = GENERATE(table<std::string, std::string, Sets>({
      {"1 1 0 1, 0 0 0 2, 1 2 2 2, 2 1 2 2, 0 1 1 0, 0 2 1 2", "1101", {{0, 3, 4}}},
      {"3GSS 1POO 2POD\n3RSO 3PTD 2GSO\n3RSD 3RTO 1PSS", "3GSS", {{1, 5, 7}, {5, 6, 8}}},
      {"three_red_solid_wave\ntwo_red_open_diamond\none_red_striped_oval",
       "3 red solid squiggles",
       {{0, 1, 2}}},
      {"3 red solid capsules\n1 red solid capsule\n2 red solid capsules\n1 red open diamond",
       "3 red solid capsule",
       {{0, 1, 2}}},
      {"Dealt 3 cards:\n1 red open oval\n2 red open ovals\n3 red open ovals\n\nThat is all",
       "1 red open oval",
       {{0, 1, 2}}},
      {"Anzahl;Farbe;Form\n1;rot;Raute\n2;rote;Rauten\n3;rote;Rauten\n3;lila;Wellen\n2;grün;Oval",
       "1 rot Raute",
       {{0, 1, 2}, {0, 3, 4}}},
      {"1 rouge ovale\novale 2 rouge\nrouge ovale 3\nvert 3 ovale", "1 rouge ovale", {{0, 1, 2}}},
      {"dark red,big dot\ndark blue,big dot\nlight red,big dot\nlight red,small star",
       "dark red big dot",
       {{0, 1, 2}}},
      {"一、赤、楕円\n二、赤、楕円\n三、赤、楕円\n三、緑、波", "一 赤 楕円", {{0, 1, 2}}},
      {"🔴🔺\n🟢🔺\n🟣🔺\n🟣🔷", "🔴🔺", {{0, 1, 2}}},
      {"Nr,a,b\n1,0,0\n2,1,1\n3,2,2\n4,0,1\n5,1,0\n6,0,2", "00", {{0, 1, 2}, {0, 3, 5}, {2, 3, 4}}},
      {",,Monday\n00,11,22\n01,12,10", "00", {{0, 1, 2}, {1, 4, 5}, {2, 3, 5}}},
      {"1RS~\n2GT~\n3PO^\n1GO^", "1RS~", {}},
      {"00 11 22 33", "00", {{0, 1, 2, 3}}},
  }));
  CAPTURE(text);
  const LayoutFile file = parse_layout(text, "table");
  CHECK(to_text(file.cards[0], file.notation) == first_card);
  CHECK(sets_by_definition(file.game, file.cards) == places);
}

TEST_CASE("a layout in any spelling gives its sets or a refusal, and mostly its sets") {
  Random random(19);
  int read = 0;
  constexpr int layouts = 600;
  for (int turn = 0; turn < layouts; ++turn) {
    const auto [game, cards, text, hints] = random_layout(random);
    CAPTURE(text, hints.options);
    LayoutFile file;
    try {
      file = parse_layout(text, "table", hints);
    } catch (const Error&) {
      continue;
    }
    ++read;
    REQUIRE(file.cards.size() == cards.size());
    REQUIRE(sets_by_definition(file.game, file.cards) == sets_by_definition(game, cards));
  }
  CHECK(read > layouts * 4 / 5);
}

TEST_CASE("a card that has lost an option is never dropped") {
  Random random(20);
  for (int turn = 0; turn < 400; ++turn) {
    const WrittenLayout layout = random_layout(random, written_layouts::Damage::lost_option);
    CAPTURE(layout.text);
    REQUIRE_THROWS_AS(parse_layout(layout.text, "table", layout.hints), Error);
  }
}

TEST_CASE("a card with a wrong word is never dropped") {
  Random random(21);
  for (int turn = 0; turn < 1000; ++turn) {
    const WrittenLayout layout = random_layout(random, written_layouts::Damage::wrong_word);
    CAPTURE(layout.text);
    LayoutFile file;
    try {
      file = parse_layout(layout.text, "table", layout.hints);
    } catch (const Error&) {
      continue;
    }
    // The word may be an option that no other card shows.
    REQUIRE(file.cards.size() == layout.cards.size());
  }
}

TEST_CASE("every card of a game of three to five options reads back from its words") {
  const Game game{GENERATE(3, 4, 5), 4};
  std::string text;
  for (const Card& card : brute_force::all_cards(game)) text += to_words(card) + "\n";
  const LayoutFile file = parse_layout(text, "table");
  CHECK(file.game == game);
  CHECK(file.cards == brute_force::all_cards(game));
}

TEST_CASE("any cards of four options read back from their words, in any order") {
  Random random(1);
  Layout all = brute_force::all_cards({4, 4});
  for (int round = 0; round < 200; ++round) {
    random.shuffle(all);
    const Layout cards(all.begin(), all.begin() + 2 + random.below(30));
    std::string text;
    for (const Card& card : cards) {
      const std::string spelled = to_words(card);
      std::vector<std::string_view> words = split(spelled, ' ');
      if (round % 2 == 0) random.shuffle(words);
      text += join(words, " ") + "\n";
    }
    CAPTURE(text);
    REQUIRE(parse_layout(text, "table", {.options = 4}).cards == cards);
    if (cards.size() >= 16) REQUIRE(parse_layout(text, "table").cards == cards);
  }
}

TEST_CASE("a word of the fourth option makes no fourth option by itself") {
  const std::string blue_for_purple = "1 red solid bow\n2 green solid bows\n3 blue solid bows\n";
  CHECK(parse_layout(blue_for_purple, "table").game == shop_game);
  CHECK_THROWS_WITH(parse_layout(blue_for_purple + "4 red open ovals\n", "table"),
                    Catch::Matchers::ContainsSubstring("with -p"));
}

}  // namespace
}  // namespace decksat::set_game
