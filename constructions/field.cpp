#include "constructions/field.hpp"

#include <format>

#include "support/error.hpp"

namespace decksat {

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
  prime_ = static_cast<int>(prime_powers(size).front().prime);
  // Every finite field has a primitive polynomial, so this ends.
  for (int remainder = 1; powers_.empty(); ++remainder) powers_ = powers_of_root(remainder);
  logarithms_.resize(size);
  for (int exponent = 0; exponent < size - 1; ++exponent) logarithms_[powers_[exponent]] = exponent;
}

int Field::add(int left, int right) const {
  int sum = 0;
  for (int place = 1; place < size_; place *= prime_, left /= prime_, right /= prime_) {
    sum += place * ((left + right) % prime_);
  }
  return sum;
}

// The powers of x, given x^degree = remainder. Empty unless they are all the elements but zero.
std::vector<int> Field::powers_of_root(int remainder) const {
  std::vector<int> multiples{0};
  while (std::ssize(multiples) < prime_) multiples.push_back(add(multiples.back(), remainder));
  std::vector<int> powers;
  int element = 1;
  do {
    powers.push_back(element);
    element = add(element * prime_ % size_, multiples[element * prime_ / size_]);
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
