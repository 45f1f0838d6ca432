#pragma once

#include <climits>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "support/range.hpp"
#include "support/stop.hpp"

namespace decksat {

// A variable, its negation, or a constant. Constants never reach a clause, so an encoding can be
// written once for cells that are fixed and cells that are open.
class Lit {
 public:
  constexpr Lit() = default;
  constexpr explicit Lit(int dimacs) : code_(dimacs) {}
  static constexpr Lit constant(bool value) { return Lit(value ? INT_MAX : -INT_MAX); }

  constexpr int dimacs() const { return code_; }
  constexpr int variable() const { return code_ < 0 ? -code_ : code_; }
  constexpr bool is_constant() const { return variable() == INT_MAX; }
  constexpr Lit operator~() const { return Lit(-code_); }
  constexpr auto operator<=>(const Lit&) const = default;

 private:
  int code_ = -INT_MAX;
};

inline constexpr Lit always = Lit::constant(true);
inline constexpr Lit never = Lit::constant(false);

using Lits = std::vector<Lit>;

// Truth values by variable. A variable past the end is false.
class Model {
 public:
  void set(Lit lit);
  bool operator[](Lit lit) const;

 private:
  std::vector<bool> values_;
};

// How encoder/cardinality.hpp counts. `native` leaves the counts as they are, for OPB.
enum class Cardinality { totalizer, sequential, network, native };

// If the condition holds, the number of true literals lies in `allowed`.
struct NativeCount {
  Lits lits;
  Range allowed;
  Lit condition;
};

class Cnf {
 public:
  // No formula may be larger. CaDiCaL needs about 60 bytes for each literal.
  static constexpr std::int64_t most_literals = 50'000'000;

  // The stop is polled after every so many variables and clauses, so no encoding needs to.
  static constexpr int additions_between_polls = 4096;

  // Growing past `literal_limit` throws TooLarge. Growing after `stop` has fired throws Stopped.
  explicit Cnf(Stop stop = {}, std::int64_t literal_limit = most_literals,
               Cardinality cardinality = Cardinality::totalizer)
      : stop_(std::move(stop)), literal_limit_(literal_limit), cardinality_(cardinality) {}

  Lit new_variable() {
    count_addition();
    return Lit(++variables_);
  }
  Lits new_variables(int count);

  // Drops a clause that holds `always`, and drops `never` from the others.
  void add(std::span<const Lit> clause);
  void add(std::initializer_list<Lit> clause) { add(std::span(clause.begin(), clause.size())); }

  // Until the next call, each clause binds only if `guard` holds.
  void set_guard(Lit guard) { guard_ = guard; }
  Lit guard() const { return guard_; }

  Cardinality cardinality() const { return cardinality_; }
  // Only with Cardinality::native. Nothing but to_opb looks at these.
  void add_native(NativeCount count) { native_counts_.push_back(std::move(count)); }
  const std::vector<NativeCount>& native_counts() const { return native_counts_; }

  int variables() const { return variables_; }
  std::int64_t clauses() const { return std::ssize(starts_) - 1; }
  std::int64_t literals() const { return std::ssize(literals_); }
  // From 0; its LRAT id is one more.
  std::span<const Lit> clause(std::int64_t position) const {
    return std::span(literals_).subspan(starts_[position],
                                        starts_[position + 1] - starts_[position]);
  }

  bool satisfied_by(const Model& model) const;

  // For a long loop over the clauses, such as writing them: polls the stop at some positions.
  void poll_at(std::int64_t position) const {
    if (position % additions_between_polls == additions_between_polls - 1) stop_.check();
  }

 private:
  void count_addition() { poll_at(additions_++); }

  Stop stop_;
  std::int64_t additions_ = 0;
  std::int64_t literal_limit_;
  Cardinality cardinality_;
  std::vector<NativeCount> native_counts_;
  int variables_ = 0;
  Lit guard_ = always;
  Lits literals_;
  std::vector<std::uint32_t> starts_{0};
};

// Literals that are equivalent to a formula of others. None adds a variable that it can do without.
Lit all_of(Cnf& cnf, std::span<const Lit> lits);
Lit any_of(Cnf& cnf, std::span<const Lit> lits);
Lit both(Cnf& cnf, Lit left, Lit right);
Lit either(Cnf& cnf, Lit left, Lit right);

Lits negated(std::span<const Lit> lits);

}  // namespace decksat
