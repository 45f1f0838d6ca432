#pragma once

#include <functional>

#include "instances/answer.hpp"
#include "instances/question.hpp"
#include "support/stop.hpp"

namespace decksat::cnf {

// Visits a deck of each class of the cell that answers the question, most of them many times: they
// are the models of one formula. That suits a group or many given cards. Throws TooLarge or
// Stopped.
void for_each_deck(const Question& question, Cell cell, const Stop& stop,
                   const std::function<void(const Witness&)>& visit);

}  // namespace decksat::cnf
