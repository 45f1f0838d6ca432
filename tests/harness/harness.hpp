#pragma once

#include <string>
#include <vector>

#include "instances/deck.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/temporary_folder.hpp"

namespace decksat::testing {

// Gives its paths as text, for lines of sh.
class ScratchFolder {
 public:
  const Path& path() const { return folder_.path(); }
  std::string operator/(std::string_view name) const { return folder_ / name; }

 private:
  TemporaryFolder folder_;
};

struct Run {
  int exit = 0;
  std::string out;
  std::string err;

  // The one JSON object on stdout.
  json::object object() const;
  // One JSON object for each line of stdout.
  std::vector<json::object> objects() const;
};

// Runs a line of sh, in which `decksat` is the program under test.
Run shell(const std::string& line, std::string_view input = {});
// Runs decksat with arguments as they would be typed.
Run run(const std::string& arguments, std::string_view input = {});
// One word for sh.
std::string shell_word(std::string_view text);

// A file under tests/data.
std::string data_path(std::string_view name);
std::string contents(const Path& file);

// A row of tests/data/census.tsv, which was counted without a SAT solver.
struct CensusRow {
  Cell cell;
  int classes = 0;
  int maximal_classes = 0;
};
std::vector<CensusRow> census();

}  // namespace decksat::testing
