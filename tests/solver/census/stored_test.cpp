// A census on disk: foreign and damaged parts, other splits, and the folders of version 1.
#include <catch2/generators/catch_generators.hpp>

#include "solver/census/stored/progress.hpp"
#include "support/resumable/locked_file.hpp"
#include "tests/harness/desk.hpp"

namespace decksat::census::stored_test {
namespace {

using Catch::Matchers::ContainsSubstring;

const std::string count_6 = "decksat enumerate -n 6 -c 12..14 --count ";
const std::string list_5 = "decksat enumerate -n 5 -c 9..11 --json ";
// The classes of a list, whichever of their decks it shows.
const std::string as_classes = R"( | sed 's/"deck":\[[][0-9,]*\]//' | sort)";

struct Stored : testing::Desk {
  void run_shards(const std::string& call, const std::string& out, int shards) const {
    for (int shard = 0; shard < shards; ++shard)
      must(std::format("{} --out {} --shard {}/{}", call, out, shard, shards));
  }
  // The fixtures were made by release 1.0.
  void copy_version_1(const std::string& name, const std::string& to = "d") const {
    must(std::format("cp -r {} {}", testing::shell_word(testing::data_path("census-1/" + name)),
                     to));
  }
  // Changes a shard's progress as a program would, with a new checksum.
  void rewrite(const std::string& file, const std::function<void(json::object&)>& change) const {
    json::object progress =
        without_checksum(parse_json_object(testing::contents(folder / file), file));
    change(progress);
    write_file(folder / file, json::serialize(with_checksum(progress)));
  }
  void give_other_split(const std::string& file) const {
    rewrite(file, [](json::object& progress) {
      for (json::value& cell : progress["cells"].as_array()) cell.as_object()["split"] = "other";
    });
  }
  // The call must print nothing, name the file and change nothing.
  void refuses(const std::string& call, const std::string& file, const std::string& cause) const {
    const std::string before = hash_of_folder("d");
    const testing::Run result = sh(call + "--out d");
    CHECK(result.exit == 2);
    CHECK(result.out.empty());
    CHECK_THAT(result.err, ContainsSubstring(file) && ContainsSubstring(cause));
    CHECK(hash_of_folder("d") == before);
  }
};

TEST_CASE_METHOD(Stored, "a part of another census is named and refused") {
  const auto [flags, cause] = GENERATE(table<std::string, std::string>({
      {"--maximal --shard 1/3", "another question (-n 6 -c 12..14 --maximal)"},
      {"--group-order 2.. --shard 1/3", "another --group-order"},
      {"--shard 1/2", "belongs to the shard '1/2'"},
      {"--shard 2/3", "belongs to the shard '2/3'"},
  }));
  run_shards(count_6, "d", 3);
  must(count_6 + "--out other " + flags + " && cp other/progress-*.json d/progress-1.json");
  refuses(count_6, "progress-1.json", cause);
  refuses(count_6 + "--shard 1/3 ", "progress-1.json", cause);
  CHECK(must("rm d/progress-1.json && " + count_6 + "--out d").out == "74\n");
}

TEST_CASE_METHOD(Stored, "an edited or damaged part is named and refused") {
  const auto [harm, file] = GENERATE(table<std::string, std::string>({
      {R"(sed -i 's/"count":1,/"count":2,/g' progress-0.json)", "progress-0.json"},
      {R"(sed -i 's/,"sha256":"[0-9a-f]*"//' progress-0.json)", "progress-0.json"},
      {R"(sed -i 's/"format":"decksat-census",//' progress-0.json)", "progress-0.json"},
      {"truncate -s 100 progress-0.json", "progress-0.json"},
      {"cp progress-0.json progress-1.json", "progress-1.json"},
      {"sed -i 1p decks-0.jsonl", "decks-0.jsonl"},
      {"sed -i '$p' decks-0.jsonl", "decks-0.jsonl"},
      {"sed -i 2d decks-0.jsonl", "decks-0.jsonl"},
      {"sed -i '1{h;d};2G' decks-0.jsonl", "decks-0.jsonl"},
      {R"(sed -i '1s/"automorphisms":"./"automorphisms":"7/' decks-0.jsonl)", "decks-0.jsonl"},
      {"rm decks-0.jsonl", "decks-0.jsonl"},
  }));
  CAPTURE(harm);
  must(list_5 + "--out d && cd d && " + harm);
  refuses(list_5, file, "cannot use");
  refuses(list_5 + "--count ", file, "cannot use");
}

TEST_CASE_METHOD(Stored, "a shard has one writer") {
  must(count_6 + "--out d --shard 0/2");
  const LockedFile running(folder / "d/lock-1", "");
  refuses(count_6, "progress-1.json", "already writing");
  must(count_6 + "--out d --shard 0/2");
}

TEST_CASE_METHOD(Stored, "cells that all shards have finished under another split stay") {
  run_shards(list_5, "d", 2);
  const std::string whole = must(list_5 + "--out d").out;
  give_other_split("d/progress-0.json");
  give_other_split("d/progress-1.json");
  const std::string before = hash_of_folder("d");
  const testing::Run again = must(list_5 + "--out d");
  CHECK(again.out == whole);
  CHECK(again.err.empty());
  CHECK(hash_of_folder("d") == before);
}

TEST_CASE_METHOD(Stored, "shards of two splits are never added up") {
  run_shards(list_5, "d", 2);
  const std::string whole = must(list_5 + as_classes).out;
  // Under that split, the first shard has the classes that are the second's under this one.
  must("cp d/progress-1.json d/progress-0.json && cp d/decks-1.jsonl d/decks-0.jsonl");
  rewrite("d/progress-0.json", [](json::object& progress) { progress["shard"] = "0/2"; });
  give_other_split("d/progress-0.json");
  const testing::Run again = must(list_5 + "--out d" + as_classes);
  CHECK(again.out == whole);
  CHECK_THAT(again.err, ContainsSubstring("progress-0.json' was made by a search that splits"));
  CHECK(must(list_5 + "--out d --count --time-limit 0").object().at("count") == 9);
}

TEST_CASE_METHOD(Stored, "a finished census of version 1 is read, and left as it is") {
  const auto [name, call] = GENERATE(table<std::string, std::string>(
      {{"counted", count_6}, {"shards", count_6}, {"decks", list_5 + "--count "}}));
  copy_version_1(name);
  const std::string before = hash_of_folder("d");
  CHECK(must(call + "--out d --time-limit 0").out == must(call).out);
  if (name == "decks")
    CHECK(must(list_5 + "--out d").out == must("cat d/decks-0.jsonl d/decks-1.jsonl").out);
  CHECK(hash_of_folder("d") == before);
}

TEST_CASE_METHOD(Stored, "an unfinished census of version 1 keeps its finished cells") {
  const std::string call = "decksat enumerate -n 6 -c 12 --json ";
  copy_version_1("unfinished");
  const std::string first_cell = must(R"(grep '"symbols":26' d/decks-0.jsonl)").out;
  CHECK(sh(call + "--out d --time-limit 0").exit == 3);
  const std::string list = must(call + "--out d").out;
  CHECK(list.starts_with(first_cell));
  CHECK(list == testing::contents(folder / "d/decks-0.jsonl"));
  CHECK(must(call + "--out d" + as_classes).out == must(call + as_classes).out);
  must(R"(grep '"version":2' d/census.json && grep '"split":"version 1' d/progress-0.json)");
}

TEST_CASE_METHOD(Stored, "shards of version 1 count once all of them are there") {
  copy_version_1("shards");
  must("mv d/progress-1.json late.json");
  const testing::Run again = must(count_6 + "--out d --shard 0/3");
  CHECK_THAT(again.err, ContainsSubstring("progress-0.json' was made by a search that splits"));
  SECTION("or else all are done again") {
    CHECK(must(count_6 + "--out d").out == "74\n");
  }
  SECTION("even if one has been done again in the meantime") {
    CHECK(must("mv late.json d/progress-1.json && " + count_6 + "--out d --time-limit 0").out ==
          "74\n");
  }
}

TEST_CASE_METHOD(Stored, "a wrong count of version 1 is named and refused") {
  const auto [name, harm, file, cause] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"shards", "cp ../other/progress-1.json .", "progress-1.json", "another census"},
          {"shards", "cp progress-0.json progress-1.json", "progress-0.json", "two counts"},
          {"shards", "cp progress-0.json progress-3.json", "progress-3.json", "only 3 shards"},
          {"shards", R"(sed -i 's/"count":1,/"count":2,/g' progress-2.json)", "progress-2.json",
           "not the sum"},
          // The cell and one of its groups, so that the sum is right.
          {"counted",
           R"(sed -i -E 's/"count":17,([^[]*\[[^,]*,"count":)/"count":117,\110/' progress-0.json)",
           "progress-0.json", "it has 17 decks, and not 117"},
          {"counted", R"(sed -i 's/"cells":.*/"cells":[]}/' progress-0.json)", "progress-0.json",
           "lacks the cell"},
          {"counted", R"(sed -i 's/"cards":14/"cards":15/g' progress-0.json)", "progress-0.json",
           "out of place"},
      }));
  CAPTURE(harm);
  copy_version_1(name);
  copy_version_1("maximal-shard", "other");
  must("cd d && " + harm);
  refuses(count_6, file, cause);
}

TEST_CASE_METHOD(Stored, "a large cell of version 1 counts only once a doubt is cleared up") {
  const std::string call = "decksat enumerate -n 7 -c 22 -l 40 --count ";
  copy_version_1("order-7");
  CHECK(must(call + "--out d --time-limit 0").out == "94\n");
  // With only maximal decks, the shard looks like one that was made with --maximal.
  must(
      R"(sed -i -E 's/"count":([0-9]+),"maximal":[0-9]+/"count":\1,"maximal":\1/g' d/progress-1.json)");
  fails(call + "--out d --time-limit 0", 3, "while the stored parts were checked");
  refuses(call, "progress-1.json", "others are maximal");
}

TEST_CASE_METHOD(Stored, "a part of version 1 that is broader than the question is refused") {
  copy_version_1("maximal-shard");
  copy_version_1("shards", "other");
  must("cp other/progress-0.json d");
  refuses(count_6 + "--maximal ", "progress-0.json", "this question excludes");
}

TEST_CASE_METHOD(Stored, "a part of version 1 has no place in a newer census") {
  run_shards(count_6, "d", 3);
  copy_version_1("shards", "other");
  must("cp other/progress-1.json d");
  refuses(count_6, "progress-1.json", "does not say which census");
}

TEST_CASE_METHOD(Stored, "a wrong line of version 1 is named and refused") {
  const std::string harm =
      GENERATE("1p", "$p", "2d", "1{h;d};$G", "1h;2g", R"(s/"maximal":true/"maximal":null/)",
               R"(1s/"automorphisms":"./"automorphisms":"7/)", R"(1s/\[0,1,2/[0,1,1/)");
  CAPTURE(harm);
  copy_version_1("decks");
  must("sed -i " + testing::shell_word(harm) + " d/decks-1.jsonl");
  refuses(list_5, "decks-1.jsonl", "cannot use");
  refuses(list_5 + "--count ", "decks-1.jsonl", "cannot use");
}

}  // namespace
}  // namespace decksat::census::stored_test
