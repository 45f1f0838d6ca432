#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

// The one table of commands and options. Parsing, help, the man page and completions read it.
namespace decksat::cli {

class Arguments;

// A fault in the call. The library reports those of the input in the same way.
using Error = std::runtime_error;

enum class Exit { yes = 0, no = 1, error = 2, unknown = 3 };

struct Option {
  // Without dashes.
  std::string name;
  // What the help calls its value; empty for a switch. FILE, DECK and DIR complete as paths.
  std::string value;
  std::string help;
  char letter = 0;
  // If there are any, the value must be one of them.
  std::vector<std::string> choices;
};
using Options = std::vector<Option>;

// An option that both have is kept once.
Options operator+(Options left, const Options& right);

struct Example {
  // What follows "decksat ".
  std::string arguments;
  std::string meaning;
};

// The headings of the overview, in order.
enum class Topic { questions, decks, tables, set, installing };

struct Command {
  // One word, or two as in "set count".
  std::string name;
  Topic topic = Topic::questions;
  // One line, without a full stop.
  std::string summary;
  // More for --help and the man page, such as what the exit codes mean.
  std::string details;
  // "DECK" is required, "[NAME]" optional, and "[CARD...]" any number.
  std::vector<std::string> operands;
  // Besides --help.
  Options options;
  std::vector<Example> examples;
  std::function<Exit(const Arguments&)> run;
};

// A command's file adds it to the table by defining one of these.
struct Registration {
  explicit Registration(Command command);
};

// By topic, then by name.
const std::vector<Command>& commands();

std::string_view heading(Topic topic);

}  // namespace decksat::cli
