#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "solver/exhaustive/branch.hpp"
#include "solver/exhaustive/endgame.hpp"
#include "solver/exhaustive/tree_writer.hpp"

namespace decksat::exhaustive {

// What a search does with the decks that it meets. Either may end the search, by firing its stop.
struct DeckHandlers {
  // A deck of the endgame. It may be passed over, as the search will come to it again.
  std::function<void(const Deck&)> glimpse = [](const Deck&) {};
  // The cards of a whole cube, which may break an axiom. Returns the record that rules them out.
  std::function<format2::Record(const Deck&)> settle = [](const Deck&) {
    return format2::Record::miss;
  };
};

// Writes the records of a list of cubes, and gathers their children, one of each isomorphism class.
class Round {
 public:
  Round(const Frame& frame, TreeWriter& writer, Endgame& endgame, const DeckHandlers& handlers,
        const Meter& meter)
      : frame_(frame), writer_(writer), endgame_(endgame), handlers_(handlers), meter_(meter) {}

  // False if the cube has too many next cards.
  bool take(const Cube& cube);
  // Writes a branch and no other record. False, with nothing written, if the cube is a whole deck
  // or has no child or too many.
  bool split(const Cube& cube);
  std::vector<Cube>& children() { return children_; }

 private:
  struct Original {
    std::uint32_t number;
    // Where its cards are listed in canonical order.
    std::uint32_t order;
  };

  bool writes_shortage(const Position& position);
  bool finishes(const Position& position, std::int64_t most_ticks);
  std::optional<Branch> branch_without_stuck_cards(Position& position) const;
  void write_branch(Position& position, const Branch& branch);
  void write_child(const Position& child);

  const Frame& frame_;
  TreeWriter& writer_;
  Endgame& endgame_;
  const DeckHandlers& handlers_;
  const Meter& meter_;
  std::vector<Cube> children_;
  boost::unordered_flat_map<std::pair<std::uint64_t, std::uint64_t>, Original> originals_;
  std::vector<std::uint8_t> orders_;
  // The cubes of a round are much alike, so after failures the endgame sits some out.
  int failures_ = 0;
  int sitting_out_ = 0;
  // Of the round's last branch, as listing one costs about as much as a shortage.
  std::int64_t usual_children_ = 0;
  // For one star and for two: the ticks that their shortages have saved, less those spent on them.
  std::array<std::int64_t, 2> shortage_balance_{};
};

}  // namespace decksat::exhaustive
