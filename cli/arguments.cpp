#include "cli/arguments.hpp"

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <charconv>
#include <cmath>
#include <format>

#include "decksat/front_end.hpp"

namespace decksat::cli {
namespace {

namespace po = boost::program_options;

po::options_description describe(const Options& options) {
  po::options_description description;
  for (const Option& option : options) {
    const std::string names = option.letter == 0 ? option.name : option.name + ',' + option.letter;
    if (option.value.empty()) {
      description.add_options()(names.c_str(), "");
    } else {
      description.add_options()(names.c_str(), po::value<std::string>(), "");
    }
  }
  return description;
}

[[noreturn]] void refuse_unknown(const Command& command, std::string_view token) {
  const std::string_view flag = token.substr(0, token.find('='));
  std::vector<std::string> names;
  for (const Option& option : command.options) names.push_back(option.name);
  const std::string_view bare = flag.substr(std::min(flag.find_first_not_of('-'), flag.size()));
  const std::string hint = api::suggestion(bare, names, "--");
  throw Error(std::format("{} has no option {}{}", command.name, api::quote(flag),
                          hint.empty() ? "; see 'decksat " + command.name + " --help'" : hint));
}

// "-paired" and "-cards" would otherwise be read as a letter with a value.
void refuse_single_dashes(const Command& command, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    for (const Option& option : command.options) {
      if (word == "-" + option.name) refuse_unknown(command, word);
    }
  }
}

void check_choice(const Option& option, const std::string& value) {
  if (option.choices.empty() || std::ranges::count(option.choices, value) > 0) return;
  throw Error(std::format("--{} takes {}, not {}{}", option.name,
                          boost::algorithm::join(option.choices, ", "), api::quote(value),
                          api::hint_for_choice(option.name, value, option.choices)));
}

}  // namespace

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) {
  boost::algorithm::split(line_, command.name, [](char letter) { return letter == ' '; });
  line_.insert(line_.end(), words.begin(), words.end());
  refuse_single_dashes(command, words);
  const po::options_description description = describe(command.options);
  // An abbreviation would stop working when a later release adds a flag with the same start.
  const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  std::vector<po::option> parsed;
  try {
    parsed = po::command_line_parser(words)
                 .options(description)
                 .style(style)
                 .allow_unregistered()
                 .run()
                 .options;
  } catch (const po::error& failure) {
    throw Error(failure.what());
  }
  for (const po::option& given : parsed) {
    if (given.unregistered) refuse_unknown(command, given.original_tokens.front());
    const std::string value = given.value.empty() ? "" : given.value.front();
    if (given.position_key >= 0) {
      operands_.push_back(value);
      continue;
    }
    const Option& option = *std::ranges::find(command.options, given.string_key, &Option::name);
    if (!option.value.empty() && (value.empty() || value.starts_with("--"))) {
      throw Error(std::format("--{} needs a value: {}", option.name, option.value));
    }
    check_choice(option, value);
    if (values_.emplace(option.name, value).first->second != value) {
      throw Error(std::format("--{} is given twice, with different values", option.name));
    }
  }
  if (!has("help")) check_operands(command);
}

void Arguments::check_operands(const Command& command) const {
  const auto& expected = command.operands;
  if (operands_.size() < expected.size() && !expected[operands_.size()].starts_with('[')) {
    throw Error(std::format("{} needs {}; see 'decksat {} --help'", command.name,
                            expected[operands_.size()], command.name));
  }
  const bool open_ended = !expected.empty() && expected.back().find("...") != std::string::npos;
  if (operands_.size() > expected.size() && !open_ended) {
    throw Error(std::format("{} does not expect {}; see 'decksat {} --help'", command.name,
                            api::quote(operands_[expected.size()]), command.name));
  }
}

std::optional<std::string> Arguments::text(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  return values_.at(option);
}

std::string Arguments::required_text(const std::string& option) const {
  if (!has(option)) throw Error(std::format("--{} is required", option));
  return values_.at(option);
}

std::optional<std::int64_t> Arguments::count(const std::string& option, api::Range allowed) const {
  if (!has(option)) return std::nullopt;
  return api::within(option, api::parse_count(values_.at(option), "--" + option), allowed);
}

std::optional<double> Arguments::number(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  const std::string& given = values_.at(option);
  double value = 0;
  const char* const end = given.data() + given.size();
  const auto result = std::from_chars(given.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(value) || value < 0) {
    throw Error(std::format("--{}: {} is not a number of 0 or more", option, api::quote(given)));
  }
  return value;
}

api::Range Arguments::range(const std::string& option) const {
  if (!has(option)) return {};
  return api::parse_range(values_.at(option), "--" + option);
}

}  // namespace decksat::cli
