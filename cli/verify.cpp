#include "decksat/verify.hpp"
#include "cli/common_options.hpp"

namespace decksat::cli {
namespace {

Exit run_verify(const Arguments& arguments) {
  return show(arguments, api::verify(arguments.operands()[0], interruptible(arguments),
                                     {arguments.text("write-cnf"), arguments.has("regenerate")})
                             .output);
}

const Registration verify_command({
    .name = "verify",
    .summary = "Check a certificate, or every cell of a sweep",
    .details =
        "It trusts nothing but the question, which it shows with every condition: it checks the "
        "deck, or that the counts and the cases of a refutation cover the question, and then the "
        "proof of each case. Exits with 0 if verified, whatever the answer; 1 if rejected; 2 if "
        "unreadable or of a newer version; 3 if the answer rests on a cited result. A sweep is "
        "rejected if a cell is missing, contradictory or wrong, and only partly checked, with exit "
        "3, if a proof is not stored; its unknown and cited cells are counted apart. The program "
        "decksat-verify makes the same checks, and holds no solver.",
    .operands = {"DIR"},
    .options = {{"regenerate", "",
                 "search again for each proof that a sweep does not store, and check it"},
                {"write-cnf", "DIR",
                 "also write each rebuilt formula there, for an outside LRAT checker"},
                threads_option(),
                json_option()},
    .examples = {{"verify proof", "Check what 'solve --certificate proof' wrote."},
                 {"verify table", "Check what 'sweep --out table' wrote."}},
    .run = run_verify,
});

}  // namespace
}  // namespace decksat::cli
