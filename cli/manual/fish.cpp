#include <boost/algorithm/string/join.hpp>
#include <format>

#include "cli/manual/completions.hpp"

namespace decksat::cli {
namespace {

std::string fish_word(std::string_view text) {
  return "'" + backslashed(text, "\\'") + "'";
}

std::string fish_offer(const Candidates& candidates) {
  switch (candidates.kind) {
    case Candidates::Kind::files:
      return " -F";
    case Candidates::Kind::folders:
      return " -f -a '(__fish_complete_directories)'";
    case Candidates::Kind::words:
      return " -f -a " + fish_word(candidates.words);
    case Candidates::Kind::nothing:
      break;
  }
  return " -f";
}

// The start of a rule that holds once exactly this command has been typed.
std::string fish_rule(const std::string& command) {
  return std::format("complete -c decksat -n '__decksat_command_is \"{}\"'", command);
}

std::string fish_menu(const std::string& family) {
  std::string text;
  for (const CommandWord& each : words_after(family)) {
    text +=
        std::format("{} -f -a {} -d {}\n", fish_rule(family), each.word, fish_word(each.summary));
  }
  return text;
}

std::string fish_rules(const Command& command) {
  std::string text = fish_rule(command.name) + fish_offer(candidates_for(command)) + "\n";
  for (const Option& option : command.options) {
    text += std::format("{} -l {} -d {}", fish_rule(command.name), option.name,
                        fish_word(option.description()));
    if (option.letter != 0) text += std::format(" -s {}", option.letter);
    if (!option.value.placeholder.empty()) text += " -r" + fish_offer(candidates_for(option));
    text += "\n";
  }
  return text;
}

}  // namespace

std::string fish_completions() {
  std::string text = std::format(R"(function __decksat_command_is
    set -l words (commandline -opc)
    set -l name "$words[2]"
    if set -q words[3]; and contains -- $name {}
        set name "$name $words[3]"
    end
    test "$name" = "$argv[1]"
end
)",
                                 boost::algorithm::join(command_families(), " "));
  text += fish_menu("") + fish_rule("") + " -l help\n" + fish_rule("") + " -l version\n";
  for (const std::string& family : command_families()) text += fish_menu(family);
  for (const Command& command : commands()) text += fish_rules(command);
  return text;
}

}  // namespace decksat::cli
