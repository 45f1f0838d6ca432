#include "cli/command.hpp"

#include <algorithm>
#include <array>

#include "cli/manual/completions.hpp"
#include "cli/manual/man_page.hpp"
#include "operations/call.hpp"

namespace decksat::cli {
namespace {

api::Output run_completions(operations::Call& call) {
  const std::string shell = call.text("shell").value();
  if (shell == "bash") return call.show_document(bash_completions());
  if (shell == "zsh") return call.show_document(zsh_completions());
  if (shell == "fish") return call.show_document(fish_completions());
  throw Error("there are completions for bash, zsh and fish, not " + api::quote(shell));
}

api::Output run_man(operations::Call& call) {
  return call.show_document(man_page());
}

}  // namespace

const std::vector<Command>& commands() {
  static const Option help{.name = "help", .letter = 'h', .help = "show this help"};
  static const std::vector<Command> table = [] {
    std::vector<Command> all;
    std::ranges::copy_if(operations::operations(), std::back_inserter(all),
                         [](const Command& each) { return each.topic != Topic::python_only; });
    all.push_back({.name = "completions",
                   .topic = Topic::installing,
                   .summary = "Print the completions for a shell",
                   .details = "'cmake --install' puts them where each shell looks.",
                   .operands = {{"bash|zsh|fish", "shell"}},
                   .examples = {{"completions bash > decksat.bash", "then 'source decksat.bash'"}},
                   .run = run_completions});
    all.push_back({.name = "man",
                   .topic = Topic::installing,
                   .summary = "Print the manual page",
                   .details = "It holds the help of every command, in roff.",
                   .examples = {{"man > decksat.1", "then 'man -l decksat.1'"}},
                   .run = run_man});
    for (Command& command : all) command.options.emplace_back(help);
    return all;
  }();
  return table;
}

std::string_view heading(Topic topic) {
  constexpr std::array headings{"Asking whether a deck exists", "Working with real decks",
                                "Tables of results", "The game Set", "Installing"};
  return headings.at(static_cast<std::size_t>(topic));
}

}  // namespace decksat::cli
