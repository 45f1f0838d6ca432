#pragma once

#include "cli/arguments.hpp"
#include "decksat/solve.hpp"

// Options that several commands share, with their readers.
namespace decksat::cli {

Options question_options();
// --extend, and how its file is read.
Options extend_options();
// Reads both lists.
api::Question read_question(const Arguments& arguments);

// --encoding and --cardinality.
Options encoding_options();

Option method_option();
// Without cnf.
Option set_method_option();
Option time_limit_option();
Option threads_option();
Option seed_option();
// --time-limit, --threads, --seed, --certificate and --shard.
Options effort_options();

// Reads those of the options above that the command has. The time limit is what is left of it, so
// that it bounds the whole command. Ctrl-C still ends the program at once.
api::Options read_options(const Arguments& arguments);
// The same, and from now on Ctrl-C asks the work to stop. See interruption().
api::Options interruptible(const Arguments& arguments);

Option json_option();
// Prints the form that --json chooses, and gives the exit code.
Exit show(const Arguments& arguments, const api::Output& output);
Exit exit_for(const api::Output& output);

}  // namespace decksat::cli
