#include <format>

#include "cli/arguments.hpp"
#include "cli/manual/completions.hpp"
#include "cli/manual/man_page.hpp"
#include "cli/terminal.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli {
namespace {

std::string completions_for(const std::string& shell) {
  if (shell == "bash") return bash_completions();
  if (shell == "zsh") return zsh_completions();
  if (shell == "fish") return fish_completions();
  throw Error(
      std::format("there are completions for bash, zsh and fish, not {}", api::quote(shell)));
}

const Registration completions_command({
    .name = "completions",
    .topic = Topic::installing,
    .summary = "Print the completions for a shell",
    .details = "'cmake --install' puts them where each shell looks.",
    .operands = {"bash|zsh|fish"},
    .examples = {{"completions bash > decksat.bash", "then 'source decksat.bash'"}},
    .run =
        [](const Arguments& arguments) {
          print(completions_for(arguments.operands().front()));
          return Exit::yes;
        },
});

const Registration man_command({
    .name = "man",
    .topic = Topic::installing,
    .summary = "Print the manual page",
    .details = "It holds the help of every command, in roff.",
    .examples = {{"man > decksat.1", "then 'man -l decksat.1'"}},
    .run =
        [](const Arguments& /*arguments*/) {
          print(man_page());
          return Exit::yes;
        },
});

}  // namespace
}  // namespace decksat::cli
