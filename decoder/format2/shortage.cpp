#include "decoder/format2/shortage.hpp"

#include <algorithm>
#include <bit>

#include "support/error.hpp"

namespace decksat::format2 {
namespace {

constexpr int most_symbols = 64;
constexpr std::size_t most_candidates = 4096;

// A set of symbols, renumbered so that each class of alike symbols is a run of bits.
using Word = std::uint64_t;

struct Needs {
  // The last bit of each class.
  Word class_ends = 0;
  // The symbols that need at least one more card, and those that need two.
  Word one = 0;
  Word two = 0;
  int cards_left = 0;
};

// A list has one candidate for all that differ only within classes: the one with the lowest bits.
class Supplier {
 public:
  explicit Supplier(const Stop& stop) : stop_(stop) {}

  std::vector<Word> lists;

  // Whether the candidates that lists[first] to lists[end - 1] stand for can meet the needs.
  bool supplies(std::size_t first, std::size_t end, const Needs& needs) {
    if (needs.one == 0) return true;
    if (needs.cards_left <= 0) return false;
    if (++calls_ == 0) stop_.check();
    // Each candidate is taken at most once, and one that is left out has a symbol in need.
    int surplus = -std::popcount(needs.one) - std::popcount(needs.two);
    for (std::size_t i = first; i < end; ++i) surplus += std::popcount(lists[i] & needs.one);
    const Word halfway = needs.one & ~needs.two;
    const int symbol = std::countr_zero(halfway != 0 ? halfway : needs.one);
    for (std::size_t i = first; i < end;) {
      if (surplus < std::max(0, static_cast<int>(end - first) - needs.cards_left)) return false;
      const Word candidate = lists[i];
      if ((candidate >> symbol & 1) == 0) {
        ++i;
        continue;
      }
      // Either some card is like this one, or it can leave the list.
      lists[i] = lists[--end];
      if (supplies_after(candidate, first, end, needs)) return true;
      surplus -= std::popcount(candidate & needs.one);
    }
    return false;
  }

 private:
  // The card that is taken has the highest bits of each class, and these become a class.
  bool supplies_after(Word candidate, std::size_t first, std::size_t end, Needs needs) {
    // The classes of several symbols that the card meets.
    std::array<Word, most_symbols / 2> met;
    std::size_t classes = 0;
    Word card = candidate & needs.class_ends;
    for (Word rest = candidate & ~needs.class_ends; rest != 0;) {
      const Word start = rest & -rest;
      const Word later_ends = needs.class_ends & -start;
      const Word whole = ((later_ends & -later_ends) << 1) - start;
      const Word remainder = whole & (whole >> std::popcount(candidate & whole));
      card |= whole & ~remainder;
      rest &= ~whole;
      met[classes++] = whole;
      needs.class_ends |= std::bit_floor(remainder);
    }
    needs = {needs.class_ends, (needs.one & ~card) | needs.two, needs.two & ~card,
             needs.cards_left - 1};

    const std::size_t room = end + 1 + ((end - first) * (classes + 1));
    if (lists.size() < room) lists.resize(2 * room);
    if (apart_.size() < lists.size()) apart_.resize(lists.size());
    std::size_t next = end;
    std::size_t apart = 0;
    for (std::size_t i = first; i < end; ++i) {
      const Word other = lists[i];
      const int shared = std::popcount(other & card);
      lists[next] = other;
      next += static_cast<std::size_t>(shared == 1) & ((other & needs.one) != 0);
      apart_[apart] = other;
      apart += shared == 0;
    }
    // One that misses the card can meet it in any class that both have.
    for (const Word whole : std::span(met).first(classes)) {
      const Word shared = card & whole & -(card & whole);
      for (const Word other : std::span(apart_).first(apart)) {
        const Word own = other & whole;
        const Word moved = (other & ~whole) | (own & (own >> 1)) | shared;
        lists[next] = moved;
        next += static_cast<std::size_t>(own != 0) & ((moved & needs.one) != 0);
      }
    }
    return supplies(end, next, needs);
  }

  const Stop& stop_;
  std::vector<Word> apart_;
  std::uint16_t calls_ = 0;
};

}  // namespace

void require_shortage(const Cube& cube, SymbolSet wanted, const Stop& stop) {
  const Cell cell = cube.within().cell;
  if (cell.symbols > most_symbols) throw Rejected("a cube has too many symbols for a shortage");
  // With these bounds twins are the alike symbols, and no card fails for its sum.
  Case loose{cell};
  SymbolSet spared;
  for (int symbol = 0; symbol < cell.symbols; ++symbol) {
    if (wanted.has(symbol) && cube.star(symbol).size() > 1)
      throw Rejected("a shortage names a symbol that has two cards");
    loose.bounds.push_back({wanted.has(symbol) ? 2 : 1, cell.order});
    if (cube.room(symbol) <= 0) spared |= SymbolSet::only(symbol);
  }
  const Cube loosened(loose, cube.cards());

  std::array<Word, most_symbols> bit_of{};
  std::vector<SymbolSet> wanted_classes;
  Needs needs{.cards_left = cell.cards - static_cast<int>(cube.cards().size())};
  Word settled = 0;
  int bits = 0;
  for (SymbolSet rest = SymbolSet::first(cell.symbols); !rest.empty();) {
    const int symbol = rest.least();
    const CardSet star = cube.star(symbol);
    SymbolSet alike;
    for (const int other : rest) {
      if (cube.star(other) != star || wanted.has(other) != wanted.has(symbol)) continue;
      alike |= SymbolSet::only(other);
      bit_of[other] = Word{1} << bits++;
      if (wanted.has(other)) needs.one |= bit_of[other];
      if (wanted.has(other) && star.empty()) needs.two |= bit_of[other];
      if (star.size() > 1) settled |= bit_of[other];
    }
    needs.class_ends |= Word{1} << (bits - 1);
    if (wanted.has(symbol)) wanted_classes.push_back(alike);
    rest -= alike;
  }

  Supplier supplier(stop);
  for (const SymbolSet alike : wanted_classes) {
    loosened.for_each_card(alike.least(), spared, Cube::Listing::least, [&](SymbolSet card) {
      Word candidate = 0;
      for (const int symbol : card) candidate |= bit_of[symbol];
      if (std::popcount(candidate & settled) < 2 || supplier.lists.size() == most_candidates)
        throw Rejected("a shortage is claimed too early");
      supplier.lists.push_back(candidate);
    });
    spared |= alike;
  }
  if (supplier.supplies(0, supplier.lists.size(), needs)) throw Rejected("a shortage is false");
}

}  // namespace decksat::format2
