#pragma once

#include <cstdint>
#include <vector>

namespace decksat {

struct PrimePower {
  std::int64_t prime = 0;
  int exponent = 0;
  std::int64_t value = 1;
};

// By ascending prime. Takes time in proportion to the square root of `number`.
std::vector<PrimePower> prime_powers(std::int64_t number);
bool is_prime_power(std::int64_t number);

// GF(q). An element is a polynomial over GF(p), written as a number in base p: 0 is zero, 1 is one.
class Field {
 public:
  // Requires a prime power.
  explicit Field(int size);

  int size() const { return size_; }
  int prime() const { return prime_; }
  // To the base of a primitive element. Zero has no logarithm. Requires an exponent of 0 or more.
  int logarithm(int element) const { return logarithms_[element]; }
  int exponential(int exponent) const { return powers_[exponent % (size_ - 1)]; }

  int add(int left, int right) const;
  int negative(int element) const { return multiply(element, prime_ - 1); }
  int multiply(int left, int right) const {
    return left == 0 || right == 0 ? 0 : exponential(logarithm(left) + logarithm(right));
  }
  int power(int base, int exponent) const;

 private:
  std::vector<int> powers_of_root(int remainder) const;

  int size_;
  int prime_ = 0;
  std::vector<int> powers_;
  std::vector<int> logarithms_;
};

}  // namespace decksat
