#include "solver/solve.hpp"

#include "decoder/certificate.hpp"
#include "decoder/format1/counting/survey.hpp"
#include "solver/ladder.hpp"
#include "solver/manifest.hpp"

namespace decksat {

Answer solve(const Question& question, Method method, const Effort& effort) {
  validate(question);
  if (!effort.certificate) return climb_ladder(question, method, effort, std::nullopt);
  CertificateWriter certificate(*effort.certificate, deck_claim(question));
  Answer answer = climb_ladder(question, method, effort, certificate.cases());
  if (answer.verdict != Verdict::unknown) certificate.publish(deck_findings(answer, method));
  if (answer.verdict == Verdict::exists || answer.evidence == Evidence::counting)
    certificate.discard_cases();
  return answer;
}

Conclusion refute_without_search(const Question& question, Method method, const Stop& stop) {
  Survey survey(question, rules_of(method));
  try {
    if (survey.passes_order_limit() || survey.next(stop))
      return {.reason = "Counting leaves the question open."};
  } catch (const Stopped&) {
    return {.reason = "Counting was stopped."};
  }
  return {Verdict::impossible, survey.evidence(), survey.reasons()};
}

void write_certificate(const Path& folder, const Question& question, const Answer& answer) {
  CertificateWriter(folder, deck_claim(question)).publish(deck_findings(answer, Method::automatic));
}

}  // namespace decksat
