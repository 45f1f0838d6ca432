// Each number is a small multiple of the last. So they are worked out in decimal: to convert a
// thousand numbers of 100,000 digits from binary would take minutes.
#include "set/model/count_lists.hpp"

#include <cstdint>
#include <ranges>
#include <utility>

namespace decksat::set_game {
namespace {

// A positive whole number, which starts as 1.
class DecimalProduct {
 public:
  // Requires a factor of at most `base`.
  void multiply(std::uint64_t factor) {
    std::uint64_t carry = 0;
    for (std::size_t place = 0; place < limbs_.size() || carry > 0; ++place) {
      if (place == limbs_.size()) limbs_.push_back(0);
      carry += limbs_[place] * factor;
      limbs_[place] = carry % base;
      carry /= base;
    }
  }

  void multiply_by_factorial(int number) {
    std::uint64_t gathered = 1;  // several factors share one pass over the limbs
    for (int factor = 2; factor <= number; ++factor) {
      if (gathered * factor > base) multiply(std::exchange(gathered, 1));
      gathered *= factor;
    }
    multiply(gathered);
  }

  // Requires a divisor of the number.
  void divide(int divisor) {
    std::uint64_t rest = 0;
    for (std::uint64_t& limb : limbs_ | std::views::reverse) {
      rest = (rest * base) + limb;
      limb = rest / divisor;
      rest %= divisor;
    }
    while (limbs_.back() == 0) limbs_.pop_back();
  }

  std::string digits() const {
    std::string text = std::to_string(limbs_.back());
    for (const std::uint64_t limb : limbs_ | std::views::reverse | std::views::drop(1))
      text.append(std::to_string(base + limb), 1);  // the leading 1 keeps the zeros
    return text;
  }

 private:
  static constexpr std::uint64_t base = 1'000'000'000;
  // The least first.
  std::vector<std::uint64_t> limbs_{1};
};

}  // namespace

std::vector<std::string> sets_by_equal_features(Game game) {
  std::vector<std::string> counts(game.features);
  DecimalProduct sets;
  sets.multiply(game.features);
  for (int feature = 1; feature < game.features; ++feature) sets.multiply(game.options);
  for (int equal = game.features - 1; equal > 0; --equal) {
    counts[equal] = sets.digits();
    // One more feature has p! orders in place of p options, and C(d,k-1) = C(d,k) k / (d-k+1).
    sets.multiply_by_factorial(game.options - 1);
    sets.multiply(equal);
    sets.divide(game.features - equal + 1);
  }
  counts[0] = sets.digits();
  return counts;
}

std::vector<std::string> sets_through_two_cards(Game game) {
  std::vector<std::string> counts{"1"};
  for (DecimalProduct sets; std::ssize(counts) < game.features;) {
    sets.multiply_by_factorial(game.options - 2);
    counts.push_back(sets.digits());
  }
  return counts;
}

}  // namespace decksat::set_game
