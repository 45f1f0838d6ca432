#pragma once

#include "instances/method.hpp"
#include "solver/schedule/schedule.hpp"

namespace decksat::schedule {

// The stages of a method, in the order of their turns. They refer to the schedule.
Stages stages_of(Method method, Schedule& schedule);

}  // namespace decksat::schedule
