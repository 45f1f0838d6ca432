#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "tests/harness/harness.hpp"

namespace decksat::testing::designs {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("check gives the orbits, and says whether a deck is resolvable") {
  const auto [name, card_orbits, symbol_orbits, resolvable] =
      GENERATE(table<std::string, std::size_t, std::size_t, bool>({{"plane 3", 1, 1, false},
                                                                   {"affine 2 5", 1, 1, true},
                                                                   {"pairs 5", 1, 1, true},
                                                                   {"pairs 4", 1, 1, false},
                                                                   {"projective 3 2", 1, 1, true},
                                                                   {"unital 3", 1, 1, true},
                                                                   {"blocks 4 2", 1, 2, true},
                                                                   {"grid 7", 1, 2, false}}));
  CAPTURE(name);
  const json::object report = run("construct " + name + " | decksat check - --json").object();
  CHECK(report.at("orbits").at("cards").as_array().size() == card_orbits);
  CHECK(report.at("orbits").at("symbols").as_array().size() == symbol_orbits);
  CHECK(report.at("resolvable") == resolvable);
}

TEST_CASE("enumerate keeps the groups of some orders, and writes a format") {
  CHECK(run("enumerate -n 5 -c 9 -l 18 --count --group-order 10..").out == "2\n");
  CHECK(run("enumerate -n 5 -c 9 -l 18 --count --group-order 9 --limit 1").exit == 0);
  CHECK(run("enumerate -n 5 -c 9 -l 18 --format graph6 | wc -l").out == "3\n");
  CHECK(run("enumerate -n 3 --count --format csv").exit == 2);
}

TEST_CASE("a deck is written for DESIGN and for nauty") {
  CHECK_THAT(run("construct pairs 2 --format gap-design").out,
             ContainsSubstring("BlockDesign(3, [\n  [1, 2],\n  [1, 3],\n  [2, 3]\n]);"));
  CHECK(run("construct pairs 3 --format gap-design | decksat check -").exit == 0);
  CHECK(run("check -", "import numpy as np\nd = np.array([[1, 2],\n[1, 3], [2, 3]])\n").exit == 0);
  CHECK(run("check -", "import a\nimport b\na b\n").exit == 0);
  CHECK(run("construct pairs 2 --format graph6").out == "EEh_\n");
}

TEST_CASE("with --dual it reads and writes lists of blocks") {
  const std::string blocks = "1 2\n1 3\n1 4\n2 3\n2 4\n3 4\n";
  CHECK(run("construct pairs 3 --dual | sort").out == blocks);
  CHECK(cell_from_json(object_at(run("check - --dual --json", blocks).object(), "parameters")) ==
        Cell{3, 4, 6});
  CHECK(run("check - --dual --format text", blocks).out == blocks);
  CHECK(run("check - --dual --transpose --from 1", blocks).out == "1 2 3\n1 4 5\n2 4 6\n3 5 6\n");
  CHECK(run("check -", blocks).exit == 1);
  CHECK(run("check - --dual", "1 2\n1 3\n1 4\n2 3\n2 4\n3 3\n").exit == 1);
  CHECK(run("solve -n 7 -c 15 -l 35 --dual | decksat check - --dual").exit == 0);
}

TEST_CASE("fill takes a deck with a parallel class, or cards that do not all meet") {
  const ScratchFolder folder;
  const auto fill = [&](const std::string& cards, const std::string& filling) {
    write_file(folder / "filling", run("construct " + filling + " --format text").out);
    return run(
        "construct fill - " + (filling.empty() ? "" : shell_word(folder / "filling")) + " --json",
        cards);
  };
  const auto cell = [](const Run& result) {
    return cell_from_json(result.object().at("parameters").as_object());
  };
  const std::string net = "a b c\nd e f\ng h i\na d g\nb e h\nc f i\n";
  const std::string affine = run("construct affine 2 7 --format text").out;
  CHECK(cell(fill(affine, "plane 3")) == Cell{10, 49, 98});
  CHECK(cell(fill(net, "pairs 2")) == Cell{5, 6, 15});
  CHECK(cell(fill(net, "")) == Cell{5, 6, 15});
  CHECK_THAT(fill(affine, "pairs 2").err, ContainsSubstring("no parallel class"));
  CHECK_THAT(fill(affine, "").err, ContainsSubstring("a filling is needed"));
  CHECK_THAT(fill(net, "plane 3").err, ContainsSubstring("the filling needs 6"));
  CHECK(fill("a b\nb c\nc d\n", "").exit == 2);
}

}  // namespace decksat::testing::designs
