#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "decksat/common.hpp"

namespace decksat::cli {

// What the user gave a command. A bad value is an Error that names the flag.
class Arguments {
 public:
  // `words` follow the command's name.
  Arguments(const Command& command, const std::vector<std::string>& words);

  bool has(const std::string& option) const { return values_.contains(option); }
  std::optional<std::string> text(const std::string& option) const;
  std::string required_text(const std::string& option) const;
  std::optional<std::int64_t> count(const std::string& option, api::Range allowed = {}) const;
  // A finite number of 0 or more.
  std::optional<double> number(const std::string& option) const;
  // Free if the option is absent.
  api::Range range(const std::string& option) const;

  const std::vector<std::string>& operands() const { return operands_; }
  // All that followed "decksat".
  const std::vector<std::string>& line() const { return line_; }

 private:
  void check_operands(const Command& command) const;

  std::vector<std::string> line_;
  std::map<std::string, std::string> values_;
  std::vector<std::string> operands_;
};

}  // namespace decksat::cli
