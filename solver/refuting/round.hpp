#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "solver/meter.hpp"
#include "solver/refuting/tree_writer.hpp"
#include "solver/search/branching.hpp"
#include "solver/search/symmetries.hpp"

namespace decksat::refuting {

using search::Cube;

// Writes the branches of a list of cubes, and gathers their children, one of each isomorphism
// class.
template <typename Word>
class Round {
 public:
  // The first three must outlive it.
  Round(const search::SearchCase& within, search::TablePath<Word>& tables, TreeWriter& writer,
        Meter meter)
      : case_(within),
        tables_(tables),
        writer_(writer),
        spend_(std::move(meter)),
        deck_(within.cell) {}

  // Picks a symbol and its cards: the first of `stars` symbols of the anchor that lacks a card, or
  // else the scarcest. Returns the number of children. Requires a cube that lacks a card.
  std::size_t choose_branch(const Cube& cube, int stars);
  // Of the cube that was chosen for last.
  void write_branch();

  std::vector<Cube>& children() { return children_; }

 private:
  using Symbols = SymbolsIn<Word>;
  // A child's class, and where its cards' places in the canonical order are listed.
  struct Labelling {
    search::Key key;
    std::size_t places = 0;
  };
  // The first child of a class, and where its cards are listed in canonical order.
  struct Original {
    std::uint32_t number;
    std::uint32_t order;
  };

  std::span<const Symbols> rows() const { return table_.rows.all().subspan(choice_.unspared); }
  Labelling label_child(Symbols row);
  void label_children();

  const search::SearchCase& case_;
  search::TablePath<Word>& tables_;
  TreeWriter& writer_;
  StepMeter spend_;

  // Of the branch that is being made.
  search::PartialDeck deck_;
  search::CardTable<Word> table_;
  BitRows<Symbols> scratch_;
  int symbol_ = 0;
  search::Choice<Word> choice_;
  std::vector<Labelling> labellings_;
  std::vector<std::uint8_t> places_;

  std::vector<Cube> children_;
  boost::unordered_flat_map<search::Key, Original> originals_;
  std::vector<std::uint8_t> orders_;
};

}  // namespace decksat::refuting
