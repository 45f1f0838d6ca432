#include "tests/harness/harness.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <format>
#include <sstream>

#include "support/text.hpp"

namespace decksat::testing {

json::object Run::object() const {
  return parse_json_object(out, "stdout " + quote(out) + " with stderr " + quote(err));
}

std::vector<json::object> Run::objects() const {
  std::vector<json::object> lines;
  for (const std::string_view line : split(out, '\n')) {
    if (!line.empty()) lines.push_back(parse_json_object(line, quote(line)));
  }
  return lines;
}

std::string shell_word(std::string_view text) {
  return "'" + join(split(text, '\''), "'\\''") + "'";
}

Run shell(const std::string& line, std::string_view input) {
  const ScratchFolder folder;
  write_file(folder / "in", input);
  const std::string script = std::format("PATH={}:$PATH; cd {} && {{ {}\n}} <in >out 2>err",
                                         shell_word(Path(DECKSAT_PROGRAM).parent_path().string()),
                                         shell_word(folder.path().string()), line);
  const int status = std::system(script.c_str());  // NOLINT(bugprone-command-processor)
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents(folder / "out"),
          contents(folder / "err")};
}

Run run(const std::string& arguments, std::string_view input) {
  return shell("decksat " + arguments, input);
}

std::string data_path(std::string_view name) {
  return Path(DECKSAT_SOURCE_DIR) / "tests" / "data" / name;
}

std::string contents(const Path& file) {
  return read_file(file, 1'000'000'000);
}

std::vector<CensusRow> census() {
  std::istringstream table(contents(data_path("census.tsv")));
  std::string heading;
  std::getline(table, heading);
  std::vector<CensusRow> rows;
  for (CensusRow row; table >> row.cell.order >> row.cell.cards >> row.cell.symbols >>
                      row.classes >> row.maximal_classes;) {
    rows.push_back(row);
  }
  return rows;
}

}  // namespace decksat::testing
