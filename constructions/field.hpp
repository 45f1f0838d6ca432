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
  // Requires a prime power that is small enough for tables of size * size entries.
  explicit Field(int size);

  int size() const { return size_; }
  int add(int left, int right) const { return sums_[(left * size_) + right]; }
  int multiply(int left, int right) const { return products_[(left * size_) + right]; }
  int power(int base, int exponent) const;

 private:
  std::vector<int> powers_of_root(int prime, int remainder) const;

  int size_;
  std::vector<int> sums_;
  std::vector<int> products_;
};

}  // namespace decksat
