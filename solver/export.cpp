#include "solver/export.hpp"

#include <format>

#include "encoder/deck/header.hpp"
#include "solver/counting/survey.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {

void require_exportable(double literals) {
  if (literals <= Cnf::most_literals) return;
  constexpr double greatest_in_full = 1e15;
  throw TooLarge(
      std::format("an exact formula would have about {} literals or more, past the limit of {}; "
                  "narrow the question",
                  literals < greatest_in_full ? with_commas(static_cast<std::int64_t>(literals))
                                              : std::format("{:.1e}", literals),
                  with_commas(Cnf::most_literals)));
}

std::string encode_question(const Question& question, bool break_symmetry, const Stop& stop) {
  validate(question);
  require_bounded(question, "encode");
  std::vector<Cell> cells;
  double literals = 0;
  const auto include = [&](Cell cell) {
    require_exportable(literals += estimate_literals(question, cell, true));
    cells.push_back(cell);
  };
  const Range sizes{1, Cnf::most_literals};
  const bool is_one_cell = question.order.single() && question.cards.single() &&
                           question.symbols.single() && sizes.contains(question.cards.low) &&
                           sizes.contains(question.symbols.low);
  if (is_one_cell) {
    include({static_cast<int>(question.order.low), static_cast<int>(question.cards.low),
             static_cast<int>(question.symbols.low)});
  } else {
    counting::Survey survey(question, counting::Rules::basic);
    while (const auto open = survey.next(stop)) include(open->cell);
    if (survey.passes_order_limit()) {
      throw TooLarge(
          std::format("the question reaches past order {}, the limit; bound -n", greatest_order));
    }
  }
  return to_dimacs(
      encode_cells(question, cells, break_symmetry, std::nullopt), question, break_symmetry,
      is_one_cell ? "the cell, from the axioms"
                  : std::format("the {} that counting leaves", counted(std::ssize(cells), "cell")));
}

}  // namespace decksat
