#include "decoder/solver_output.hpp"

#include <format>
#include <optional>

#include "support/lines.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

std::optional<SatStatus> status_named(std::string_view word) {
  if (word == "SAT" || word == "SATISFIABLE" || word == "sat") return SatStatus::satisfiable;
  if (word == "UNSAT" || word == "UNSATISFIABLE" || word == "unsat")
    return SatStatus::unsatisfiable;
  for (const std::string_view undecided :
       {"UNKNOWN", "INDET", "INDETERMINATE", "unknown", "timeout"}) {
    if (word == undecided) return SatStatus::undecided;
  }
  return std::nullopt;
}

class OutputReader {
 public:
  OutputReader(std::string_view text, std::string_view source, int variables)
      : reader_(text, source), variables_(variables) {}

  SatResult read() {
    while (reader_.next_line()) read_line();
    if (!status_) reader_.fail("there is no solver's result, such as 's SATISFIABLE' or 'UNSAT'");
    // z3 and pseudo-Boolean solvers write no 0. A model that reaches the last variable is whole.
    const bool is_whole = closed_ || seen_[Lit(variables_)] || (is_open_ended_ && has_values_);
    if (status_ == SatStatus::satisfiable && !is_whole)
      reader_.fail("the model is missing or has no closing 0; is the file cut off?");
    return {*status_, std::move(model_)};
  }

 private:
  void claim(SatStatus status) {
    if (status_ && status_ != status) reader_.fail("a second, different result");
    status_ = status;
  }

  void read_line() {
    std::string_view word = reader_.next_word();
    if (word.starts_with('c')) {
      // CaDiCaL reports that it gave up in a comment.
      if (reader_.next_word() == "UNKNOWN" && !status_) status_ = SatStatus::undecided;
      return;
    }
    if (word == "V") return read_quantified_value();
    const bool is_bare = word != "s" && word != "v";
    if (word == "s") word = reader_.next_word();
    if (word == "v") {
      word = reader_.next_word();
      // clasp prints its model before its result.
      if (!status_ && !word.empty()) claim(SatStatus::satisfiable);
    }
    if (word == "cnf") return read_quantified_result();
    if (word == "OPTIMUM") return claim(SatStatus::satisfiable);
    if (const auto named = status_named(word)) {
      claim(*named);
      is_open_ended_ = is_open_ended_ || word == "sat";
      word = reader_.next_word();
    } else if (is_bare && !status_ && word.find_first_not_of("-0123456789") == word.npos) {
      claim(SatStatus::satisfiable);  // Glucose's result file holds only the literals
    }
    for (; !word.empty(); word = reader_.next_word()) read_literal(word);
  }

  // "s cnf 1 VARIABLES CLAUSES", as QDIMACS has it.
  void read_quantified_result() {
    const std::int64_t truth = reader_.to_number(reader_.next_word(), 1);
    if (truth < 0) return claim(SatStatus::undecided);
    claim(truth == 1 ? SatStatus::satisfiable : SatStatus::unsatisfiable);
    is_open_ended_ = true;
  }

  void read_quantified_value() {
    if (status_ != SatStatus::unsatisfiable) read_literal(reader_.next_word());
  }

  void read_literal(std::string_view word) {
    if (status_ != SatStatus::satisfiable) {
      reader_.fail(
          std::format("expected a solver's result, such as 's SATISFIABLE', not {}", quote(word)));
    }
    if (closed_) reader_.fail("more follows the 0 that closes the model");
    std::string number(word);
    if (word.starts_with('x') || word.starts_with("-x")) {
      number.erase(number.find('x'), 1);
      is_open_ended_ = true;
    }
    const Lit lit(static_cast<int>(reader_.to_number(number, variables_)));
    closed_ = lit.dimacs() == 0;
    if (closed_) return;
    const Lit variable(lit.variable());
    if (seen_[variable] && !model_[lit])
      reader_.fail(std::format("variable {} is both true and false", lit.variable()));
    seen_.set(variable);
    model_.set(lit);
    has_values_ = true;
  }

  LineReader reader_;
  int variables_;
  std::optional<SatStatus> status_;
  Model model_;
  Model seen_;
  bool has_values_ = false;
  bool closed_ = false;
  bool is_open_ended_ = false;
};

}  // namespace

SatResult parse_solver_output(std::string_view text, std::string_view source, int variables) {
  return OutputReader(text, source, variables).read();
}

}  // namespace decksat
