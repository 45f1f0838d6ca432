#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "decoder/format1/counting/survey.hpp"
#include "decoder/format1/frame.hpp"

// The cases of a cell. `verify` lists them itself, so certificates depend on exactly this list.
namespace decksat::format1 {

// A file's path under a certificate's cases/, without its extension.
using Stem = std::string;

struct Case {
  Frame frame;
  Stem stem;
};

// The decks whose greatest card type, read from the greatest multiplicity down, is `anchor`. Either
// the anchored case holds them all, or the labelled cases do.
struct CaseGroup {
  Cell cell;
  Anchor anchor;
  // Nothing if the question has a profile, which an anchored frame cannot keep to.
  std::optional<Case> anchored;
  // Nothing if there would be too many.
  std::optional<std::vector<TypeCase>> labelled;

  // Requires `labelled`.
  std::vector<Case> labelled_cases() const;
};

// Groups that hold every deck of the cell that answers the question; nothing if the cell is too
// large to split. `on_step` is called for each linear program or so, and may throw.
std::optional<std::vector<CaseGroup>> list_case_groups(const Question& question,
                                                       const OpenCell& open, Rules rules,
                                                       const std::function<void()>& on_step);

Stem cell_stem(Cell cell, std::string_view name);

}  // namespace decksat::format1
