#pragma once

#include <string>

#include "instances/question.hpp"

namespace decksat::testing {

// A question in its stored form: {"order": "7", "symbols": "44..", "maximal": true}.
inline Question asked(const std::string& stored) {
  return question_from_json(json::parse(stored).as_object());
}

}  // namespace decksat::testing
