#include "decoder/format1/counting/gram.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace decksat::format1 {
namespace {

using RealMatrix = std::vector<std::vector<double>>;

// The eigenvector of the greatest eigenvalue, by repeated squaring. Requires no negative
// eigenvalue.
std::vector<double> leading_direction(RealMatrix matrix) {
  const std::size_t size = matrix.size();
  for (int round = 0; round < 10; ++round) {
    RealMatrix square(size, std::vector<double>(size));
    double trace = 1e-300;
    for (std::size_t i = 0; i < size; ++i) trace += matrix[i][i];
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j < size; ++j) {
        square[i][j] =
            std::inner_product(matrix[i].begin(), matrix[i].end(), matrix[j].begin(), 0.0) / trace /
            trace;
      }
    }
    matrix = std::move(square);
  }
  std::size_t best = 0;
  for (std::size_t i = 0; i < size; ++i) {
    if (matrix[i][i] > matrix[best][best]) best = i;
  }
  return matrix[best];
}

// v'Qv >= 0 says: the sum over cards of v(card)^2 is at most (n - 1) |v|^2 + (m . v)^2 / (c + n -
// 1).
LinearConstraint gram_constraint(Cell cell, const std::vector<SymbolClass>& classes,
                                 const std::vector<CardType>& types,
                                 const std::vector<std::int64_t>& v) {
  std::int64_t length = 0;
  std::int64_t weighted = 0;
  for (std::size_t k = 0; k < classes.size(); ++k) {
    length += v[k] * v[k] * classes[k].symbols;
    weighted += v[k] * classes[k].symbols * classes[k].multiplicity;
  }
  LinearConstraint constraint{.bound = ((cell.order - 1) * length) +
                                       (weighted * weighted / (cell.cards + cell.order - 1))};
  for (const CardType& type : types) {
    const std::int64_t on_card =
        std::inner_product(type.begin(), type.end(), v.begin(), std::int64_t{0});
    constraint.coefficients.push_back(on_card * on_card);
  }
  return constraint;
}

}  // namespace

bool gram_allows_pair(Cell cell, int first, int second, bool aligned) {
  // The entries of Q, times (n - 1)(c + n - 1).
  const std::int64_t sum = cell.cards + cell.order - 1;
  const auto diagonal = [&](std::int64_t m) { return ((cell.order - 1 - m) * sum) + (m * m); };
  const std::int64_t across = (first * second) - (aligned ? sum : 0);
  return across * across <= diagonal(first) * diagonal(second);
}

std::optional<LinearConstraint> gram_cut(Cell cell, const std::vector<SymbolClass>& classes,
                                         const std::vector<CardType>& types,
                                         const std::vector<double>& cards_of_type) {
  // The covariance of the cards' counts per class, scaled by the sizes of the classes.
  const std::size_t size = classes.size();
  RealMatrix spread(size, std::vector<double>(size));
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < size; ++j) {
      double sum = -1.0 * classes[i].symbols * classes[i].multiplicity * classes[j].symbols *
                   classes[j].multiplicity / (cell.cards + cell.order - 1);
      for (std::size_t t = 0; t < types.size(); ++t)
        sum += cards_of_type[t] * types[t][i] * types[t][j];
      spread[i][j] = sum / std::sqrt(1.0 * classes[i].symbols * classes[j].symbols);
    }
  }
  // v = m always gives the eigenvalue n - 1 and equality; remove it, to see the next one.
  std::vector<double> trivial(size);
  for (std::size_t i = 0; i < size; ++i)
    trivial[i] = classes[i].multiplicity * std::sqrt(classes[i].symbols);
  const double norm = std::inner_product(trivial.begin(), trivial.end(), trivial.begin(), 0.0);
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < size; ++j)
      spread[i][j] -= (cell.order - 1) * trivial[i] * trivial[j] / norm;
  }
  std::vector<double> direction = leading_direction(spread);
  double largest = 1e-300;
  for (std::size_t i = 0; i < size; ++i) {
    direction[i] /= std::sqrt(classes[i].symbols);
    largest = std::max(largest, std::abs(direction[i]));
  }
  if (!std::isfinite(std::accumulate(direction.begin(), direction.end(), 0.0))) return std::nullopt;
  constexpr double resolution = 100;
  std::vector<std::int64_t> v(size);
  for (std::size_t i = 0; i < size; ++i) v[i] = std::llround(direction[i] / largest * resolution);
  LinearConstraint cut = gram_constraint(cell, classes, types, v);
  const double used =
      std::inner_product(cards_of_type.begin(), cards_of_type.end(), cut.coefficients.begin(), 0.0);
  if (used <= (static_cast<double>(cut.bound) * (1 + 1e-4)) + 0.5) return std::nullopt;
  return cut;
}

}  // namespace decksat::format1
