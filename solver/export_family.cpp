#include "solver/export_family.hpp"

#include <array>
#include <format>

#include "decoder/format2/refutation.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

constexpr std::size_t most_family_cells = 10'000;

std::vector<Cell> family_cells(const Question& question) {
  std::vector<Cell> cells;
  const Range orders = question.order & Range{2, greatest_order};
  for (auto n = static_cast<int>(orders.low); n <= orders.high; ++n) {
    const Range cards = question.cards & Range{n + 1, std::min(delta(n), question.symbols.high)};
    for (std::int64_t c = cards.low; c <= cards.high; ++c) {
      const Range symbols = question.symbols & Range{c, c * n / 2};
      for (std::int64_t l = symbols.low; l <= symbols.high; ++l) {
        const Cell cell{n, static_cast<int>(c), static_cast<int>(l)};
        if (question.admits(cell)) cells.push_back(cell);
        if (cells.size() <= most_family_cells) continue;
        throw TooLarge(std::format("--each: the range has more than {}; narrow -n, -c or -l",
                                   counted(most_family_cells, "cell")));
      }
    }
  }
  return cells;
}

json::object export_cell(const Question& question, Cell cell, const ExportStyle& style,
                         const Path& folder, const Stop& stop) {
  constexpr std::array<std::string_view, 4> extensions{"cnf", "opb", "qdimacs", "icnf"};
  json::object line{{"parameters", to_json(cell)}, {"file", nullptr}};
  try {
    const ExportedFormula formula = export_formula(question, style, stop);
    const std::string name = std::format("{}.{}", format2::cell_name(cell),
                                         extensions.at(static_cast<std::size_t>(style.syntax)));
    write_file(folder / name, formula.text);
    line["file"] = name;
    line["variables"] = formula.variables;
    line["clauses"] = formula.clauses;
    line["bytes"] = formula.text.size();
  } catch (const TooLarge& limit) {
    line["too_large"] = limit.what();
  }
  return line;
}

}  // namespace

std::int64_t export_family(const Question& question, const ExportStyle& style, const Path& folder,
                           double seconds, const Effort& effort) {
  validate(question);
  require_bounded(question, "encode");
  const std::vector<Cell> cells = family_cells(question);
  create_folders(folder);
  if (!std::filesystem::is_empty(folder))
    throw Error(std::format("{} is not empty; name a new or empty folder", quote(folder.string())));
  std::string index;
  std::int64_t files = 0;
  try {
    for (const Cell cell : cells) {
      effort.stop.check();
      effort.progress(std::format("{}: {} of {} written", to_string(cell), files, cells.size()));
      json::object line = export_cell(question.at(cell), cell, style, folder, effort.stop);
      const json::object answer = to_json(static_cast<Conclusion>(
          solve(question.at(cell), Method::automatic,
                {.threads = effort.threads, .stop = effort.stop.after(seconds)})));
      for (const std::string_view key : {"answer", "evidence"}) line[key] = answer.at(key);
      if (!line.at("file").is_null()) ++files;
      index += json::serialize(line) + "\n";
    }
  } catch (const Stopped&) {
    write_file(folder / family_index_name, index);
    throw;
  }
  write_file(folder / family_index_name, index);
  return files;
}

}  // namespace decksat
