#pragma once

#include "instances/question.hpp"

namespace decksat::cnf {

// The reason for an "impossible", which under a group must not be taken for more than it is.
inline std::string with_scope(const Question& question, const std::string& reason) {
  return question.group.empty() ? reason : "There is no deck with this group. " + reason;
}

}  // namespace decksat::cnf
