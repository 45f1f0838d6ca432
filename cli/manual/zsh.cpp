#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <format>

#include "cli/manual/completions.hpp"

namespace decksat::cli {
namespace {

std::string zsh_word(std::string_view text) {
  return "'" + boost::algorithm::replace_all_copy(std::string(text), "'", "'\\''") + "'";
}

std::string zsh_action(const Candidates& candidates) {
  switch (candidates.kind) {
    case Candidates::Kind::files:
      return "_files";
    case Candidates::Kind::folders:
      return "_files -/";
    case Candidates::Kind::words:
      return "(" + candidates.words + ")";
    case Candidates::Kind::nothing:
      break;
  }
  return " ";
}

std::string zsh_option(const Option& option, const std::string& flag) {
  std::string spec = std::format("{}[{}]", flag, backslashed(option.description(), "\\[]:"));
  if (!option.value.placeholder.empty()) {
    spec += std::format(":{}:{}", backslashed(option.value.placeholder, ":"),
                        zsh_action(candidates_for(option)));
  }
  return " \\\n      " + zsh_word(spec);
}

std::string zsh_case(const Command& command) {
  std::string text = std::format("    '{}') _arguments -S", command.name);
  for (const Option& option : command.options) {
    text += zsh_option(option, "--" + option.name + (option.value.placeholder.empty() ? "" : "="));
    if (option.letter != 0) text += zsh_option(option, {'-', option.letter});
  }
  if (!command.operands.empty()) {
    text += " \\\n      " + zsh_word("*:operand:" + zsh_action(candidates_for(command)));
  }
  return text + " ;;\n";
}

std::string zsh_menu(const std::string& family) {
  std::string text = std::format("    '{}') menu=(", family);
  for (const CommandWord& each : words_after(family)) {
    text += "\n      " + zsh_word(each.word + ":" + each.summary);
  }
  return text + ")\n      _describe command menu ;;\n";
}

}  // namespace

std::string zsh_completions() {
  std::string cases = zsh_menu("");
  for (const std::string& family : command_families()) cases += zsh_menu(family);
  for (const Command& command : commands()) cases += zsh_case(command);
  return std::format(R"sh(#compdef decksat
_decksat() {{
  local command='' menu
  if ((CURRENT > 2)); then
    command=$words[2]
    shift words
    ((CURRENT--))
  fi
  if ((CURRENT > 2)) && [[ ' {} ' == *" $command "* ]]; then
    command+=" $words[2]"
    shift words
    ((CURRENT--))
  fi
  case $command in
{}  esac
}}
# The file may be autoloaded or sourced.
if [[ $funcstack[1] == _decksat && $zsh_eval_context[-1] == loadautofunc ]]; then
  _decksat "$@"
else
  compdef _decksat decksat
fi
)sh",
                     boost::algorithm::join(command_families(), " "), cases);
}

}  // namespace decksat::cli
