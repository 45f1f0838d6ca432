#include "solver/solve.hpp"

#include "decoder/certificate.hpp"
#include "solver/counting/survey.hpp"
#include "solver/format1_folder.hpp"
#include "solver/manifest.hpp"
#include "solver/proofs.hpp"
#include "solver/schedule/scheduler.hpp"

namespace decksat {

ProvedAnswer solve(const Question& question, Method method, const Effort& effort) {
  validate(question);
  if (!effort.certificate) return run_stages(question, method, effort, nullptr);
  CertificateWriter certificate(*effort.certificate, deck_claim(question),
                                newest_certificate_version);
  ProvedAnswer answer = run_stages(question, method, effort, &certificate);
  if (answer.verdict != Verdict::unknown) publish(certificate, deck_findings(answer));
  const bool needs_no_case =
      answer.verdict == Verdict::exists || answer.evidence == Evidence::counting;
  if (needs_no_case && !find_format_1_files(certificate).exist) certificate.discard_cases();
  return answer;
}

ProvedAnswer refute_without_search(const Question& question, Method method, const Stop& stop,
                                   std::int64_t most_ticks) try {
  Proofs proofs(question, std::nullopt, true);
  counting::Survey survey(question, rules_of(method), std::bind_front(&Proofs::add_cell, &proofs));
  if (survey.passes_order_limit() || survey.next(stop, limited_to(most_ticks)))
    return {{{.reason = "Counting leaves the question open."}}};
  return {{{Verdict::impossible, proofs.conclude(stop).evidence, survey.reasons()}},
          proofs.cells()};
} catch (const Stopped&) {
  return {{{.reason = "Counting was stopped."}}};
}

}  // namespace decksat
