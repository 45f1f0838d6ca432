#include "decksat/verify.hpp"
#include "cli/common_options.hpp"

namespace decksat::cli {
namespace {

Exit run_verify(const Arguments& arguments) {
  return show(arguments, api::verify(arguments.operands()[0], interruptible(arguments),
                                     arguments.text("write-cnf"))
                             .output);
}

const Registration verify_command({
    .name = "verify",
    .summary = "Check a certificate, or every cell of a sweep",
    .details =
        "It trusts nothing but the question: it checks the deck, redoes the counting, or rebuilds "
        "each formula and checks its proof and that the cases cover the question. Exits with 0 if "
        "verified, whatever the answer; 1 if rejected; 2 if unreadable or of a newer version; 3 if "
        "the answer rests on a cited result. A sweep is rejected if a cell is missing, "
        "contradictory or wrong; its unknown and cited cells, and those whose proof is not stored, "
        "are counted apart.",
    .operands = {"DIR"},
    .options = {{"write-cnf", "DIR",
                 "also write each rebuilt formula there, for an outside LRAT checker"},
                threads_option(),
                json_option()},
    .examples = {{"verify proof", "Check what 'solve --certificate proof' wrote."},
                 {"verify table", "Check what 'sweep --out table' wrote."}},
    .run = run_verify,
});

}  // namespace
}  // namespace decksat::cli
