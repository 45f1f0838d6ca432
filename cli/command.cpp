#include "cli/command.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace decksat::cli {
namespace {

std::vector<Command>& table() {
  static std::vector<Command> registered;
  return registered;
}

}  // namespace

Options operator+(Options left, const Options& right) {
  for (const Option& option : right) {
    if (std::ranges::count(left, option.name, &Option::name) == 0) left.push_back(option);
  }
  return left;
}

Registration::Registration(Command command) {
  command.options.push_back({"help", "", "show this help", 'h'});
  table().push_back(std::move(command));
  std::ranges::sort(table(), {},
                    [](const Command& each) { return std::tie(each.topic, each.name); });
}

const std::vector<Command>& commands() {
  return table();
}

std::string_view heading(Topic topic) {
  constexpr std::array headings{"Asking whether a deck exists", "Working with real decks",
                                "Tables of results", "The game Set", "Installing"};
  return headings.at(static_cast<std::size_t>(topic));
}

}  // namespace decksat::cli
