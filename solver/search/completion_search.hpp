#pragma once

#include <memory>

#include "solver/meter.hpp"
#include "solver/search/card_table.hpp"
#include "solver/search/sampling.hpp"
#include "solver/search/symmetries.hpp"

// The search kernel, on which refuting, splitting into cubes and listing are built.
//
// A deck in the making is a PartialDeck of one SearchCase. Its CardTable holds the cards that can
// follow it, one row for all that differ only by Twins, and a child's table is filtered from its
// parent's. To go on, a search serves the symbol with the fewest possible cards (branching.hpp), as
// in Knuth's exact cover. While the partial deck has Symmetries, it tries one card of each orbit
// and then leaves the whole orbit out, which is the orbital branching of Ostrowski and others.
namespace decksat::search {

// One way to give the goal's symbols their cards.
struct Completion {
  const PartialDeck& deck;
  // Over all visits of one isomorphism class, 1 / divisor adds up to 1 / its automorphisms.
  std::int64_t divisor = 1;
  // Whether an isomorphic one may be visited too.
  bool may_recur = false;
  // In a sample: how many visits of the whole search it stands for.
  double weight = 1;
};

// The first levels of a completion search.
struct Opening {
  // The card that leads to this level from the one above.
  SymbolSet card;
  // The group whose orbits it leaves out, and a card of each of those.
  Automorphisms group;
  std::vector<Opening> tries;
};

// Adds cards to a cube until some symbols, the goal, lack none. One thread's own.
template <typename Word>
class CompletionSearch {
 public:
  using Symbols = SymbolsIn<Word>;
  // Returns whether to go on.
  using Visit = std::function<bool(const Completion&)>;

  // With `anchor_is_greatest` it leaves out the decks in which a card has a greater type than the
  // anchor. The case and any sampling must outlive it.
  CompletionSearch(const SearchCase& within, bool anchor_is_greatest, Meter meter,
                   Sampling* sampling = nullptr);
  ~CompletionSearch();

  // `table` is the cube's, and `kinds` says which isomorphisms count.
  void complete_deck(const Cube& cube, const CardTable<Word>& table, const Kinds& kinds,
                     const Visit& visit);
  // The symbol must be the first of its twins, and have a kind of its own.
  void complete_star(const Cube& cube, const CardTable<Word>& table, int symbol, const Kinds& kinds,
                     const Visit& visit);

  // The levels of complete_deck in which symmetries save much, and so many more that it has about
  // `least_leaves`. It searches nothing below them.
  Opening open_deck(const Cube& cube, const CardTable<Word>& table, const Kinds& kinds,
                    double least_leaves);

  // Counts work that is done for the search, in nanoseconds.
  void add_steps(std::int64_t steps) { steps_ += steps; }
  // In a sample: the next cube stands for so many.
  void set_weight(double weight);
  // The ticks that the whole searches since the last call would have taken. It starts a new sample.
  double take_estimate();

 private:
  struct Level;

  void run(const Cube& cube, Symbols goal, const Kinds& kinds, const Visit& visit);
  Level& level_at(int depth);
  int next_symbol(Level& level);
  bool descend(int depth, int symbol);
  bool try_last_row(int depth, int symbol);
  bool ends_opening(const Level& level) const;
  bool open_level(int depth, int symbol, std::size_t tries);
  void gather_orbits(int depth, std::size_t first);
  void drop_capped_rows(int depth);
  bool can_fill_star(int depth, int symbol);
  bool passes(Roulette& roulette, std::int64_t group_order);
  bool visit_completion(int depth);
  void push_cards(int depth);
  void pay_if_due();
  void pay();

  const SearchCase& case_;
  bool compares_types_;
  Meter meter_;
  Sampling* sampling_;
  std::vector<std::unique_ptr<Level>> levels_;
  // For can_fill_star.
  std::unique_ptr<CompletionSearch> star_search_;
  BitRows<Symbols> scratch_;
  PartialDeck deck_;

  // Of the search that is running. One without a visit ends at the first completion.
  Symbols goal_;
  const Kinds* kinds_ = nullptr;
  const Visit* visit_ = nullptr;
  // For open_deck: the level to fill in, and the leaves if all levels were like its ancestors.
  Opening* opening_ = nullptr;
  double leaves_ = 1;
  double least_leaves_ = 0;
  int given_ = 0;
  std::array<Symbols, CardSet::capacity> cards_;

  std::int64_t steps_ = 0;
  std::int64_t paid_steps_ = 0;
  std::int64_t weighed_steps_ = 0;
  double weight_ = 1;
  double estimate_ = 0;
};

}  // namespace decksat::search
