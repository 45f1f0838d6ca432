#pragma once

#include <string>

#include "operations/operation.hpp"

// The tables of operations and options, as JSON for Python.
namespace decksat::python {

// For each keyword of the operation: the name of its option or operand, and its kind.
std::string keywords_as_json(const operations::Operation& operation);

// All that write_functions.py needs.
std::string table_as_json();

}  // namespace decksat::python
