#include "solver/census/completions.hpp"

#include <algorithm>
#include <limits>

#include "solver/census/card_table.hpp"
#include "solver/census/twin_classes.hpp"
#include "solver/exhaustive/next_cards.hpp"

namespace decksat::census {
namespace {

using exhaustive::Position;

// Stars of the anchor that are of one kind and not begun have the same cards. So only the first
// has any in the list, and when it is begun it passes on those that no longer fit. At order 2
// one such card could serve twice, and would be miscounted.
bool passes_cards_on(const Position& position, int symbol) {
  const exhaustive::Frame& frame = position.frame();
  return frame.cell.order > 2 && symbol >= 0 && symbol + 1 < frame.cell.order &&
         position.multiplicity(symbol) == 1 && frame.kinds[symbol] == frame.kinds[symbol + 1];
}

class CompletionSearch {
 public:
  CompletionSearch(const Position& position, const Completions::Sink& visit, const Meter& meter,
                   std::optional<std::int64_t> most_ticks)
      : position_(position),
        cell_(position.frame().cell),
        given_cards_(position.cards().size()),
        visit_(visit),
        meter_(meter),
        most_ticks_(most_ticks) {}

  bool run(std::span<const SymbolSet> cards) {
    SymbolSet wanted;
    for (int symbol = 0; symbol < cell_.symbols; ++symbol) {
      lacking_[symbol] = position_.lacking(symbol);
      room_[symbol] = position_.frame().most[symbol] - position_.multiplicity(symbol);
      if (lacking_[symbol] > 0 && !passes_cards_on(position_, symbol - 1))
        wanted |= SymbolSet::only(symbol);
    }
    search_list<Completions::most_cards / places_in_a_word>(
        cards, {wanted, TwinClasses(position_), LeastTypes(position_)});
    pay();
    return !gave_up_;
  }

 private:
  // A step is about a nanosecond.
  static constexpr std::int64_t steps_per_tick = 1000;

  struct Level {
    // The symbols that lack a card and have their cards in the list.
    SymbolSet wanted;
    const TwinClasses& twins;
    const LeastTypes& types;
  };

  template <int Words>
  void search_list(std::span<const SymbolSet> cards, const Level& level) {
    constexpr int steps_to_table_a_card = 10;
    if constexpr (Words > 1) {
      if (cards.size() <= Places<Words / 2>::capacity) return search_list<Words / 2>(cards, level);
    }
    CardTable<Words> table(cards, cell_.order, cell_.symbols);
    steps_ += steps_to_table_a_card * std::ssize(cards);
    if (const int symbol = scarcest(table, table.all, level.wanted); symbol >= 0)
      serve(table, table.all, symbol, level);
  }

  // -1 exactly if a symbol has fewer cards than it lacks. The more it lacks, the more are spared.
  template <int Words>
  int scarcest(const CardTable<Words>& table, const Places<Words>& left, SymbolSet wanted) {
    static constexpr auto weights = [] {
      std::array<int, CardSet::capacity> by_lacking{};
      for (int lacking = 0; lacking < CardSet::capacity; ++lacking)
        by_lacking[lacking] = 1024 / ((2 * lacking) + 1) * SymbolSet::capacity;
      return by_lacking;
    }();
    int least = std::numeric_limits<int>::max();
    for (const int symbol : wanted) {
      const int cards = (left & table.carriers[symbol]).size();
      steps_ += 1 + (Words / 2);
      if (cards < lacking_[symbol]) return -1;
      least = std::min(least, (cards * weights[lacking_[symbol]]) + symbol);
    }
    return least % SymbolSet::capacity;
  }

  // As in a branch of the search: one of the cards that the symbol lacks has no spared symbol.
  template <int Words>
  Places<Words> unspared(const CardTable<Words>& table, const Places<Words>& cards, int symbol) {
    constexpr int most_sorters = 3;
    Places<Words> fewest = cards;
    int sorters = lacking_[symbol] > 1 ? most_sorters : 0;
    for (const SymbolSet sorter : std::span(position_.cards()).subspan(1)) {
      if (sorter.has(symbol)) continue;
      if (sorters-- == 0) break;
      boost::container::static_vector<std::pair<int, int>, SymbolSet::capacity> uses;
      for (const int other : sorter - SymbolSet::first(cell_.order))
        uses.emplace_back((cards & table.carriers[other]).size(), other);
      Places<Words> rest = cards;
      for (int spared = 1; spared < lacking_[symbol]; ++spared) {
        auto& [count, most_used] = *std::ranges::max_element(uses);
        rest = rest - table.carriers[most_used];
        count = 0;
      }
      if (rest.size() < fewest.size()) fewest = rest;
      steps_ += cell_.order * (10 + Words);
    }
    return fewest;
  }

  template <int Words>
  void serve(CardTable<Words>& table, Places<Words> left, int symbol, const Level& level) {
    const std::size_t depth = position_.cards().size();
    twins_[depth] = &level.twins;
    const Places<Words> cards = unspared(table, left & table.carriers[symbol], symbol);
    int tried = 0;
    cards.for_each([&](int place) {
      if (depth == given_cards_) allow(++tried, cards.size());
      gave_up_ = gave_up_ || steps_ > allowed_steps_;
      if (gave_up_ || !left.has(place)) return;
      const int star = table.anchor_symbol(place);
      try_card(table, left, place, star, level);
      // The decks with a card like this one have now been met.
      left.remove(place);
      const SymbolSet card = table.cards[place];
      if ((card & level.twins.all()).empty()) return;
      Places<Words> near = left & table.carriers[star];
      for (const int fixed : card - level.twins.all()) near = near & table.carriers[fixed];
      near.for_each([&](int other) {
        if (level.twins.are_alike(card, table.cards[other])) left.remove(other);
      });
    });
    if (steps_ - paid_steps_ > 100 * steps_per_tick) pay();
  }

  template <int Words>
  void try_card(CardTable<Words>& table, const Places<Words>& left, int place, int star,
                const Level& level) {
    const SymbolSet card = table.cards[place] | SymbolSet::only(star);
    SymbolSet wanted = level.wanted;
    Places<Words> met{};
    Places<Words> barred{};
    const auto take = [&](int symbol) {
      const Places<Words>& carriers = table.carriers[symbol];
      barred = barred | (--room_[symbol] == 0 ? carriers : met & carriers);
      met = met | carriers;
      if (--lacking_[symbol] == 0) wanted -= SymbolSet::only(symbol);
    };
    for (const int symbol : table.cards[place]) take(symbol);
    const bool passes_on = passes_cards_on(position_, star);
    if (passes_on) {
      table.carriers[star + 1] = table.carriers[star] & met;
      table.carriers[star] = table.carriers[star] - met;
      wanted |= SymbolSet::only(star + 1);
    }
    take(star);
    steps_ += 20 + (5 * Words);

    const Places<Words> next = (left & met) - barred;
    if (const int symbol = scarcest(table, next, wanted); symbol >= 0) {
      position_.push(card);
      const LeastTypes types(level.types, position_);
      if (!types.pass_the_anchor())
        go_on(table, next, symbol, {wanted, TwinClasses(level.twins, card), types});
      position_.pop();
    }

    if (passes_on)
      table.carriers[star] = table.carriers[star] | std::exchange(table.carriers[star + 1], {});
    for (const int symbol : card) {
      ++room_[symbol];
      ++lacking_[symbol];
    }
  }

  // Once few cards are left, a narrower table of them pays.
  template <int Words>
  void go_on(CardTable<Words>& table, const Places<Words>& left, int symbol, const Level& level) {
    constexpr int steps_of_a_level = 100;
    constexpr int few_cards = Places<Words>::capacity / 8;
    steps_ += steps_of_a_level;
    if (level.wanted.empty()) return visit_deck(level.types);
    if constexpr (Words > 1) {
      if (left.size() <= few_cards) {
        boost::container::static_vector<SymbolSet, few_cards> cards;
        for (const int star : level.wanted& SymbolSet::first(cell_.order)) {
          (left & table.carriers[star]).for_each([&](int place) {
            cards.push_back(table.cards[place] | SymbolSet::only(star));
          });
        }
        return search_list<Words / 2>({cards.data(), cards.size()}, level);
      }
    }
    serve(table, left, symbol, level);
  }

  // Any of a deck's later cards that was like the one taken could have been taken instead.
  void visit_deck(const LeastTypes& types) {
    const std::span<const SymbolSet> cards = position_.cards();
    std::int64_t repeats = 1;
    for (std::size_t depth = given_cards_; depth < cards.size(); ++depth) {
      repeats *= 1 + std::ranges::count_if(cards.subspan(depth + 1), [&](SymbolSet later) {
                   return twins_[depth]->are_alike(cards[depth], later);
                 });
    }
    steps_ += steps_per_tick;
    visit_(position_, types, repeats);
  }

  // Each of the cards that are tried first gets its share of the ticks.
  void allow(int tried, int cards) {
    constexpr int head_starts = 16;
    if (!most_ticks_) return;
    const std::int64_t steps = *most_ticks_ * steps_per_tick;
    allowed_steps_ = (steps / head_starts) + (steps / cards * tried);
  }

  void pay() { meter_(1 + ((steps_ - std::exchange(paid_steps_, steps_)) / steps_per_tick)); }

  Position position_;
  Cell cell_;
  std::size_t given_cards_;
  const Completions::Sink& visit_;
  const Meter& meter_;
  std::optional<std::int64_t> most_ticks_;
  std::int64_t steps_ = 0;
  std::int64_t paid_steps_ = 0;
  std::int64_t allowed_steps_ = std::numeric_limits<std::int64_t>::max();
  bool gave_up_ = false;
  // By symbol, with the card that is being tried: few such cards reach `position_`.
  std::array<int, SymbolSet::capacity> lacking_;
  std::array<int, SymbolSet::capacity> room_;
  // By number of cards.
  std::array<const TwinClasses*, CardSet::capacity> twins_;
};

}  // namespace

std::optional<Completions> Completions::of(const Position& position, std::size_t most,
                                           const Meter& meter) {
  static const exhaustive::Twins no_twins;
  Completions completions(position);
  std::vector<SymbolSet>& all = completions.cards_;
  std::vector<SymbolSet> cards;
  for (int symbol = 0; symbol < position.frame().cell.order; ++symbol) {
    if (position.lacking(symbol) == 0 || passes_cards_on(position, symbol - 1)) continue;
    const std::size_t room = std::min(most, most_cards) - all.size();
    if (!list_next_cards(position, symbol, no_twins, room, cards, meter)) return std::nullopt;
    if (std::ssize(cards) < position.lacking(symbol)) return Completions(position);
    all.insert(all.end(), cards.begin(), cards.end());
  }
  return completions;
}

bool Completions::for_each(const Sink& visit, const Meter& meter,
                           std::optional<std::int64_t> most_ticks) const {
  return CompletionSearch(*position_, visit, meter, most_ticks).run(cards_);
}

}  // namespace decksat::census
