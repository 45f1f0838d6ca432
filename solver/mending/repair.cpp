// A formula over every card is too large for a big deck, and most slips lie on a few cards. So the
// search first edits only cards that cover all the faulty pairs, then all cards in such pairs, then
// all. Where faults are everywhere, it starts from a constructed deck, relabelled to fit.
// "Fewest" rests on a count of disjoint faults, or on a checked refutation over all cards.
//
//   closest_copy    relabels a constructed deck to fit the given cards, by simulated annealing
//   addable_cards   the cards that can be added to a deck
//   completion      adds as many of those as fit together
#include "solver/mending/repair.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "decoder/deck_checker.hpp"
#include "decoder/violations.hpp"
#include "encoder/repair_formula.hpp"
#include "solver/finding/constructed.hpp"
#include "solver/mending/closest_copy.hpp"
#include "solver/sat/sat_solver.hpp"
#include "solver/solve.hpp"
#include "support/error.hpp"

namespace decksat {
namespace {

// Puts each new symbol in the place of one that goes.
void add_edits(Repair& repair, const Card& old_card, Card new_card) {
  const int place = static_cast<int>(repair.mended.size());
  Card& mended = repair.mended.emplace_back();
  std::vector<bool> stays;
  for (const Symbol symbol : old_card) stays.push_back(std::erase(new_card, symbol) > 0);
  auto next = new_card.begin();
  for (std::size_t slot = 0; slot < old_card.size(); ++slot) {
    if (stays[slot]) {
      mended.push_back(old_card[slot]);
    } else if (next == new_card.end()) {
      repair.edits.push_back({place, old_card[slot], std::nullopt});
    } else {
      repair.edits.push_back({place, old_card[slot], *next});
      mended.push_back(*next++);
    }
  }
  for (; next != new_card.end(); ++next) {
    repair.edits.push_back({place, std::nullopt, *next});
    mended.push_back(*next);
  }
}

class RepairSearch {
 public:
  RepairSearch(const Deck& broken, const Violations& violations, const Stop& stop)
      : broken_(broken),
        order_(violations.order),
        stop_(stop),
        flawed_(broken.size()),
        rivals_(broken.size()) {
    for (const Violation& violation : violations.listed) {
      const std::vector<int>& cards = violation.cards;
      if (cards.size() == 2) {
        rivals_[cards[0]].push_back(cards[1]);
        rivals_[cards[1]].push_back(cards[0]);
      } else if (violation.flaw == Flaw::lonely_symbol) {
        with_lonely_symbol_.push_back(cards[0]);
      } else {
        flawed_[cards[0]] = true;
      }
    }
    least_ = std::max(
        {1, count_disjoint_faults(), static_cast<int>(with_lonely_symbol_.size() + 1) / 2});
  }

  Repair run() {
    std::vector<bool> editable = cover();
    try {
      const bool is_local = 4 * std::ranges::count(editable, true) <= std::ssize(editable);
      if (is_local) search(editable);
      if (best_.edits.empty()) start_from_construction();
      if (!is_local) search(editable);
      if (widen(editable, with_lonely_symbol_)) search(editable);
      bool is_wider = false;
      for (const std::vector<int>& cards : rivals_) is_wider = widen(editable, cards) || is_wider;
      if (is_wider) search(editable);
      if (!covers_all(editable)) search(std::vector<bool>(broken_.size(), true));
    } catch (const Stopped&) {
      return result();
    } catch (const TooLarge&) {
      return result();
    }
    return result();
  }

 private:
  static bool covers_all(const std::vector<bool>& cards) {
    return std::ranges::find(cards, false) == cards.end();
  }

  static bool widen(std::vector<bool>& editable, const std::vector<int>& cards) {
    const bool gains = std::ranges::any_of(cards, [&](int card) { return !editable[card]; });
    for (const int card : cards) editable[card] = true;
    return gains;
  }

  int most_edits() const {
    int edits = 0;
    for (const Card& card : broken_) edits += std::max(order_, static_cast<int>(card.size()));
    return edits;
  }

  int found_edits() const {
    return best_.edits.empty() ? most_edits() + 1 : static_cast<int>(best_.edits.size());
  }

  Repair result() {
    best_.proved = least_ >= found_edits();
    if (best_.proved && best_.edits.empty() && best_.obstacle.empty())
      best_.obstacle = std::format("evidence: {}.", in_words(least_rests_on_));
    return std::move(best_);
  }

  // Each flawed card needs an edit, and so does one card of each faulty pair.
  int count_disjoint_faults() const {
    std::vector<bool> used = flawed_;
    int faults = static_cast<int>(std::ranges::count(used, true));
    std::vector<int> cards;
    for (int card = 0; card < std::ssize(rivals_); ++card) cards.push_back(card);
    // Cards with few faults choose first, or two cards with many would use each other up.
    std::ranges::stable_sort(cards, {}, [&](int card) { return rivals_[card].size(); });
    for (const int card : cards) {
      const auto rival =
          std::ranges::find_if(rivals_[card], [&](int other) { return !used[other]; });
      if (used[card] || rival == rivals_[card].end()) continue;
      used[card] = used[*rival] = true;
      ++faults;
    }
    return faults;
  }

  // The flawed cards, and greedily one card of each faulty pair.
  std::vector<bool> cover() const {
    std::vector<bool> chosen = flawed_;
    std::vector<std::ptrdiff_t> open(broken_.size());
    for (std::size_t card = 0; card < open.size(); ++card) {
      if (chosen[card]) continue;
      open[card] = std::ranges::count_if(rivals_[card], [&](int other) { return !chosen[other]; });
    }
    for (auto worst = std::ranges::max_element(open); *worst > 0;
         worst = std::ranges::max_element(open)) {
      chosen[worst - open.begin()] = true;
      *worst = 0;
      for (const int other : rivals_[worst - open.begin()]) --open[other];
    }
    return chosen;
  }

  // If counting shows that there is no deck to start from, no repair exists either.
  void start_from_construction() {
    // Every deck meets this bound. It brings in Bruck-Ryser, which a plain question does without.
    const Question question{.order = Range::only(order_),
                            .cards = Range::only(std::ssize(broken_)),
                            .multiplicity = {2, order_}};
    if (const auto found = find_by_construction(question, stop_)) {
      keep(closest_copy(found->witness.deck, broken_, stop_), most_edits());
    } else if (const Conclusion bound = refute_without_search(question, Method::automatic, stop_);
               bound.verdict == Verdict::impossible) {
      least_ = most_edits() + 1;
      best_.obstacle = std::format("evidence: {}. {}", in_words(bound.evidence), bound.reason);
    }
  }

  // Doubles the bound until a repair fits, then asks for one edit less each time.
  void search(const std::vector<bool>& editable) {
    constexpr std::int64_t conflicts_of_a_guess = 20'000;
    const bool is_whole = covers_all(editable);
    for (int guess = least_; least_ < found_edits(); guess *= 2) {
      const int edits = std::min(std::max(guess, least_), found_edits() - 1);
      const bool is_last = edits == found_edits() - 1;
      const RepairFormula formula(broken_, order_, editable, edits, stop_);
      const SatResult answer =
          is_whole ? solve_with_proof(formula.cnf(),
                                      is_last ? no_conflict_limit : conflicts_of_a_guess, stop_)
                   : SatSolver(formula.cnf()).solve(conflicts_of_a_guess, stop_);
      if (answer.status == SatStatus::satisfiable) {
        keep(formula.decode(answer.model), edits);
        guess = edits;
        continue;
      }
      if (is_whole && answer.status == SatStatus::unsatisfiable) {
        least_ = edits + 1;
        least_rests_on_ = Evidence::lrat;
      }
      if (is_last) return;
    }
  }

  void keep(const Deck& deck, int edits) {
    best_ = {};
    for (std::size_t card = 0; card < deck.size(); ++card) {
      add_edits(best_, broken_[card], deck[card]);
    }
    if (broken_axiom(renumbered(best_.mended)) || best_.edits.empty() || found_edits() > edits) {
      throw InternalError("a repair fails the checker");
    }
  }

  const Deck& broken_;
  int order_;
  const Stop& stop_;
  // By card: it has the wrong size or repeats a symbol.
  std::vector<bool> flawed_;
  // By card: the cards with which it does not share exactly one symbol.
  std::vector<std::vector<int>> rivals_;
  // A card for each such symbol. An edit puts two of them right at most.
  std::vector<int> with_lonely_symbol_;
  // What shows that no repair has fewer edits than `least_`.
  Evidence least_rests_on_ = Evidence::counting;
  int least_ = 1;
  Repair best_;
};

}  // namespace

Repair repair_deck(const Deck& broken, const Stop& stop) try {
  constexpr std::int64_t most_violations = 200'000;
  const Violations violations = find_violations(broken, most_violations, stop);
  const int order = violations.order;
  if (order < 2 || std::ssize(broken) <= order || std::ssize(broken) > delta(order)) {
    return {
        .proved = true,
        .obstacle = "evidence: counting. A deck of order n >= 2 has n + 1 to n^2 - n + 1 cards."};
  }
  for (const auto& [flaw, count] : violations.counts) {
    if (count > most_violations) return {};
  }
  return RepairSearch(broken, violations, stop).run();
} catch (const Stopped&) {
  return {};
}

}  // namespace decksat
