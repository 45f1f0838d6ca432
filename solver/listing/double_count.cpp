#include "solver/listing/double_count.hpp"

#include <boost/multiprecision/cpp_int.hpp>

namespace decksat::listing {

void DoubleCount::operator+=(const DoubleCount& other) {
  for (const auto& [order, count] : other.excess) excess[order] += count;
}

bool DoubleCount::holds() const {
  boost::multiprecision::cpp_int sum = 0;
  boost::multiprecision::cpp_int denominator = 1;
  for (const auto& [order, count] : excess) {
    sum = (sum * order) + (denominator * count);
    denominator *= order;
  }
  return sum == 0;
}

}  // namespace decksat::listing
