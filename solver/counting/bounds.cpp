// The basic rules that bound one parameter by the others.
#include <format>

#include "solver/counting/rules.hpp"
#include "support/permutation.hpp"
#include "support/text.hpp"

namespace decksat::counting {
namespace {

std::int64_t divide_up(std::int64_t numerator, std::int64_t denominator) {
  return (numerator + denominator - 1) / denominator;
}

// Narrows a range rule by rule, and remembers which rules set its ends.
class Narrowing {
 public:
  Narrowing(Range& range, std::string_view noun) : range_(range), asked_(range), noun_(noun) {}

  template <typename... Numbers>
  void keep(Range kept, std::string_view rule, std::format_string<Numbers...> why,
            Numbers&&... numbers) {
    if (ruling_ || (range_ & kept) == range_) return;
    const std::string reason = std::format(why, std::forward<Numbers>(numbers)...);
    if (kept.empty()) {
      ruling_ = {rule, reason};
    } else if ((range_ & kept).empty()) {
      const std::string& opposite = kept.low > range_.high ? why_high_ : why_low_;
      ruling_ = {rule, opposite.empty() || (asked_ & kept).empty()
                           ? std::format("{} The question asks for {} {}.", reason,
                                         to_string(asked_), noun_)
                           : std::format("{} {} These cannot both hold.", opposite, reason)};
    }
    if (kept.low > range_.low) why_low_ = reason;
    if (kept.high < range_.high) why_high_ = reason;
    range_ = range_ & kept;
  }

  Ruling ruling() const { return ruling_; }

 private:
  Range& range_;
  Range asked_;
  std::string_view noun_;
  std::string why_low_;
  std::string why_high_;
  Ruling ruling_;
};

Range multiplicities_at(const Question& question, std::int64_t order) {
  return question.multiplicity & Range{2, order};
}

// Both grow with the order.
std::int64_t fewest_cards(const Question& question, std::int64_t order) {
  if (question.paired.required) return delta(order);
  return (order * (std::clamp<std::int64_t>(question.multiplicity.low, 2, order) - 1)) + 1;
}
std::int64_t fewest_symbols(std::int64_t order, std::int64_t cards) {
  return divide_up(cards * order * order, cards + order - 1);
}

Ruling object_to_given(const Deck& given, int order) {
  const std::vector<int> counts = multiplicities(given);
  for (int card = 0; card < std::ssize(given); ++card) {
    if (std::ssize(given[card]) > order) {
      return Objection{"given cards",
                       std::format("Given card {} has more than {} symbols.", card + 1, order)};
    }
    std::int64_t met = 1;
    for (const Symbol symbol : given[card]) met += counts[index(symbol)] - 1;
    if (met == std::ssize(given) || std::ssize(given[card]) < order) continue;
    for (int other = 0; other < std::ssize(given); ++other) {
      if (std::ssize(given[other]) == order &&
          std::ranges::find_first_of(given[card], given[other]) == given[card].end()) {
        return Objection{"given cards",
                         std::format("The given cards {} and {} are full and share no symbol.",
                                     card + 1, other + 1)};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Range possible_orders(const Question& question) {
  Range orders = question.order & Range{2};
  // The first order stays, so that its rules can say why nothing is left.
  for (std::int64_t order = orders.low + 1; order <= greatest_order + 1; ++order) {
    const std::int64_t cards = fewest_cards(question, order);
    if (cards > question.cards.high || fewest_symbols(order, cards) > question.symbols.high) {
      return orders & Range{2, order - 1};
    }
  }
  return orders;
}

Ruling narrow_cards(const Question& question, int order, Range& cards) {
  const std::int64_t n = order;
  const Range m = multiplicities_at(question, n);
  if (m.empty()) {
    return Objection{
        "multiplicity at most the order",
        std::format(
            "A card without some symbol meets each card that has it in another of its own {0} "
            "symbols, so no symbol is on more than {0} cards. The question asks for {1}.",
            n, to_string(question.multiplicity))};
  }
  if (auto ruling = object_to_given(question.given, order)) return ruling;
  Narrowing narrowing(cards = question.cards, "cards");
  narrowing.keep(
      {(n * (m.low - 1)) + 1}, "too few cards",
      "Each of the {0} symbols of a card is on at least {1} more, and no card is met twice, so "
      "there are at least {0} * {2} + 1 = {3} cards.",
      n, counted(m.low - 1, "card"), m.low - 1, (n * (m.low - 1)) + 1);
  narrowing.keep(
      {0, (n * (m.high - 1)) + 1}, "too many cards",
      "A card meets every other card in one of its {0} symbols, and no symbol is on more than {1} "
      "cards, so there are at most {0} * {2} + 1 = {3} cards.",
      n, m.high, m.high - 1, (n * (m.high - 1)) + 1);
  if (question.paired.required) {
    narrowing.keep(Range::only(delta(n)), "paired decks",
                   "A paired deck of order {0} has exactly {0}^2 - {0} + 1 = {1} cards.", n,
                   delta(n));
  }
  if (question.paired.forbidden) {
    narrowing.keep({0, delta(n) - 1}, "paired decks",
                   "A deck of order {0} with {0}^2 - {0} + 1 = {1} cards is paired, so one that is "
                   "not has fewer.",
                   n, delta(n));
  }
  narrowing.keep({std::ssize(question.given)}, "given cards", "{} cards are given.",
                 question.given.size());
  narrowing.keep({0, question.symbols.high}, "no more cards than symbols",
                 "A deck has no more cards than symbols (Fisher's inequality), so at most {}.",
                 question.symbols.high);
  return narrowing.ruling();
}

Ruling narrow_symbols(const Question& question, int order, int cards, Range& symbols) {
  const std::int64_t n = order;
  const std::int64_t c = cards;
  const std::int64_t places = c * n;
  const std::int64_t squares = c * (c + n - 1);
  const Range m = multiplicities_at(question, n);
  if (!is_permutation_order(question.automorphism, c)) {
    return Objection{
        "order of a permutation",
        std::format(
            "An automorphism is fixed by how it moves the {} cards, and no permutation of so "
            "few has order {}.",
            c, question.automorphism)};
  }
  if (question.symmetric.required && (c - 1) % n != 0) {
    return Objection{
        "symmetric decks",
        std::format(
            "In a symmetric deck the {} symbols of a card split the other {} cards into equal "
            "groups, but {} does not divide {}.",
            n, c - 1, n, c - 1)};
  }
  Narrowing narrowing(symbols = question.symbols, "symbols");
  narrowing.keep({0, places / m.low}, "too many symbols",
                 "{} cards of {} symbols have {} places, and each symbol fills at least {}, so "
                 "there are at most {} symbols.",
                 c, n, places, m.low, places / m.low);
  narrowing.keep({divide_up(places, m.high)}, "too few symbols",
                 "{} cards of {} symbols have {} places, and each symbol fills at most {}, so "
                 "there are at least {} symbols.",
                 c, n, places, m.high, divide_up(places, m.high));
  narrowing.keep(
      {fewest_symbols(n, c)}, "too few symbols",
      "With {0} cards of order {1} the multiplicities add up to {2}, and their squares to {0} * "
      "({0} + {1} - 1) = {3}. "
      "By the Cauchy-Schwarz inequality that takes at least {2}^2 / {3} symbols, so {4}.",
      c, n, places, squares, fewest_symbols(n, c));
  const std::int64_t most = (((m.low + m.high) * places) - squares) / (m.low * m.high);
  narrowing.keep({0, most}, "too many symbols",
                 "With {0} cards of order {1} the multiplicities m add up to {2}, and their "
                 "squares to {3}. Each lies from {4} "
                 "to {5}, so the sum of (m - {4})({5} - m), which is {6} * {2} - {3} - {7} l, is "
                 "not negative: there are at most {8} symbols.",
                 c, n, places, squares, m.low, m.high, m.low + m.high, m.low * m.high, most);
  if (question.symmetric.required) {
    const std::int64_t each = ((c - 1) / n) + 1;
    narrowing.keep({divide_up(places, each), places / each}, "symmetric decks",
                   "In a symmetric deck with {} cards of order {} each symbol is on {} cards, so "
                   "the number of symbols "
                   "is {} / {}, which must be whole.",
                   c, n, each, places, each);
  }
  if (question.symmetric.forbidden && places * places % squares == 0) {
    narrowing.keep({fewest_symbols(n, c) + 1}, "symmetric decks",
                   "With {} cards of order {}, the least number of symbols, {}, forces equal "
                   "multiplicities, so a deck "
                   "that is not symmetric has more.",
                   c, n, fewest_symbols(n, c));
  }
  narrowing.keep({symbol_count(question.given)}, "given cards", "The given cards have {} symbols.",
                 symbol_count(question.given));
  return narrowing.ruling();
}

Ruling narrow_multiplicities(const Question& question, Cell cell, Range& multiplicities) {
  const std::int64_t n = cell.order;
  const std::int64_t l = cell.symbols;
  const std::int64_t on_a_card = cell.cards + n - 1;
  Narrowing narrowing(multiplicities = multiplicities_at(question, n), "as multiplicities");
  if (l != delta(n)) {
    narrowing.keep({0, n - 1}, "greatest multiplicity",
                   "A symbol on {0} cards would share a card with every other, and make {0} * {1} "
                   "+ 1 = {2} symbols, "
                   "not {3}, so no multiplicity is more than {1}.",
                   n, n - 1, delta(n), l);
    narrowing.keep({0, (l - 2) / (n - 1)}, "greatest multiplicity",
                   "The cards of a symbol of multiplicity m < {0} hold {1}m + 1 symbols, and some "
                   "symbol is on none of them, "
                   "so with {2} symbols no multiplicity is more than {3}.",
                   n, n - 1, l, (l - 2) / (n - 1));
  }
  const Range allowed = multiplicities;
  narrowing.keep({divide_up(on_a_card, n)}, "greatest multiplicity",
                 "On each card the {0} multiplicities add up to {1} + {0} - 1 = {2}, so one of "
                 "them is at least {3}.",
                 n, cell.cards, on_a_card, divide_up(on_a_card, n));
  if (!question.given.empty() && symbol_count(question.given) > 0) {
    const int most = profile_of(question.given).rbegin()->first;
    narrowing.keep({most}, "given cards", "A given symbol is on {} cards.", most);
  }
  multiplicities = allowed;  // the last rules bound only the greatest multiplicity
  return narrowing.ruling();
}

}  // namespace decksat::counting
