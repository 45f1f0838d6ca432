// Finds the command, parses its words, and runs its operation on the terminal.
#include <algorithm>
#include <cstdlib>
#include <format>

#include "cli/arguments.hpp"
#include "cli/help.hpp"
#include "cli/printing/prepare.hpp"
#include "cli/terminal.hpp"

namespace decksat::cli {
namespace {

using Words = std::vector<std::string>;

bool asks_for_help(std::string_view word) {
  return word == "--help" || word == "-h" || word == "help";
}

// Whether `word` starts two-word commands, as "set" does.
bool is_family(const std::string& word) {
  return std::ranges::any_of(
      commands(), [&](const Command& command) { return command.name.starts_with(word + " "); });
}

const Command& command_named(const std::string& name) {
  Words names{"--help", "--version"};
  for (const Command& command : commands()) {
    if (command.name == name) return command;
    names.push_back(command.name);
    names.push_back(command.name.substr(0, command.name.find(' ')));
  }
  const std::string hint = api::suggestion(name, names);
  throw Error("there is no command " + api::quote(name) +
              (hint.empty() ? "; see 'decksat --help'" : hint));
}

Exit dispatch(const Words& line) {
  Words words = line;
  if (words.empty()) throw Error("a command is needed; see 'decksat --help'");
  if (words[0] == "--version") {
    print(std::format("decksat {} (CaDiCaL {})\n", api::version(), api::solver_version()));
    return Exit::yes;
  }
  if (asks_for_help(words[0])) {
    if (words.size() == 1) {
      print(overview());
      return Exit::yes;
    }
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  std::string name = words[0];
  words.erase(words.begin());
  if (is_family(name)) {
    if (words.empty())
      throw Error(std::format("{0} needs a command; see 'decksat {0} --help'", name));
    if (asks_for_help(words[0])) {
      print(overview(name + " "));
      return Exit::yes;
    }
    name += " " + words[0];
    words.erase(words.begin());
  }
  const Command& command = command_named(name);
  operations::Arguments arguments = parse_arguments(command, words);
  if (arguments.contains("help")) {
    print(help(command));
    return Exit::yes;
  }
  Terminal terminal;
  operations::Call call(command, std::move(arguments), terminal);
  if (command.draws) prepare_to_draw(line, call);
  // The function in the command's row of operations/, such as run_solve in questions.cpp.
  return static_cast<Exit>(command.run(call).outcome);
}

Exit run(const Words& words) {
  try {
    return dispatch(words);
  } catch (const api::Stopped& stopped) {
    remark(stopped.what());
    return Exit::unknown;
  } catch (const std::bad_alloc&) {
    remark("out of memory");
    return Exit::unknown;
  } catch (const std::runtime_error& failure) {
    remark(failure.what());
  } catch (const std::exception& failure) {
    remark(std::format("internal error, please report it: {}", failure.what()));
  }
  return Exit::error;
}

}  // namespace
}  // namespace decksat::cli

int main(int count, char** words) try {
  // CaDiCaL would write a trace to the file that one of these names, and abort at the second
  // solver.
  for (const char* const name :
       {"CADICAL_API_TRACE", "CADICALAPITRACE", "CADICAL_LIDRUP_TRACE", "CADICALLIDRUPTRACE"})
    unsetenv(name);
  decksat::cli::handle_signals();
  const decksat::cli::Exit exit = decksat::cli::run({words + 1, words + count});
  decksat::cli::erase_progress();
  return static_cast<int>(exit);
} catch (...) {
  return static_cast<int>(decksat::cli::Exit::error);
}
