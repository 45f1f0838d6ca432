#include "solver/finding/groups/ring.hpp"

#include <format>

#include "constructions/field.hpp"

namespace decksat::finding {

Ring::Ring(const std::vector<Factor>& factors) {
  for (const auto [size, is_field] : factors) {
    const Field field(size);
    Tables& tables = factors_.emplace_back(Tables{size});
    for (int left = 0; left < size; ++left) {
      for (int right = 0; right < size; ++right) {
        const int sum = is_field ? field.add(left, right) : (left + right) % size;
        const int product = is_field ? field.multiply(left, right) : left * right % size;
        tables.sums.push_back(static_cast<short>(sum));
        tables.products.push_back(static_cast<short>(product));
      }
    }
    const int modulus = is_field ? field.prime() : size;
    int rank = 0;
    for (int step = 1; step < size; step *= modulus, ++rank) basis_.push_back(size_ * step);
    name_ += std::format("{}Z{}", name_.empty() ? "" : " x ", modulus);
    if (rank > 1) name_ += std::format("^{}", rank);
    one_ += size_;
    minus_one_ += size_ * (modulus - 1);
    size_ *= size;
  }
}

int Ring::combine(int left, int right, std::vector<short> Tables::* table) const {
  int result = 0;
  int weight = 1;
  for (const Tables& factor : factors_) {
    result += weight * (factor.*table)[(left % factor.size * factor.size) + (right % factor.size)];
    left /= factor.size;
    right /= factor.size;
    weight *= factor.size;
  }
  return result;
}

std::vector<int> Ring::units() const {
  std::vector<int> found;
  for (int element = 1; element < size_; ++element) {
    int inverse = 1;
    while (inverse < size_ && multiply(element, inverse) != one_) ++inverse;
    if (inverse < size_) found.push_back(element);
  }
  return found;
}

std::vector<int> Ring::powers(int unit) const {
  std::vector<int> found{one_};
  for (int power = unit; power != one_; power = multiply(power, unit)) found.push_back(power);
  return found;
}

std::vector<std::shared_ptr<const Ring>> rings_of_size(int size) {
  using Factors = std::vector<Ring::Factor>;
  std::vector<Factors> products{{}};
  for (const PrimePower& power : prime_powers(size)) {
    const auto whole = static_cast<int>(power.value);
    const auto prime = static_cast<int>(power.prime);
    std::vector<Factors> forms{{{whole, false}}};
    if (whole > prime) {
      forms.push_back({{whole, true}});
      forms.push_back({{prime, true}, {whole / prime, true}});
    }
    std::vector<Factors> longer;
    for (const Factors& start : products) {
      for (const Factors& form : forms) {
        Factors& product = longer.emplace_back(start);
        product.insert(product.end(), form.begin(), form.end());
      }
    }
    products = std::move(longer);
  }
  std::vector<std::shared_ptr<const Ring>> rings;
  rings.reserve(products.size());
  for (const Factors& factors : products) rings.push_back(std::make_shared<const Ring>(factors));
  return rings;
}

}  // namespace decksat::finding
