// Each level picks a symbol that lacks a card, and some of its possible cards of which a deck must
// have one. It tries each of those, and then leaves it out of the tries that follow.
#include "decoder/format2/finish.hpp"

#include <algorithm>
#include <climits>

#include "decoder/format2/orbit_exclusion.hpp"
#include "support/error.hpp"

namespace decksat::format2 {

struct Finisher::Search {
  virtual ~Search() = default;
  virtual Outcome run(const Cards& cube, const FinishGoal& goal, std::int64_t most_steps,
                      const Poll& poll) = 0;

  Cards found;
};

template <typename Word>
class Finisher::SearchIn final : public Search {
 public:
  using Symbols = SymbolsIn<Word>;
  using Table = PossibleCards<Word>;

  explicit SearchIn(const Case& within) : case_(within) {}

  Outcome run(const Cards& cube, const FinishGoal& goal, std::int64_t most_steps,
              const Poll& poll) override {
    steps_ = told_steps_ = searches_ = 0;
    most_steps_ = most_steps;
    goal_ = &goal;
    poll_ = &poll;
    wanted_ = Symbols(goal.wanted);
    found.clear();
    go_to(cube);
    const Table& table = tables_[given_ - 1];
    for (const int symbol : wanted_ - table.without_twins()) wanted_ |= table.class_of(symbol);

    // The search takes rows away, so it works on a copy, which needs only rows with a wanted
    // symbol.
    own_.lasts = table.lasts;
    own_.unused = table.unused;
    own_.lacking = table.lacking;
    own_.room = table.room;
    own_.rows.cut(0);
    own_.rows.append_matching(table.rows.all(), {}, {});
    const std::size_t first = own_.rows.move_to_end(0, wanted_, scratch_);
    if (first > 0)
      own_.rows.cut(std::shift_left(own_.rows.begin(), own_.rows.end(), first) - own_.rows.begin());
    steps_ += 300 + (std::ssize(table.rows) / 4);
    const bool may =
        goal.guide ? may_extend_by(*goal.guide, own_, given_) : may_extend(own_, given_, false);
    poll(steps_ - told_steps_);
    if (!may) return Outcome::refuted;
    return found.empty() ? Outcome::unfinished : Outcome::satisfied;
  }

 private:
  // Makes the table of the cube from its parent's, which it keeps for the cube's siblings. Twins
  // swap numbers where a card does not have the first of them.
  void go_to(Cards cube) {
    const int size = static_cast<int>(cube.size());
    const int listed = std::max(size - 1, 1);
    Table& parent = tables_[listed - 1];
    own_.start_classes(case_);
    for (int at = 1; at < size; ++at) {
      const Symbols card(cube[at]);
      const Symbols first = own_.with_first_twins(card);
      if (first != card && goal_->guide) throw Rejected("a guided cube passes over a twin");
      for (Symbols from = card - first, to = first - card; !from.empty(); ++from, ++to) {
        const SymbolSet both = SymbolSet::only(*from) | SymbolSet::only(*to);
        const auto swapped = [&](SymbolSet set) {
          return (set & both).size() == 1 ? SymbolSet(set.word() ^ both.word()) : set;
        };
        std::ranges::transform(cube, cube.begin(), swapped);
        wanted_ = Symbols(swapped(SymbolSet(wanted_)));
      }
      if (at < listed) own_.cut_classes(first);
    }
    std::ranges::transform(cube, cards_.begin(), [](SymbolSet card) { return Symbols(card); });
    given_ = size;
    cube.resize(listed);
    if (cube != std::exchange(listed_, {})) {
      parent.lasts = own_.lasts;
      parent.list(Cube(case_, cube), [&] { add_steps(3'000); });
    }
    listed_ = std::move(cube);
    if (size > listed) add_card(parent, listed, cards_[listed]);
  }

  void add_card(const Table& before, int at, Symbols card) {
    cards_[at] = card;
    tables_[at].follow(before, card, scratch_);
    add_steps(60 + (before.rows.size() * sizeof(Word) / 32));
  }

  void add_steps(std::int64_t steps) {
    constexpr std::int64_t steps_between_polls = 200'000;
    steps_ += steps;
    if (steps_ - told_steps_ > steps_between_polls)
      (*poll_)(steps_ - std::exchange(told_steps_, steps_));
  }

  // The symbol to serve next, which is the last of its class; -1 if one has too few cards.
  // A row serves one card at most, if `is_single_use`.
  int scarcest(const Table& table, Symbols needy, bool is_single_use) {
    table.rows.count_columns(0, table.lacking, needy, counts_);
    if (!(needy - counts_.present).empty()) return -1;
    if (is_single_use && !(needy & counts_.too_few).empty()) return -1;
    int best = counts_.scarcest;
    int best_demand = table.lacking[best];
    // Unused symbols need their cards together.
    for (const int last : (needy & table.unused) - table.without_twins()) {
      const Symbols twins = table.class_of(last);
      const int demand = twins.size() * table.lacking[last];
      int supply = 0;
      for (const int twin : twins& counts_.present) supply += counts_.of[twin];
      if (is_single_use && supply < demand) return -1;
      if (counts_.of[last] * ((2 * best_demand) + 1) < counts_.of[best] * ((2 * demand) + 1))
        std::tie(best, best_demand) = std::pair(last, demand);
    }
    return best;
  }

  // The symbol's further cards meet a card without it in different symbols. So one of them has a
  // symbol of any part of that card that leaves fewer on offer than it lacks. This is a small part.
  Symbols unavoidable_symbols(const Table& table, int size, int symbol) const {
    const int lacking = table.lacking[symbol];
    Symbols offered = counts_.present;
    for (const int last : (offered & table.lasts) - table.without_twins())
      offered |= table.class_of(last);
    Symbols fewest = offered;
    Symbols all_needed;
    for (const Symbols card : std::span(cards_).first(size)) {
      if (card.has(symbol)) continue;
      const Symbols own = card & offered;
      if (own.size() < lacking) return {};
      if (own.size() < fewest.size()) fewest = own;
      if (own.size() == lacking) all_needed |= own;
    }
    if (fewest == offered) return offered;
    const auto rarest = [&](Symbols symbols) {
      int best = INT_MAX;
      for (const int last : symbols& table.lasts)
        best = std::min(best, (counts_.of[last] << 8) + last);
      return table.class_of(best % 256);
    };
    if (!all_needed.empty()) return rarest(all_needed);
    Symbols part;
    while ((fewest - part).size() >= lacking) part |= rarest(fewest - part);
    return part;
  }

  // False only if no rows of the table meet the wants; true too if the search gives up. It belongs
  // to the first `size` cards.
  bool may_extend(Table& table, int size, bool is_single_use) {
    const Symbols needy = table.lacking.positive() & wanted_ & table.lasts;
    if (needy.empty()) {
      for (const Symbols card : std::span(cards_).first(size)) found.emplace_back(card);
      return true;
    }
    if (table.rows.empty()) return false;
    // Two cards never share two symbols.
    is_single_use = is_single_use || std::ranges::all_of(table.rows, [&](Symbols row) {
                      return (row & table.without_twins()).size() >= 2;
                    });
    const int symbol = scarcest(table, needy, is_single_use);
    if (symbol < 0) return false;
    steps_ += 70;
    if (steps_ > most_steps_ || size + 1 == CardSet::capacity) return true;

    // Each twin needs cards of its own, unless a row has two of them. The rows are tried from the
    // end. If a deck uses k of those from some place on, one lies k - 1 places further or more, so
    // the rows before that need no try.
    const Symbols twins = table.class_of(symbol);
    const int alike = (twins & counts_.present).size() == 1 ? twins.size() : 1;
    const int lacking = table.lacking[symbol];
    const std::size_t star = table.rows.move_to_end(0, Symbols::only(symbol), scratch_);
    std::size_t first = star + (is_single_use ? (alike * lacking) - 1 : 0);
    if (lacking > 1) {
      table.rows.count_columns(star, {}, {}, counts_);
      const Symbols part = unavoidable_symbols(table, size, symbol);
      if (part.empty()) return false;
      const std::size_t meeting = table.rows.move_to_end(star, part, scratch_);
      first = std::max(first, meeting + (is_single_use ? alike - 1 : 0));
    }
    for (; table.rows.size() > first; table.rows.cut(table.rows.size() - 1)) {
      add_card(table, size, table.with_first_twins(table.rows.end()[-1]));
      if (may_extend(tables_[size], size + 1, is_single_use)) return true;
    }
    return false;
  }

  // The same, but it first makes the guide's tries. What is left after them is one more search.
  bool may_extend_by(const Guide& guide, Table& table, int size) {
    if (!guide.tries.empty()) {
      if (size + 1 == CardSet::capacity) return true;
      OrbitExclusion<Word> exclusion(table, guide.symmetries,
                                     [&] { add_steps(20 * std::ssize(table.rows)); });
      for (const Guide& next : guide.tries) {
        const Symbols row = exclusion.row_of(Symbols(next.card));
        if (next.tries.empty() && searches_ % goal_->slices != goal_->slice) {
          ++searches_;
        } else {
          add_card(table, size, Symbols(next.card));
          if (may_extend_by(next, tables_[size], size + 1)) return true;
        }
        exclusion.exclude(row);
      }
    }
    return searches_++ % goal_->slices == goal_->slice && may_extend(table, size, false);
  }

  const Case& case_;
  // The cube whose table was listed last.
  Cards listed_;
  // By number of cards, less one. The first `given_` are the cube's, and the rest the search's.
  std::array<Symbols, CardSet::capacity> cards_;
  std::array<Table, CardSet::capacity> tables_;
  int given_ = 1;
  Table own_;
  Symbols wanted_;
  ColumnCounts<Symbols> counts_;
  BitRows<Symbols> scratch_;
  // Of the search that is running.
  const FinishGoal* goal_ = nullptr;
  const Poll* poll_ = nullptr;
  std::int64_t most_steps_ = 0;
  std::int64_t steps_ = 0;
  std::int64_t told_steps_ = 0;
  std::int64_t searches_ = 0;
};

Finisher::Finisher(Case within) : case_(std::move(within)) {
  if (case_.cell.order > Counters<SymbolSet>::greatest)
    throw Rejected("the order is too large to finish a cube");
  if (case_.cell.symbols <= 64) {
    search_ = std::make_unique<SearchIn<std::uint64_t>>(case_);
  } else {
    search_ = std::make_unique<SearchIn<WideWord>>(case_);
  }
}

Finisher::~Finisher() = default;

Finisher::Outcome Finisher::search(const Cards& cube, const FinishGoal& goal,
                                   std::int64_t most_steps, const Poll& poll) {
  return search_->run(cube, goal, most_steps, poll);
}

Finisher::Outcome Finisher::search_and_remember(const Cards& cube, const FinishGoal& goal,
                                                std::int64_t most_steps, const Poll& poll) {
  const Outcome outcome = search(cube, goal, most_steps, poll);
  if (outcome == Outcome::refuted) refuted_[cube] = goal;
  return outcome;
}

bool Finisher::has_refuted(const Case& within, const Cards& cube, const FinishGoal& goal) const {
  const auto entry = refuted_.find(cube);
  if (entry == refuted_.end() || within != case_ || entry->second.wanted != goal.wanted)
    return false;
  const FinishGoal& done = entry->second;
  if (!done.guide) return !goal.guide;
  return goal.guide && done.slice == goal.slice && done.slices == goal.slices &&
         *done.guide == *goal.guide;
}

const Cards& Finisher::found() const {
  return search_->found;
}

}  // namespace decksat::format2
