#include "encoder/cnf.hpp"

#include <algorithm>
#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {

void Model::set(Lit lit) {
  if (lit.variable() >= std::ssize(values_)) values_.resize(lit.variable() + 1);
  values_[lit.variable()] = lit.dimacs() > 0;
}

bool Model::operator[](Lit lit) const {
  const bool value =
      lit.is_constant() || (lit.variable() < std::ssize(values_) && values_[lit.variable()]);
  return value == (lit.dimacs() > 0);
}

Lits Cnf::new_variables(int count) {
  Lits lits(count);
  for (Lit& lit : lits) lit = new_variable();
  return lits;
}

void Cnf::add(std::span<const Lit> clause) {
  count_addition();
  if (guard_ == never || std::ranges::find(clause, always) != clause.end()) return;
  for (const Lit lit : clause) {
    if (lit != never) literals_.push_back(lit);
  }
  if (guard_ != always) literals_.push_back(~guard_);
  starts_.push_back(literals_.size());
  if (std::max(literals(), clauses()) > literal_limit_) {
    throw TooLarge(std::format("the formula needs more than the limit of {}",
                               counted(literal_limit_, "literal")));
  }
}

bool Cnf::satisfied_by(const Model& model) const {
  for (std::int64_t position = 0; position < clauses(); ++position) {
    if (std::ranges::none_of(clause(position), [&](Lit lit) { return model[lit]; })) return false;
  }
  return true;
}

Lit all_of(Cnf& cnf, std::span<const Lit> lits) {
  if (std::ranges::find(lits, never) != lits.end()) return never;
  Lits clause;
  for (const Lit lit : lits) {
    if (lit != always) clause.push_back(~lit);
  }
  if (clause.empty()) return always;
  if (clause.size() == 1) return ~clause.front();
  const Lit all = cnf.new_variable();
  for (const Lit negation : clause) cnf.add({~all, ~negation});
  clause.push_back(all);
  cnf.add(clause);
  return all;
}

Lit any_of(Cnf& cnf, std::span<const Lit> lits) {
  return ~all_of(cnf, negated(lits));
}

Lit both(Cnf& cnf, Lit left, Lit right) {
  if (left == never || right == never || left == ~right) return never;
  if (left == always || left == right) return right;
  if (right == always) return left;
  const Lit gate = cnf.new_variable();
  cnf.add({~gate, left});
  cnf.add({~gate, right});
  cnf.add({gate, ~left, ~right});
  return gate;
}

Lit either(Cnf& cnf, Lit left, Lit right) {
  return ~both(cnf, ~left, ~right);
}

Lits negated(std::span<const Lit> lits) {
  Lits negations;
  negations.reserve(lits.size());
  for (const Lit lit : lits) negations.push_back(~lit);
  return negations;
}

}  // namespace decksat
