#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "decoder/format2/possible_cards.hpp"

namespace decksat::format2 {

// Takes whole orbits of rows out of a table. Once no deck has some card, none has its image under a
// symmetry of the table, for the inverse would turn that deck into one with the card.
template <typename Word>
class OrbitExclusion {
 public:
  using Symbols = SymbolsIn<Word>;
  using Map = std::vector<int>;

  // Throws Rejected unless each map is a symmetry of the table. Both must outlive it.
  OrbitExclusion(PossibleCards<Word>& table, const std::vector<Map>& symmetries,
                 const std::function<void()>& poll)
      : table_(table), symmetries_(symmetries) {
    places_.reserve(table.rows.size());
    for (const Symbols row : table.rows) places_.emplace(key_of(row), places_.size());
    for (const Map& map : symmetries) {
      poll();
      if (!is_symmetry(map)) throw Rejected("a symmetry is false");
    }
  }

  // The row that stands for a card with the first of all its twins.
  Symbols row_of(Symbols card) const {
    const Symbols row = table_.with_last_twins(card);
    if (table_.with_first_twins(card) != card || !places_.contains(key_of(row)))
      throw Rejected("a guide tries a card that is not open");
    return row;
  }

  void exclude(Symbols row) {
    for (std::vector<Symbols> waiting{row}; !waiting.empty();) {
      const auto entry = places_.find(key_of(waiting.back()));
      waiting.pop_back();
      if (entry == places_.end()) continue;
      const std::size_t place = entry->second;
      for (const Map& map : symmetries_) waiting.push_back(image(table_.rows.begin()[place], map));
      const Symbols last = table_.rows.begin()[place] = table_.rows.end()[-1];
      places_.at(key_of(last)) = place;
      places_.erase(entry);
      table_.rows.cut(table_.rows.size() - 1);
    }
  }

 private:
  static std::pair<std::uint64_t, std::uint64_t> key_of(Symbols row) {
    return {row.low(), row.high()};
  }

  static Symbols image(Symbols symbols, const Map& map) {
    Symbols moved;
    for (const int symbol : symbols) moved |= Symbols::only(map[symbol]);
    return moved;
  }

  // It must move each class of twins as one block, to one that lacks as much and has as much room.
  bool is_symmetry(const Map& map) const {
    const Symbols all = Symbols::first(table_.lasts.greatest() + 1);
    if (std::ssize(map) != all.size() || image(all, map) != all) return false;
    for (const int symbol : all) {
      const int moved = map[symbol];
      if (table_.lasts.has(symbol) != table_.lasts.has(moved) ||
          (!table_.lasts.has(symbol) && map[symbol + 1] != moved + 1) ||
          table_.lacking[symbol] != table_.lacking[moved] ||
          table_.room[symbol] != table_.room[moved])
        return false;
    }
    return std::ranges::all_of(
        table_.rows, [&](Symbols row) { return places_.contains(key_of(image(row, map))); });
  }

  PossibleCards<Word>& table_;
  const std::vector<Map>& symmetries_;
  boost::unordered_flat_map<std::pair<std::uint64_t, std::uint64_t>, std::size_t> places_;
};

}  // namespace decksat::format2
