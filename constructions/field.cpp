#include "constructions/field.hpp"

#include <format>

#include "support/error.hpp"

namespace decksat {
namespace {

int digitwise_sum(int left, int right, int prime) {
  int sum = 0;
  for (int place = 1; left > 0 || right > 0; place *= prime, left /= prime, right /= prime) {
    sum += place * ((left + right) % prime);
  }
  return sum;
}

}  // namespace

std::vector<PrimePower> prime_powers(std::int64_t number) {
  std::vector<PrimePower> factors;
  for (std::int64_t prime = 2; prime <= number / prime; ++prime) {
    if (number % prime != 0) continue;
    PrimePower& factor = factors.emplace_back(PrimePower{.prime = prime});
    for (; number % prime == 0; number /= prime) {
      ++factor.exponent;
      factor.value *= prime;
    }
  }
  if (number > 1) factors.push_back({number, 1, number});
  return factors;
}

bool is_prime_power(std::int64_t number) {
  return prime_powers(number).size() == 1;
}

Field::Field(int size) : size_(size) {
  if (!is_prime_power(size)) throw InternalError(std::format("no field has {} elements", size));
  const int prime = static_cast<int>(prime_powers(size).front().prime);
  for (int left = 0; left < size; ++left) {
    for (int right = 0; right < size; ++right) sums_.push_back(digitwise_sum(left, right, prime));
  }
  // Every finite field has a primitive polynomial, so this ends.
  std::vector<int> powers;
  for (int remainder = 1; powers.empty(); ++remainder) powers = powers_of_root(prime, remainder);
  products_.resize(sums_.size());
  for (int i = 0; i < size - 1; ++i) {
    for (int j = 0; j < size - 1; ++j) {
      products_[(powers[i] * size) + powers[j]] = powers[(i + j) % (size - 1)];
    }
  }
}

// The powers of x, given x^degree = remainder. Empty unless they are all the elements but zero.
std::vector<int> Field::powers_of_root(int prime, int remainder) const {
  std::vector<int> powers;
  int element = 1;
  do {
    powers.push_back(element);
    const int overflow = element * prime / size_;
    element = element * prime % size_;
    for (int times = 0; times < overflow; ++times) element = add(element, remainder);
  } while (element != 1 && std::ssize(powers) < size_);
  if (std::ssize(powers) != size_ - 1) powers.clear();
  return powers;
}

int Field::power(int base, int exponent) const {
  int result = 1;
  for (; exponent > 0; --exponent) result = multiply(result, base);
  return result;
}

}  // namespace decksat
