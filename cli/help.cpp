#include "cli/help.hpp"

#include <boost/algorithm/string/join.hpp>
#include <format>
#include <optional>

#include "decksat/front_end.hpp"

namespace decksat::cli {
namespace {

constexpr std::size_t help_width = 80;

std::string two_columns(std::string_view left, std::string_view right, std::size_t indent) {
  const std::string gap = left.size() + 4 > indent ? "\n" + std::string(indent, ' ')
                                                   : std::string(indent - left.size() - 2, ' ');
  return std::format("  {}{}{}\n", left, gap, api::wrap(right, help_width, indent));
}

}  // namespace

std::string overview(std::string_view prefix) {
  std::string text =
      "decksat decides whether a Spot It! (Dobble) deck exists, and proves its answer.\n\n"
      "Usage: decksat COMMAND [OPTIONS]\n";
  std::optional<Topic> topic;
  for (const Command& command : commands()) {
    if (!command.name.starts_with(prefix)) continue;
    if (topic != command.topic) text += std::format("\n{}:\n", heading(command.topic));
    topic = command.topic;
    text += two_columns(command.name, command.summary, 16);
  }
  return text +
         "\nExit codes: 0 exists, valid or done; 1 impossible or invalid; 2 error; 3 unknown.\n"
         "Try 'decksat solve -n 8 --paired'. 'decksat COMMAND --help' has more examples.\n";
}

std::string usage(const Command& command) {
  std::string text = std::format("decksat {} [OPTIONS]", command.name);
  for (const operations::Operand& operand : command.operands) text += " " + operand.placeholder;
  return text;
}

std::string synopsis(const Option& option) {
  std::string text = option.letter == 0 ? "" : std::format("-{}, ", option.letter);
  text += "--" + option.name;
  const operations::Value& value = option.value;
  if (value.placeholder.empty()) return text;
  return text + " " +
         (value.choices.empty() ? value.placeholder : boost::algorithm::join(value.choices, "|"));
}

std::string help(const Command& command) {
  std::string text = std::format("Usage: {}\n\n{}\n", usage(command),
                                 api::wrap(command.summary + ". " + command.details, help_width));
  text += "\nOptions:\n";
  for (const Option& option : command.options)
    text += two_columns(synopsis(option), option.description(), 26);
  text += "\nExamples:\n";
  for (const Example& example : command.examples) {
    text += std::format("  decksat {}\n      {}\n", example.arguments,
                        api::wrap(example.meaning, help_width, 6));
  }
  return text;
}

}  // namespace decksat::cli
