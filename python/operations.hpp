#pragma once

#include <string>

#include "python/job.hpp"

namespace decksat::python {

class Keywords;

// Calls the function of the API that has this name, and gives its results to the job.
void operate(const std::string& name, const std::string& keywords, Job& job);

// In a build without the drawing libraries they throw an Error that says so.
api::Output print_deck(const Keywords& given);
api::Output print_set_cards(const Keywords& given);

}  // namespace decksat::python
