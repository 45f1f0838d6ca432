#pragma once

#include <string>

#include "instances/answer.hpp"

namespace decksat {

struct Found {
  Witness witness;
  // A sentence, which becomes the answer's reason.
  std::string how;
  FoundBy by = FoundBy::search;
};

inline Answer answer_of(Found found) {
  return {
      {Verdict::exists, Evidence::deck, std::move(found.how)}, std::move(found.witness), found.by};
}

}  // namespace decksat
