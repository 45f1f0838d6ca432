#include "solver/counting/linear_program.hpp"

#include <algorithm>
#include <cmath>

namespace decksat::counting {
namespace {

constexpr double simplex_tolerance = 1e-9;

// The dual simplex method with no objective: it starts with every slack basic, and pivots until
// none is out of bounds. An exact constraint's slack must end at 0.
class Tableau {
 public:
  explicit Tableau(const LinearSystem& system)
      : system_(system),
        rows_(static_cast<int>(system.size())),
        columns_(static_cast<int>(system.front().coefficients.size())),
        entries_(rows_ * (columns_ + 1)) {
    for (int column = 0; column < columns_; ++column) nonbasic_.push_back(column);
    for (int row = 0; row < rows_; ++row) {
      const LinearConstraint& constraint = system[row];
      double scale = 1;
      for (const auto value : constraint.coefficients)
        scale = std::max(scale, std::abs(static_cast<double>(value)));
      for (int column = 0; column < columns_; ++column) {
        at(row, column) = static_cast<double>(constraint.coefficients[column]) / scale;
      }
      at(row, columns_) = static_cast<double>(constraint.bound) / scale;
      scales_.push_back(scale);
      basic_.push_back(columns_ + row);
    }
  }

  Relaxation solve() {
    const int patient_steps = 2 * rows_;
    for (int step = 0; step < 20 * (rows_ + columns_); ++step) {
      const bool least_index = step > patient_steps;  // Bland's rule, which cannot cycle
      const int row = leaving_row(least_index);
      if (row < 0) return {.point = point()};
      const int column = entering_column(row, least_index);
      if (column < 0) return {.weights = weights(row)};
      pivot(row, column);
    }
    return {};
  }

 private:
  double& at(int row, int column) { return entries_[(row * (columns_ + 1)) + column]; }
  bool is_pinned(int variable) const {
    return variable >= columns_ && system_[variable - columns_].exact;
  }

  int leaving_row(bool least_index) {
    int best = -1;
    double worst = 0;
    for (int row = 0; row < rows_; ++row) {
      const double excess =
          is_pinned(basic_[row]) ? std::abs(at(row, columns_)) : -at(row, columns_);
      if (excess <= 100 * simplex_tolerance) continue;
      if (best < 0 || (least_index ? basic_[row] < basic_[best] : excess > worst)) {
        best = row;
        worst = excess;
      }
    }
    return best;
  }

  int entering_column(int row, bool least_index) {
    const double direction = at(row, columns_) < 0 ? -1 : 1;
    int best = -1;
    for (int column = 0; column < columns_; ++column) {
      const double slope = direction * at(row, column);
      if (slope <= simplex_tolerance || is_pinned(nonbasic_[column])) continue;
      if (best < 0 ||
          (least_index ? nonbasic_[column] < nonbasic_[best] : slope > direction * at(row, best))) {
        best = column;
      }
    }
    return best;
  }

  void pivot(int row, int column) {
    const double inverse = 1 / at(row, column);
    double* const source = &at(row, 0);
    for (int j = 0; j <= columns_; ++j) source[j] *= inverse;
    source[column] = inverse;
    for (int other = 0; other < rows_; ++other) {
      double* const target = &at(other, 0);
      const double factor = target[column];
      if (other == row || factor == 0) continue;
      target[column] = 0;
      for (int j = 0; j <= columns_; ++j) target[j] -= factor * source[j];
    }
    std::swap(basic_[row], nonbasic_[column]);
  }

  std::vector<double> point() {
    std::vector<double> values(columns_);
    for (int row = 0; row < rows_; ++row) {
      if (basic_[row] < columns_) values[basic_[row]] = at(row, columns_);
    }
    return values;
  }

  // A row that cannot be mended is a sum of constraints, with the weights that its slacks show.
  std::vector<double> weights(int row) {
    std::vector<double> real(rows_);
    if (basic_[row] >= columns_) real[basic_[row] - columns_] = 1;
    for (int column = 0; column < columns_; ++column) {
      if (nonbasic_[column] >= columns_) real[nonbasic_[column] - columns_] = at(row, column);
    }
    const double sign = at(row, columns_) < 0 ? 1 : -1;
    for (int i = 0; i < rows_; ++i) real[i] *= sign / scales_[i];
    return real;
  }

  const LinearSystem& system_;
  int rows_;
  int columns_;
  std::vector<double> entries_;
  std::vector<double> scales_;
  std::vector<int> basic_;
  std::vector<int> nonbasic_;
};

}  // namespace

Relaxation relax(const LinearSystem& system) {
  return Tableau(system).solve();
}

}  // namespace decksat::counting
