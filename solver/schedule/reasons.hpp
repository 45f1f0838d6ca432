#pragma once

#include <string>

#include "solver/schedule/schedule.hpp"

// What the scheduler says when it has no deck.
namespace decksat::schedule {

// Once no stage has work left and none has found a deck: why that is no refutation, if it is none.
std::optional<std::string> what_is_left_open(const Schedule& schedule);

// For a cell that no stage can settle.
std::string why_out_of_reach(const Stages& stages, const PendingCell& pending);

std::string why_impossible(const Schedule& schedule, const CheckedRefutation& checked);

// The reason for an "impossible", which under a group must not be taken for more than it is.
std::string with_scope(const Question& question, const std::string& reason);

// Sentences on the stages that have had a turn, and on what is still open.
std::string describe_tries(const Schedule& schedule);

// "3 cells open; (8,40,61): 37.5% done, roughly 2 minutes left".
std::string progress_line(std::int64_t open_cells, const std::optional<Outlook>& outlook,
                          double seconds_per_tick);

}  // namespace decksat::schedule
