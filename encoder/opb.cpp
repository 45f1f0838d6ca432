#include "encoder/opb.hpp"

#include <format>
#include <map>

namespace decksat {
namespace {

class OpbWriter {
 public:
  // Unless `condition` fails, at least `bound` of the literals hold, or exactly so many. Negations
  // become negative coefficients, which every solver reads.
  void add(std::span<const Lit> lits, std::int64_t bound, Lit condition = always,
           std::string_view relation = ">=") {
    std::map<int, std::int64_t> coefficients;
    std::int64_t right = bound;
    const auto weigh = [&](Lit lit, std::int64_t weight) {
      if (lit == always || (lit != never && lit.dimacs() < 0)) right -= weight;
      if (!lit.is_constant()) coefficients[lit.variable()] += lit.dimacs() < 0 ? -weight : weight;
    };
    for (const Lit lit : lits) weigh(lit, 1);
    weigh(~condition, bound);
    const std::size_t before = text.size();
    for (const auto& [variable, coefficient] : coefficients) {
      if (coefficient != 0) text += std::format("{:+} x{} ", coefficient, variable);
    }
    if (text.size() > before) {
      text += std::format("{} {} ;\n", relation, right);
    } else if (right > 0 || (relation == "=" && right < 0)) {
      text += "+1 x1 >= 2 ;\n";
    } else {
      return;
    }
    ++constraints;
  }

  std::string text;
  std::int64_t constraints = 0;
};

}  // namespace

std::string linear_constraints(const Cnf& cnf, std::string_view comments) {
  OpbWriter writer;
  for (std::int64_t position = 0; position < cnf.clauses(); ++position) {
    cnf.poll_at(position);
    writer.add(cnf.clause(position), 1);
  }
  for (const auto& [lits, allowed, condition] : cnf.native_counts()) {
    if (allowed.single() && condition == always) {
      writer.add(lits, allowed.low, always, "=");
      continue;
    }
    if (allowed.low > 0) writer.add(lits, allowed.low, condition);
    if (allowed.high < std::ssize(lits))
      writer.add(negated(lits), std::ssize(lits) - allowed.high, condition);
  }
  return std::format("* #variable= {} #constraint= {}\n{}", std::max(cnf.variables(), 1),
                     writer.constraints, comments) +
         writer.text;
}

}  // namespace decksat
