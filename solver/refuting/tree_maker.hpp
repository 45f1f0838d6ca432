#pragma once

#include <memory>
#include <optional>

#include "decoder/format2/tree.hpp"
#include "solver/listing/star_plan.hpp"
#include "solver/meter.hpp"
#include "solver/search/partial_deck.hpp"

namespace decksat::refuting {

// What a search does with the decks that it meets. Either may end the search, by firing its stop.
struct DeckHandlers {
  // A deck that may be passed over, as the search will come to it again.
  std::function<void(const Deck&)> glimpse = [](const Deck&) {};
  // The cards of a whole cube, which may break an axiom. Returns the record that rules them out.
  std::function<format2::Record(const Deck&)> settle = [](const Deck&) {
    return format2::Record::miss;
  };
};

struct TreeTask {
  const listing::StarPlan& plan;
  const format2::Part& part;
  // A list whose cubes would take much longer than this is left to parts.
  std::int64_t ticks_of_a_part = 0;
  // Whether to keep to the records, and the sizes of cubes, that the checker in Lean can follow.
  bool suits_lean = false;
  const DeckHandlers& handlers;
};

struct MadeTree {
  std::string bytes;
  std::int64_t cubes = 0;
  // The checker's search, which has refuted each cube that the tree calls finished.
  std::unique_ptr<format2::Finisher> finisher;
};

// Nothing if some cube has too many next cards. The meter is told of the checker's work too.
std::optional<MadeTree> make_tree(const TreeTask& task, const Meter& meter);

struct Split {
  std::string bytes;
  // How many of its cubes are left to formulas.
  std::int64_t formulas = 0;
};

// A tree file of the case's own cube that refutes nothing itself: it branches until there are more
// than `width` cubes, and leaves each of those, and each that has no child, to a formula.
Split split_case(const search::SearchCase& within, std::int64_t width, const Meter& meter);

}  // namespace decksat::refuting
