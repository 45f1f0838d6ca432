#pragma once

#include "cli/command.hpp"
#include "operations/call.hpp"

namespace decksat::cli {

// Sorts the words that follow a command's name into its options and operands. The Call reads them.
operations::Arguments parse_arguments(const Command& command,
                                      const std::vector<std::string>& words);

}  // namespace decksat::cli
