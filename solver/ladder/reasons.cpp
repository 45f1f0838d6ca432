#include "solver/ladder/reasons.hpp"

#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {

std::optional<std::string> what_is_left_open(const CountingStage& counting,
                                             const OpenCells& cells) {
  const CellAccount account = cells.account();
  if (account.out_of_reach) {
    const auto& [cell, limit] = *account.out_of_reach;
    return std::format(
        "No search applies to the cell {}: it is past the complete search's limit of {}, "
        "its formula is past the limit of {} literals, and {}.",
        to_string(cell), limit, with_commas(static_cast<std::int64_t>(most_search_literals)),
        why_finder_cannot_reach(cell));
  }
  if (counting.survey().has_skipped())
    throw InternalError("cells were skipped as out of reach, but each cell was within reach");
  if (account.refuted < account.cells)
    return "This shard's cases are refuted; those of other shards are not in the folder yet.";
  if (!counting.survey().passes_order_limit()) return std::nullopt;
  return std::format(
      "There is no such deck up to order {}, the limit; larger orders were not examined.",
      greatest_order);
}

Conclusion refutation(const CountingStage& counting, const OpenCells& cells,
                      const CheckedRefutation& checked) {
  const CellAccount account = cells.account();
  const std::string reasons = counting.survey().reasons();
  if (!account.first) return {Verdict::impossible, checked.evidence, reasons};
  return {
      Verdict::impossible, checked.evidence,
      std::format("Counting leaves {} open, and a complete search finds no deck there. The checker "
                  "accepted its proof, of {} (partial decks){}.{}{}",
                  account.cells == 1 ? to_string(*account.first) : counted(account.cells, "cell"),
                  counted(checked.cubes, "cube"),
                  checked.formulas == 0 ? "" : " and " + counted(checked.formulas, "LRAT proof"),
                  reasons.empty() ? "" : "\n", reasons)};
}

std::string describe_tries(const CountingStage& counting, bool tried_constructions,
                           const OpenCells& cells) {
  const CellAccount account = cells.account();
  std::string text = "Tried: counting";
  if (tried_constructions) text += "; the constructions";
  if (const std::string finder = cells.finder_tried(); !finder.empty()) text += "; " + finder;
  if (cells.formula_tries() > 0) text += "; one formula for a whole cell";
  if (cells.search_ticks() > 0) {
    text += "; a complete search, which refuted " + counted(account.cubes, "cube");
    if (const SearchedCell* const at = cells.current();
        at != nullptr && at->search->progress() > 0) {
      text += std::format(", {:.0f}% of the cases of {}", 100 * at->search->progress(),
                          to_string(at->open.cell));
    }
  }
  if (account.cells > 0) {
    text += std::format(". Still open: {}{}", counting.done() ? "" : "more than ",
                        counted(account.cells - account.refuted, "cell"));
  }
  return text + ".";
}

std::string progress_line(const OpenCells& cells) {
  if (cells.empty()) return "counting";
  const CellAccount account = cells.account();
  const std::string open = counted(account.cells - account.refuted, "cell");
  const SearchedCell* const at = cells.current();
  if (at == nullptr) return open + " open; looking for a deck";
  return std::format("{} open; {}: {:.1f}% of its cases, {} refuted", open,
                     to_string(at->open.cell), 100 * at->search->progress(),
                     counted(account.cubes, "cube"));
}

}  // namespace decksat
