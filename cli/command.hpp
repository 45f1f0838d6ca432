#pragma once

#include <stdexcept>

#include "operations/operation.hpp"

namespace decksat::cli {

using Command = operations::Operation;
using operations::Example;
using operations::Option;
using operations::Topic;

// A fault in the call. The library reports those of the input in the same way.
using Error = std::runtime_error;

enum class Exit { yes = 0, no = 1, error = 2, unknown = 3 };

// The operations that have a command, and then `completions` and `man`. Each also takes --help.
const std::vector<Command>& commands();

std::string_view heading(Topic topic);

}  // namespace decksat::cli
