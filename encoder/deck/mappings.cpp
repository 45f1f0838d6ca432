// Conditions that ask for a mapping: of the deck onto itself, or of given cards into it. The
// mapping is itself unknown, so these hold together with any symmetry breaking.
#include <map>

#include "encoder/cardinality.hpp"
#include "encoder/deck/constraints.hpp"
#include "support/permutation.hpp"

namespace decksat {
namespace {

LitMatrix new_function(Cnf& cnf, int from, int to) {
  LitMatrix function(cnf, from, to);
  for (int i = 0; i < from; ++i) require_exactly_one(cnf, function.row(i));
  return function;
}

LitMatrix new_injection(Cnf& cnf, int from, int to) {
  LitMatrix function = new_function(cnf, from, to);
  for (int j = 0; j < to; ++j) require_at_most_one(cnf, function.column(j));
  return function;
}

void equal_if(Cnf& cnf, Lit condition, std::span<const Lit> left, std::span<const Lit> right) {
  for (std::size_t i = 0; i < left.size(); ++i) {
    cnf.add({~condition, ~left[i], right[i]});
    cnf.add({~condition, left[i], ~right[i]});
  }
}

const LitMatrix& power_of(Cnf& cnf, std::map<std::int64_t, LitMatrix>& powers,
                          std::int64_t exponent) {
  if (powers.contains(exponent)) return powers.at(exponent);
  const std::int64_t part = exponent % 2 == 0 ? exponent / 2 : 1;
  const LitMatrix& first = power_of(cnf, powers, part);
  const LitMatrix& second = power_of(cnf, powers, exponent - part);
  const int size = first.rows();
  const LitMatrix product = new_injection(cnf, size, size);
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j < size; ++j) {
      for (int k = 0; k < size; ++k) cnf.add({~first.at(i, j), ~second.at(j, k), product.at(i, k)});
    }
  }
  return powers.emplace(exponent, product).first->second;
}

Lit is_identity(Cnf& cnf, const LitMatrix& permutation) {
  Lits fixed;
  for (int i = 0; i < permutation.rows(); ++i) fixed.push_back(permutation.at(i, i));
  return all_of(cnf, fixed);
}

}  // namespace

// A permutation P takes stars to stars; P^K is the identity, and for no prime p is P^(K/p).
LitMatrix require_automorphism(Cnf& cnf, const Incidence& matrix, std::int64_t order) {
  const int cards = matrix.rows();
  const int symbols = matrix.columns();
  LitMatrix on_cards = new_injection(cnf, cards, cards);
  if (!is_permutation_order(order, cards)) {
    cnf.add({});
    return on_cards;
  }
  const LitMatrix on_symbols = new_injection(cnf, symbols, symbols);
  const Incidence moved(cnf, cards, symbols);  // row i is the image of card i
  for (int i = 0; i < cards; ++i) {
    for (int j = 0; j < cards; ++j) equal_if(cnf, on_cards.at(i, j), moved.row(i), matrix.row(j));
  }
  for (int s = 0; s < symbols; ++s) {
    for (int t = 0; t < symbols; ++t)
      equal_if(cnf, on_symbols.at(s, t), matrix.column(s), moved.column(t));
  }
  std::map<std::int64_t, LitMatrix> powers{{1, on_cards}};
  cnf.add({is_identity(cnf, power_of(cnf, powers, order))});
  for (std::int64_t prime = 2, rest = order; rest > 1; ++prime) {
    if (rest % prime == 0) cnf.add({~is_identity(cnf, power_of(cnf, powers, order / prime))});
    while (rest % prime == 0) rest /= prime;
  }
  return on_cards;
}

Embedding require_embedding(Cnf& cnf, const Incidence& matrix, const Deck& given) {
  Embedding embedding{new_injection(cnf, static_cast<int>(given.size()), matrix.rows()),
                      new_injection(cnf, symbol_count(given), matrix.columns())};
  for (int card = 0; card < std::ssize(given); ++card) {
    const Lits image = cnf.new_variables(matrix.columns());
    for (int row = 0; row < matrix.rows(); ++row)
      equal_if(cnf, embedding.cards.at(card, row), image, matrix.row(row));
    for (const Symbol symbol : given[card]) {
      for (int s = 0; s < matrix.columns(); ++s)
        cnf.add({~embedding.symbols.at(index(symbol), s), image[s]});
    }
  }
  return embedding;
}

}  // namespace decksat
