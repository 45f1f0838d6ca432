#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "formats/names/names.hpp"
#include "formats/writing/deck_writer.hpp"
#include "tests/harness/decks.hpp"

namespace decksat::testing::files::commands {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

std::string as_text(const Deck& deck) {
  return write_deck(with_names(deck), DeckFormat::text);
}

TEST_CASE("eight shapes hold the paired deck of order 4") {
  const std::string name =
      GENERATE("titled.txt", "size_header.txt", "numbered_lists.txt", "labelled.txt",
               "spreadsheet.csv", "marks_matrix.csv", "bits_matrix.txt", "named_cards.json");
  CAPTURE(name);
  const Run checked = run("check --json " + sample_path(name));
  const json::object result = checked.object();
  CHECK(checked.exit == 0);
  CHECK(result.at("parameters") == to_json(Cell{4, 13, 13}));
  for (const char* key : {"valid", "symmetric", "paired", "maximal"}) CHECK(result.at(key) == true);
  CHECK(result.at("violations") == json::array());
  CHECK(result.at("automorphisms") == "5616");
  CHECK(run("isomorphic " + sample_path(name) + " " + sample_path("titled.txt")).exit == 0);
}

TEST_CASE("retail Dobble is valid, and gets its two missing cards") {
  const std::string retail = sample_path("retail_55.json");
  const json::object result = run("check --json " + retail).object();
  CHECK(result.at("parameters") == to_json(Cell{8, 55, 57}));
  CHECK(result.at("maximal") == false);
  CHECK(result.at("unaligned_pairs") == 56);
  CHECK(result.at("multiplicities") == json::parse(R"({"6":1,"7":14,"8":42})"));
  CHECK(result.at("card_types").as_array().size() == 2);
  const json::object completed = run("complete --json " + retail).object();
  const json::array& added = completed.at("added").as_array();
  CHECK(added.size() == 2);
  CHECK(std::ranges::count(added, result.at("addable")) == 1);
  CHECK(added.at(0).at(0).is_int64());
  CHECK(completed.at("optimal") == true);
  for (const std::string flag : {"", " --json", " --format latex"}) {
    const Run piped = shell("decksat complete " + retail + flag + " | decksat check - --json");
    CHECK(piped.object().at("paired") == true);
  }
}

TEST_CASE("the generator that works mod 4 breaks 32 pairs") {
  const Run checked = run("check --time-limit 0 " + sample_path("mod4_bug.txt"));
  CHECK(checked.exit == 1);
  CHECK_THAT(checked.out,
             StartsWith("invalid: broken; 32 pairs of cards share no symbol or several"));
  CHECK_THAT(checked.out,
             ContainsSubstring("card 1 (line 1) and card 9 (line 9) share 2 symbols: '1', '9'"));
  CHECK_THAT(checked.out, ContainsSubstring("and 6 more"));
  CHECK_THAT(checked.out, ContainsSubstring("modulo 4"));
  const json::object result =
      run("check --json --time-limit 0 " + sample_path("mod4_bug.txt")).object();
  CHECK(result.at("violations").as_array().size() == 32);
  CHECK(result.at("playable") == false);
  CHECK(run("complete " + sample_path("mod4_bug.txt")).exit == 1);
}

TEST_CASE("nothing mends the generator's deck of order 7") {
  const Run checked = run("check - --time-limit 60", as_text(modular_deck(6)));
  CHECK(checked.exit == 1);
  CHECK_THAT(checked.out, ContainsSubstring("no deck has exactly 43 cards of this size"));
}

TEST_CASE("what solve prints is read back") {
  for (const std::string flag : {"", " --json", " --format csv"}) {
    const Run piped = shell("decksat solve -n 8 --paired" + flag + " | decksat check - --json");
    CHECK(piped.object().at("parameters") == to_json(Cell{8, 57, 57}));
    CHECK(shell("decksat solve -n 3 -c 8" + flag + " | decksat check -").exit == 2);
  }
}

TEST_CASE("one edit mends the typo") {
  const std::string typo = sample_path("typo.csv");
  const Run checked = run("check " + typo);
  CHECK(checked.exit == 1);
  CHECK_THAT(checked.out,
             ContainsSubstring("1 edit mends it, and no fewer do:\n"
                               "  card 5 (line 5): replace 'ligth bulb' by 'light bulb'"));
  const NamedDeck right = read_text(sample_text("labelled.txt")).named;
  CHECK(read_text(run("check --repair " + typo).out).named == right);
  CHECK(run("check --repair --json " + typo).object().at("deck") == to_json(right));
  const ScratchFolder folder;
  CHECK(run("check --repair " + typo + " -o " + folder / "mended.csv").exit == 1);
  CHECK(contents(folder / "mended.csv") == write_deck(right, DeckFormat::csv));
}

TEST_CASE("lonely symbols are playable, and one card completes them") {
  const std::string lonely = sample_path("lonely_symbols.txt");
  const Run checked = run("check --json " + lonely);
  CHECK(checked.exit == 1);
  CHECK(checked.object().at("playable") == true);
  CHECK(checked.object().at("violation_counts") == json::object{{"lonely_symbol", 3}});
  CHECK_THAT(run("check " + lonely).out, ContainsSubstring("'U' is only on card 3 (line 3)"));
  CHECK(run("complete --json " + lonely).object().at("added") == json::parse(R"([["R","T","U"]])"));
  CHECK(run("complete -", "a b c\na d e\n").exit == 1);
  const ScratchFolder folder;
  CHECK(run("check --repair " + lonely + " -o " + folder / "none.txt").exit == 1);
  CHECK_FALSE(std::filesystem::exists(folder / "none.txt"));
}

TEST_CASE("check converts a deck, and keeps its report off stdout") {
  const Run converted = run("check - --format gap", "a b\na c\nb c\n");
  CHECK(converted.out == "deck := [\n  [\"a\", \"b\"],\n  [\"a\", \"c\"],\n  [\"b\", \"c\"]\n];\n");
  CHECK_THAT(converted.err, StartsWith("valid"));
  CHECK(run("check - --format gap --json", "a b\n").exit == 2);
}

TEST_CASE("an extra that runs out of time leaves the verdict standing") {
  const Run checked = run("check --json --time-limit 0 " + sample_path("retail_55.json"));
  CHECK(checked.exit == 0);
  CHECK(checked.object().at("maximal") == nullptr);
  CHECK(checked.object().at("automorphisms") == nullptr);
}

TEST_CASE("a file that cannot be read is an error for each command") {
  const std::string command = GENERATE("check -", "complete -", "triple -", "isomorphic - nowhere");
  const Run refused = run(command, "[[1,");
  CHECK(refused.exit == 2);
  CHECK(refused.out.empty());
  CHECK(refused.err == "decksat: standard input, line 1: the JSON is cut off\n");
}

TEST_CASE("isomorphic gives a mapping that carries one deck to the other") {
  const NamedDeck from = read_text(sample_text("labelled.txt")).named;
  Random random(8);
  const NamedDeck to = with_names(scrambled(modular_deck(3), random));
  const json::object result = run("isomorphic --json " + sample_path("labelled.txt") + " -",
                                  write_deck(to, DeckFormat::json))
                                  .object();
  std::map<std::string, Symbol> images;
  for (const json::value& pair : result.at("mapping").at("symbols").as_array()) {
    images[std::string(pair.at(0).as_string())] = static_cast<Symbol>(pair.at(1).as_int64());
  }
  REQUIRE(result.at("mapping").at("cards").as_array().size() == 13);
  for (const json::value& pair : result.at("mapping").at("cards").as_array()) {
    Card image;
    for (const Symbol symbol : from.deck.at(pair.at(0).as_int64() - 1)) {
      image.push_back(images.at(from.names[index(symbol)].text));
    }
    CHECK(std::ranges::is_permutation(image, to.deck.at(pair.at(1).as_int64() - 1)));
  }
  const Run different = run("isomorphic - " + sample_path("titled.txt"), as_text(pairs_deck(4)));
  CHECK(different.exit == 1);
  CHECK_THAT(different.out, StartsWith("not isomorphic"));
  CHECK(run("isomorphic --time-limit 0 - " + sample_path("titled.txt"), as_text(modular_deck(3)))
            .exit == 3);
}

TEST_CASE("triple lists three cards with a common symbol") {
  const std::string deck = "triple " + sample_path("labelled.txt");
  CHECK(run(deck + " 1..3,5 8 --json").object().at("triples") ==
        json::parse(R"([{"cards":[1,2,8],"symbol":"owl"},{"cards":[2,3,5],"symbol":"🐙"}])"));
  CHECK(run(deck + " --json").object().at("count") == 13 * 4);
  CHECK(run(deck + " 1 2 3").exit == 1);
  CHECK(run(deck + " --deal 9 --seed 1 --json").object().at("cards").as_array().size() == 9);
  for (const char* cards : {" 0", " 14", " 1 1", " two", " --deal 14"})
    CHECK(run(deck + cards).exit == 2);
}

}  // namespace
}  // namespace decksat::testing::files::commands
