#pragma once

#include "instances/question.hpp"
#include "verifier/sweep/table_rules.hpp"

namespace decksat::sweep {

inline constexpr int newest_sweep_version = 2;

// The cells with n + 1 <= c <= Delta and c <= l <= c n / 2 in a question's ranges, each asked with
// the question's other conditions.
class DeckRules : public virtual TableRules {
 public:
  // Throws Error unless the question is bounded, and has no given cards.
  explicit DeckRules(Question asked, int format_version = newest_sweep_version);

  int version() const override { return version_; }
  json::object claim() const override;
  std::string sweep_command() const override;
  std::vector<Parameters> cells() const override;
  std::vector<std::string_view> detail_keys() const override;
  void upgrade(Row& row) const override;
  CheckedLine check_line(const Row& row, const Stop& stop) const override;
  void check_certificate(const Row& row, const Verification& certificate) const override;

  const Question& question() const { return question_; }
  Question question_at(const Parameters& cell) const;

 private:
  Question question_;
  int version_;
};

}  // namespace decksat::sweep
