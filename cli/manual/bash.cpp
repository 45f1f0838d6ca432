#include <boost/algorithm/string/join.hpp>
#include <format>

#include "cli/manual/completions.hpp"

namespace decksat::cli {
namespace {

std::string bash_offer(const Candidates& candidates) {
  switch (candidates.kind) {
    case Candidates::Kind::files:
      return "offer=(-f)";
    case Candidates::Kind::folders:
      return "offer=(-d)";
    case Candidates::Kind::words:
      return std::format("offer=(-W '{}')", candidates.words);
    case Candidates::Kind::nothing:
      break;
  }
  return "offer=()";
}

std::string bash_word_list(const std::string& family) {
  std::string list;
  for (const CommandWord& each : words_after(family)) list += each.word + " ";
  return list + "--help";
}

std::string bash_case(const Command& command) {
  std::string flags;
  std::string values;
  for (const Option& option : command.options) {
    flags += " --" + option.name;
    if (option.value.placeholder.empty()) continue;
    const std::string letter = option.letter == 0 ? "" : std::format("-{} | ", option.letter);
    values += std::format("        {}--{}) {} ;;\n", letter, option.name,
                          bash_offer(candidates_for(option)));
  }
  return std::format(
      "    '{}')\n      flags='{}'\n      case $previous in\n{}        *) {} ;;\n      esac ;;\n",
      command.name, flags.substr(1), values, bash_offer(candidates_for(command)));
}

}  // namespace

std::string bash_completions() {
  std::string cases =
      std::format("    '') flags='--help --version' offer=(-W '{}') ;;\n", bash_word_list(""));
  for (const std::string& family : command_families()) {
    cases +=
        std::format("    {}) flags=--help offer=(-W '{}') ;;\n", family, bash_word_list(family));
  }
  for (const Command& command : commands()) cases += bash_case(command);
  return std::format(R"sh(_decksat() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local command='' flags='' offer=()
  # bash splits --flag=value into three words.
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  fi
  ((COMP_CWORD > 1)) && command=${{COMP_WORDS[1]}}
  ((COMP_CWORD > 2)) && [[ ' {} ' == *" $command "* ]] && command+=" ${{COMP_WORDS[2]}}"
  case $command in
{}  esac
  [[ $current == -* ]] && offer=(-W "$flags")
  COMPREPLY=()
  ((${{#offer[@]}} > 0)) || return 0
  [[ ${{offer[0]}} == -W ]] || compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen "${{offer[@]}}" -- "$current")
}}
complete -F _decksat decksat
)sh",
                     boost::algorithm::join(command_families(), " "), cases);
}

}  // namespace decksat::cli
