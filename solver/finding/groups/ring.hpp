#pragma once

#include <memory>
#include <string>
#include <vector>

namespace decksat::finding {

// A product of finite fields and of the integers modulo prime powers. An element is its components
// read as one number, so 0 is zero.
class Ring {
 public:
  struct Factor {
    int size = 0;
    bool is_field = false;
  };

  explicit Ring(const std::vector<Factor>& factors);

  // Of its additive group: "Z7 x Z5^2".
  const std::string& name() const { return name_; }
  int size() const { return size_; }
  int one() const { return one_; }
  int add(int left, int right) const { return combine(left, right, &Tables::sums); }
  int multiply(int left, int right) const { return combine(left, right, &Tables::products); }
  int negative(int element) const { return multiply(element, minus_one_); }

  // Elements whose sums are all elements.
  const std::vector<int>& additive_basis() const { return basis_; }
  std::vector<int> units() const;
  // From one on, each once. Requires a unit.
  std::vector<int> powers(int unit) const;

 private:
  struct Tables {
    int size = 0;
    std::vector<short> sums;
    std::vector<short> products;
  };

  int combine(int left, int right, std::vector<short> Tables::* table) const;

  std::string name_;
  int size_ = 1;
  int one_ = 0;
  int minus_one_ = 0;
  std::vector<Tables> factors_;
  std::vector<int> basis_;
};

// Each prime power is taken as a field, as the integers modulo it, or with one prime split off.
std::vector<std::shared_ptr<const Ring>> rings_of_size(int size);

}  // namespace decksat::finding
