#pragma once

#include "decoder/format2/cube.hpp"
#include "support/bit_rows.hpp"
#include "support/error.hpp"

namespace decksat::format2 {

// The possible cards of a cube, up to swaps of twins. Each class of twins is a run of symbols,
// which requires that each card of the cube has the first symbols of the classes before it. A row
// stands for all cards with as many symbols of each class, and itself has the last ones.
// The search has a table like this, and on purpose its own code for it.
template <typename Word>
struct PossibleCards {
  using Symbols = SymbolsIn<Word>;

  BitRows<Symbols> rows;
  // The last symbol of each class.
  Symbols lasts;
  // The symbols that are on no card.
  Symbols unused;
  // By symbol: the cards that it lacks, and those that it can take before it is full.
  Counters<Symbols> lacking;
  Counters<Symbols> room;

  Symbols firsts() const { return Symbols((lasts.word() << 1) | 1); }
  Symbols without_twins() const { return lasts & firsts(); }
  Symbols class_of(int symbol) const {
    const Word up_to_it = (Word{2} << symbol) - 1;
    const Word ends = lasts.word() & ~(up_to_it >> 1);
    return Symbols(((ends & -ends) << 1) - (Word{1} << (firsts() & Symbols(up_to_it)).greatest()));
  }
  // With as many symbols of each class as the given set has, but the first ones.
  Symbols with_first_twins(Symbols symbols) const {
    for (Symbols rest = symbols - without_twins(); !rest.empty();) {
      const Symbols twins = class_of(rest.least());
      symbols = (symbols - twins) | (twins & Symbols(twins.word() >> (twins - rest).size()));
      rest -= twins;
    }
    return symbols;
  }

  // The same with the last ones.
  Symbols with_last_twins(Symbols symbols) const {
    for (Symbols rest = symbols - without_twins(); !rest.empty();) {
      const Symbols twins = class_of(rest.least());
      symbols = (symbols - twins) | (twins & Symbols(twins.word() << (twins - rest).size()));
      rest -= twins;
    }
    return symbols;
  }

  // The classes of a case's own cube, and those that a card with the first symbols leaves of them.
  void start_classes(const Case& within) {
    lasts = Symbols::only(within.cell.order - 1) | Symbols::only(within.cell.symbols - 1);
    for (int symbol = 1; symbol < within.cell.symbols; ++symbol) {
      if (within.bounds[symbol - 1] != within.bounds[symbol]) lasts |= Symbols::only(symbol - 1);
    }
  }
  void cut_classes(Symbols card) { lasts |= card - Symbols(card.word() >> 1); }

  // Lists the rows of a cube, once it has the classes.
  void list(const Cube& cube, const std::function<void()>& poll) {
    unused = {};
    lacking = room = {};
    Cube::SmallerTwins smaller;
    for (int symbol = 0; symbol < cube.within().cell.symbols; ++symbol) {
      if (cube.star(symbol).empty()) unused |= Symbols::only(symbol);
      lacking.set(symbol, std::max(cube.lacking(symbol), 0));
      room.set(symbol, cube.room(symbol));
      smaller[symbol] = SymbolSet(class_of(symbol)) & SymbolSet::first(symbol);
    }
    rows.cut(0);
    for (const int symbol : Symbols(cube.cards().front()) & firsts()) {
      cube.for_each_card(
          symbol, {}, smaller,
          [&](SymbolSet card) {
            require_room(rows.size());
            rows.push_back(with_last_twins(Symbols(card)));
          },
          poll);
    }
  }

  // Becomes those that are left of `before` once the card is added. `apart` is for scratch work.
  void follow(const PossibleCards& before, Symbols card, BitRows<Symbols>& apart) {
    require_room(before.rows.size());
    lasts = before.lasts;
    cut_classes(card);
    unused = before.unused - card;
    lacking = before.lacking.lowered(card);
    room = before.room.lowered(card);
    const Symbols full = card - room.positive();
    const Symbols cuts = lasts - before.lasts - full;
    rows.keep_meeting_once(before.rows.all(), card, full, cuts.empty() ? nullptr : &apart);
    // A row that misses the card also stands for cards that meet it in a class that it has cut in
    // two. There the row's first symbol gives way to the card's last.
    for (const int shared : cuts) {
      const int last = (lasts - Symbols::first(shared + 1)).least();
      int first = last;
      do {
        const Symbols own = Symbols::only(first);
        const Symbols previous = first > shared + 1 ? Symbols::only(first - 1) : Symbols();
        rows.append_matching(apart.all(), own | previous, own, own | Symbols::only(shared));
        --first;
        // Twins on a card of the cube cannot meet again.
      } while (first > shared && unused.has(first) && has_any(apart, first));
    }
  }

 private:
  static void require_room(std::size_t rows) {
    constexpr std::size_t most_rows = 4'000'000;
    if (rows > most_rows) throw Rejected("a cube is too large to finish");
  }

  static bool has_any(const BitRows<Symbols>& some, int symbol) {
    Symbols all;
    for (const Symbols row : some) all |= row;
    return all.has(symbol);
  }
};

}  // namespace decksat::format2
