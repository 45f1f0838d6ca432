#include "decoder/format2/tree.hpp"

#include <algorithm>

#include "decoder/format2/finish.hpp"
#include "decoder/format2/shortage.hpp"
#include "support/error.hpp"

namespace decksat::format2 {
namespace {

class TreeChecker {
 public:
  TreeChecker(const Case& within, std::string_view bytes, const DeckCheck& check_deck,
              const Stop& stop)
      : case_(within), bytes_(bytes), check_deck_(check_deck), stop_(stop) {}

  CheckedTree check(std::vector<Cards> cubes) {
    if (!bytes_.starts_with(tree_magic)) throw Rejected("it is not a tree of a known version");
    bytes_.remove_prefix(tree_magic.size());
    CheckedTree checked;
    while (!cubes.empty()) {
      const std::size_t parts = number(cubes.size());
      if (parts == 1) throw Rejected("a list is cut into one part");
      checked.parts.resize(parts);
      for (std::size_t j = 0; j < cubes.size(); ++j) {
        if (parts > 0) {
          checked.parts[j * parts / cubes.size()].push_back(std::move(cubes[j]));
        } else {
          if (check_record(Cube(case_, cubes[j]))) checked.rests_on_search = true;
          ++checked.records;
        }
      }
      cubes = std::exchange(next_, {});
    }
    if (!bytes_.empty()) throw Rejected("more follows the end of the tree");
    return checked;
  }

 private:
  std::size_t number(std::size_t greatest) {
    std::size_t value = 0;
    for (int shift = 0; shift < 56 && value <= greatest; shift += 7) {
      if (bytes_.empty()) throw Rejected("the tree is cut off");
      const std::size_t byte = static_cast<unsigned char>(bytes_.front());
      bytes_.remove_prefix(1);
      value |= (byte & 0x7F) << shift;
      if (byte < 0x80 && value <= greatest) return value;
    }
    throw Rejected("the tree holds a number that is out of range");
  }

  int symbol() { return static_cast<int>(number(case_.cell.symbols - 1)); }

  SymbolSet symbols() {
    SymbolSet set;
    for (auto left = number(case_.cell.symbols); left > 0; --left) set |= SymbolSet::only(symbol());
    return set;
  }

  // Returns whether the record itself refutes the cube, with no child and no formula of the cube.
  bool check_record(const Cube& cube) {
    stop_.check();
    const auto record = static_cast<Record>(number(static_cast<int>(Record::cube_formula)));
    if (record == Record::branch) return check_branch(cube) == 0;
    if (record == Record::cube_formula) {
      if (number(cube_encoding_number) != cube_encoding_number)
        throw Rejected("a formula names no encoding");
      check_deck_(record, deck_of(cube));
      return false;
    }
    if (record == Record::finish) {
      finish(cube, stop_);
    } else if (record == Record::shortage) {
      require_shortage(cube, symbols(), stop_);
    } else if (std::ssize(cube.cards()) == case_.cell.cards) {
      check_deck_(record, deck_of(cube));
    } else {
      throw Rejected("a cube is no whole deck");
    }
    return true;
  }

  static Deck deck_of(const Cube& cube) {
    Deck deck;
    for (const SymbolSet members : cube.cards()) {
      Card& card = deck.emplace_back();
      for (const int member : members) card.push_back(Symbol{member});
    }
    return deck;
  }

  // Returns the number of children.
  std::size_t check_branch(const Cube& cube) {
    const int chosen = symbol();
    const SymbolSet spared = symbols();
    if (spared.has(chosen) || spared.size() >= cube.lacking(chosen))
      throw Rejected("a branch may miss a deck");
    Cards children;
    for (auto left = number(bytes_.size()); left > 0; --left)
      check_child(cube, children.emplace_back(symbols()));
    std::ranges::sort(children);
    cube.for_each_card(chosen, spared, Cube::Listing::least, [&](SymbolSet card) {
      if (std::ranges::binary_search(children, card)) return;
      stop_.check();
      Cube child = cube;
      child.add(card);
      if (!child.is_stuck()) throw Rejected("a branch leaves out a possible card");
    });
    return children.size();
  }

  void check_child(Cube child, SymbolSet card) {
    // No deck has more cards than symbols, so this bound refuses nothing that a search could need.
    if (!child.is_possible(card) || child.cards().size() == CardSet::capacity)
      throw Rejected("a child is not a possible card");
    child.add(card);
    const std::size_t original = number(next_.size());
    if (original == 0) return next_.push_back(child.cards());
    std::vector<int> places(child.cards().size());
    for (int& place : places) place = static_cast<int>(number(places.size() - 1));
    if (!child.is_copy_of(next_[original - 1], places)) throw Rejected("a copy is false");
  }

  const Case& case_;
  std::string_view bytes_;
  const DeckCheck& check_deck_;
  const Stop& stop_;
  std::vector<Cards> next_;
};

}  // namespace

CheckedTree check_tree(const Case& within, std::vector<Cards> cubes, std::string_view bytes,
                       const DeckCheck& check_deck, const Stop& stop) {
  return TreeChecker(within, bytes, check_deck, stop).check(std::move(cubes));
}

}  // namespace decksat::format2
