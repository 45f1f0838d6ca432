#include <format>

#include "cli/common_options.hpp"
#include "cli/sweep_options.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli {
namespace {

Exit run_sweep_command(const Arguments& arguments) {
  const api::Question question = read_question(arguments);
  api::Sweeping sweeping = read_sweeping(arguments);
  const std::vector<std::string>& operands = arguments.operands();
  if (const auto first = arguments.text("decks")) {
    sweeping.decks.emplace_back(*first);
    sweeping.decks.insert(sweeping.decks.end(), operands.begin(), operands.end());
  } else if (!operands.empty()) {
    throw Error(
        std::format("sweep does not expect {}; name its folder with --out, and decks with --decks",
                    api::quote(operands.front())));
  }
  return show(arguments, api::sweep(question, sweeping, read_cell_options(arguments)).output);
}

const Registration sweep_command({
    .name = "sweep",
    .topic = Topic::tables,
    .summary = "Answer the question for every cell of a table, with certificates",
    .details =
        "The cells are those with n+1 <= c <= n^2-n+1 and c <= l <= cn/2 in the question's "
        "ranges. Easy cells go first, and the others get growing budgets, without end unless "
        "there is a --time-limit. Running it again resumes: settled cells are kept, and unknown "
        "ones are tried again under a larger limit, another seed or another method. Shards merge "
        "by copying their files into one folder. Exit 0 if every cell is settled, else 3.",
    .operands = {"[DECK...]"},
    .options = question_options() + sweep_options() +
               Options{method_option(),
                       {"estimate", "S",
                        "sample each cell left unknown for up to S seconds, and record the "
                        "core-hours that refuting it would take"},
                       {"decks", "DECK",
                        "start from known decks: one or more files, folders of them, or sweeps"}},
    .examples = {{"sweep -n 2..5 --out table", "which decks exist, up to order 5"},
                 {"sweep -n 5 --maximal --time-limit 10 --shard 0/2 --out maximal",
                  "one half of the table of maximal decks"}},
    .run = run_sweep_command,
});

}  // namespace
}  // namespace decksat::cli
