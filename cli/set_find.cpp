#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/set_options.hpp"

namespace decksat::cli {
namespace {

Exit run_set_find(const Arguments& arguments) {
  const api::SetCards cards = read_layout(arguments);
  return show(arguments,
              api::set_find(cards, arguments.has("missing"), interruptible(arguments)).output);
}

const Registration set_find_command({
    .name = "set find",
    .topic = Topic::set,
    .summary = "List the sets among given cards",
    .details =
        "LAYOUT has a card on each line, as digits (0121, or 0 1 2 1, counted from 0 or from "
        "1) or as words of the shop game in any order (2 red striped ovals). CSV and JSON "
        "work too, and - is standard input. Exit 0 whether or not there is a set.",
    .operands = {"LAYOUT"},
    .options = {{"missing", "", "also list the other cards that would make a set"},
                {"options", "P", "options of each feature (default: 3, or what the digits need)",
                 'p'},
                {"features", "D", "features of a card (default: as in the file)", 'd'},
                {.name = "from",
                 .value = "DIGIT",
                 .help = "the digit of the first option (default: as the digits show, else 0)",
                 .choices = {"0", "1"}},
                charset_option(),
                time_limit_option(),
                json_option()},
    .examples = {{"set find table.txt --missing",
                  "the sets on the table, and the cards to hope for"}},
    .run = run_set_find,
});

}  // namespace
}  // namespace decksat::cli
