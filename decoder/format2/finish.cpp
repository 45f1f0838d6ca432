#include "decoder/format2/finish.hpp"

#include <algorithm>
#include <bit>

#include "support/error.hpp"

namespace decksat::format2 {
namespace {

constexpr int most_possible_cards = 4096;

// A set of possible cards is a row of words. The cards of one word share two symbols, so a deck has
// at most one of them.
using Word = std::uint64_t;
constexpr int word_bits = 64;

// The words of the cards that have one symbol of the cube's first card.
struct Group {
  int first = 0;
  int end = 0;
  int lacking = 0;
};

class Finisher {
 public:
  Finisher(const Cube& cube, const Stop& stop) : cube_(cube), stop_(stop) {}

  bool finds_deck() {
    for (const int symbol : cube_.cards().front()) {
      if (cube_.lacking(symbol) > 0 && !add_group(symbol)) return false;
    }
    width_ = rows_.size();
    const Cell cell = cube_.within().cell;
    carriers_.resize(width_ * cell.symbols);
    for (std::size_t card = 0; card < cards_.size(); ++card) {
      for (const int symbol : cards_[card])
        carriers_[(symbol * width_) + (card / word_bits)] |= Word{1} << (card % word_bits);
    }
    for (int symbol = 0; symbol < cell.symbols; ++symbol) room_.push_back(cube_.room(symbol));
    partners_.resize(cards_.size());
    std::size_t depth = 1;
    for (const Group& group : groups_) depth += group.lacking;
    rows_.resize(width_ * depth);
    return extends(rows_.data());
  }

 private:
  // False if the symbol cannot get the cards that it lacks.
  bool add_group(int symbol) {
    const auto sorter =
        std::ranges::find_if(cube_.cards(), [&](SymbolSet card) { return !card.has(symbol); });
    if (sorter == cube_.cards().end()) throw Rejected("a cube is finished too early");
    const int first = static_cast<int>(rows_.size());
    std::array<int, SymbolSet::capacity> word_of;
    word_of.fill(-1);
    cube_.for_each_card(symbol, {}, Cube::Listing::all, [&](SymbolSet card) {
      if (++listed_ > most_possible_cards) throw Rejected("a cube is too large to finish");
      int& word = word_of[(card & *sorter).least()];
      if (word < 0 || rows_[word] == ~Word{0}) {
        word = static_cast<int>(rows_.size());
        rows_.push_back(0);
        cards_.resize(cards_.size() + word_bits);
      }
      cards_[(word * word_bits) + std::popcount(rows_[word])] = card;
      rows_[word] = (rows_[word] << 1) | 1;
    });
    groups_.push_back({first, static_cast<int>(rows_.size()), cube_.lacking(symbol)});
    return groups_.back().end - first >= groups_.back().lacking;
  }

  // The cards that share exactly one symbol with this one.
  const Word* partners_of(int card) {
    std::vector<Word>& partners = partners_[card];
    for (std::size_t word = partners.size(); word < width_; ++word) {
      if (word == 0) partners.reserve(width_);
      Word once = 0;
      Word twice = 0;
      for (const int symbol : cards_[card]) {
        twice |= once & carriers_[(symbol * width_) + word];
        once |= carriers_[(symbol * width_) + word];
      }
      partners.push_back(once & ~twice);
    }
    return partners.data();
  }

  // Writes the group's part of the next row, and says whether enough words are left in it.
  bool survives(const Group& group, Word* row, const Word* partners) const {
    if (group.lacking == 0) return true;
    Word* const next = row + width_;
    int left = 0;
    for (int word = group.first, end = group.end; word < end; ++word) {
      next[word] = row[word] & partners[word];
      left += next[word] != 0 ? 1 : 0;
    }
    return left >= group.lacking;
  }

  bool extends_with(int card, const Group& own, Word* row) {
    const Word* const partners = partners_of(card);
    if (!survives(own, row, partners)) return false;
    for (const Group& group : groups_) {
      if (&group != &own && !survives(group, row, partners)) return false;
    }
    Word* const next = row + width_;
    for (const int symbol : cards_[card]) {
      if (--room_[symbol] > 0) continue;
      for (std::size_t word = 0; word < width_; ++word)
        next[word] &= ~carriers_[(symbol * width_) + word];
    }
    const bool found = extends(next);
    for (const int symbol : cards_[card]) ++room_[symbol];
    return found;
  }

  bool lacks_nothing() const {
    for (int symbol = 0; symbol < std::ssize(room_); ++symbol) {
      if (cube_.room(symbol) - room_[symbol] < cube_.lacking(symbol)) return false;
    }
    return true;
  }

  // Whether cards of `row` complete the deck. Only the words of groups that lack a card count.
  bool extends(Word* row) {
    constexpr int calls_between_polls = 1 << 12;
    if (++calls_ % calls_between_polls == 0) stop_.check();
    Group* chosen = nullptr;
    int fewest = most_possible_cards + 1;
    for (Group& group : groups_) {
      if (group.lacking == 0) continue;
      int cards = 0;
      for (int word = group.first; word < group.end; ++word) cards += std::popcount(row[word]);
      if (cards < fewest) chosen = &group;
      fewest = std::min(fewest, cards);
    }
    if (chosen == nullptr) return lacks_nothing();

    // Either the deck has a card of the smallest word, or the word can be emptied.
    const std::span<Word> words(row + chosen->first, row + chosen->end);
    const auto size = [](Word word) { return std::popcount(word) - 1U; };  // empty ones go last
    const int lacking = chosen->lacking--;
    bool found = false;
    for (auto left = std::ssize(words) - std::ranges::count(words, 0); left >= lacking; --left) {
      Word& smallest = *std::ranges::min_element(words, {}, size);
      const auto start = static_cast<int>(&smallest - row) * word_bits;
      for (Word cards = std::exchange(smallest, 0); cards != 0 && !found; cards &= cards - 1)
        found = extends_with(start + std::countr_zero(cards), *chosen, row);
    }
    ++chosen->lacking;
    return found;
  }

  const Cube& cube_;
  const Stop& stop_;
  std::vector<Group> groups_;
  // By position in a row; a position that is not in use has no symbol.
  Cards cards_;
  std::vector<std::vector<Word>> partners_;
  std::size_t width_ = 0;
  // A row for each symbol, and one for each depth of the search.
  std::vector<Word> carriers_;
  std::vector<Word> rows_;
  std::vector<int> room_;
  int listed_ = 0;
  std::int64_t calls_ = 0;
};

}  // namespace

void finish(const Cube& cube, const Stop& stop) {
  if (Finisher(cube, stop).finds_deck())
    throw Rejected("a deck fits a cube that is called finished");
}

}  // namespace decksat::format2
