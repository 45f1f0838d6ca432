#include "encoder/deck/card_types.hpp"

#include <format>
#include <map>

#include "encoder/cardinality.hpp"
#include "support/error.hpp"

namespace decksat {
namespace {

// By multiplicity, from the greatest down: the symbols that have it.
using SymbolClasses = std::map<int, std::vector<int>, std::greater<>>;
// By class: how many of its symbols a card has.
using TypeCounts = std::vector<int>;

class TypeLister {
 public:
  TypeLister(const SymbolClasses& classes, const AnchorCase& within)
      : classes_(classes), within_(within) {}

  void choose(SymbolClasses::const_iterator next, int slots, int sum) {
    constexpr int most_steps = 10'000'000;
    if (++steps_ > most_steps) throw TooLarge("a case has too many types of cards to list");
    if (next == classes_.end()) {
      if (slots == 0 && sum == 0 && std::ranges::count(within_.without, type_) == 0)
        types.push_back(counts_);
      return;
    }
    const auto& [m, symbols] = *next;
    if (sum > slots * m || sum < slots * classes_.rbegin()->first) return;
    const std::size_t before = type_.size();
    for (int count = 0; count <= slots && count <= std::ssize(symbols); ++count) {
      counts_.push_back(count);
      choose(std::next(next), slots - count, sum - (count * m));
      counts_.pop_back();
      type_.push_back(m);
    }
    type_.resize(before);
  }

  std::vector<TypeCounts> types;

 private:
  const SymbolClasses& classes_;
  const AnchorCase& within_;
  TypeCounts counts_;
  std::vector<int> type_;
  int steps_ = 0;
};

}  // namespace

std::vector<Lits> require_card_types(Cnf& cnf, const Incidence& matrix, Cell cell,
                                     const AnchorCase& within) {
  SymbolClasses classes;
  for (int symbol = 0; symbol < cell.symbols; ++symbol)
    classes[static_cast<int>(within.bounds[symbol].low)].push_back(symbol);
  TypeLister lister(classes, within);
  lister.choose(classes.begin(), cell.order, cell.cards + cell.order - 1);
  const std::vector<TypeCounts>& types = lister.types;

  std::vector<Lits> unary(cell.cards);
  for (int card = 0; card < cell.cards; ++card) {
    const Lits has_type = cnf.new_variables(static_cast<int>(types.size()));
    cnf.add(has_type);
    int place = 0;
    for (const auto& [m, symbols] : classes) {
      int cap = 1;
      for (const TypeCounts& type : types) cap = std::max(cap, type[place] + 1);
      Lits carried;
      for (const int symbol : symbols) carried.push_back(matrix.at(card, symbol));
      const Count count = count_true(cnf, carried, cap);
      for (int bound = 1; bound <= cap; ++bound) {
        const Lit reached = count.at_least(bound);
        unary[card].push_back(reached);
        Lits with{~reached};
        Lits short_of{reached};
        for (std::size_t type = 0; type < types.size(); ++type) {
          const bool reaches = types[type][place] >= bound;
          cnf.add({~has_type[type], reaches ? reached : ~reached});
          (reaches ? with : short_of).push_back(has_type[type]);
        }
        cnf.add(with);
        cnf.add(short_of);
      }
      ++place;
    }
  }
  return unary;
}

}  // namespace decksat
