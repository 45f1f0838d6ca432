#include "cli/manual/completions.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>

namespace decksat::cli {
namespace {

Candidates candidates_for_value(std::string_view value) {
  using enum Candidates::Kind;
  if (value.find('|') != std::string_view::npos) {
    return {words, boost::algorithm::replace_all_copy(std::string(value), "|", " ")};
  }
  const auto mentions = [&](std::string_view name) {
    return value.find(name) != std::string_view::npos;
  };
  if (std::ranges::any_of(std::array{"FILE", "DECK", "LAYOUT", "CNF", "MODEL", "PROOF"},
                          mentions)) {
    return {files};
  }
  return {mentions("DIR") ? folders : nothing};
}

}  // namespace

Candidates candidates_for(const Option& option) {
  if (option.value.choices.empty()) return candidates_for_value(option.value.placeholder);
  return {Candidates::Kind::words, boost::algorithm::join(option.value.choices, " ")};
}

Candidates candidates_for(const Command& command) {
  return command.operands.empty() ? Candidates{}
                                  : candidates_for_value(command.operands.front().placeholder);
}

std::vector<std::string> command_families() {
  std::vector<std::string> families;
  for (const Command& command : commands()) {
    const std::string first = command.name.substr(0, command.name.find(' '));
    if (first != command.name && std::ranges::count(families, first) == 0) {
      families.push_back(first);
    }
  }
  return families;
}

std::vector<CommandWord> words_after(const std::string& family) {
  std::vector<CommandWord> words;
  for (const Command& command : commands()) {
    const std::size_t space = command.name.find(' ');
    const bool is_alone = space == std::string::npos;
    if (family == (is_alone ? "" : command.name.substr(0, space))) {
      words.push_back({command.name.substr(is_alone ? 0 : space + 1), command.summary});
    }
  }
  if (family.empty()) {
    for (const std::string& name : command_families()) {
      words.push_back({name, "The " + name + " commands"});
    }
  }
  return words;
}

std::string backslashed(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

}  // namespace decksat::cli
