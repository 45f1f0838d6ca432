#include "decksat/verify.hpp"

#include <format>

#include "api/bridge.hpp"
#include "support/text.hpp"
#include "sweep/folder.hpp"
#include "sweep/verification.hpp"
#include "verifier/verify.hpp"

namespace decksat::api {
namespace {

Verification public_verification(const decksat::Verification& found) {
  const bool verified = found.standing == decksat::Standing::verified;
  const bool cited = found.standing == decksat::Standing::cited;
  json::object object{{"verified", verified}, {"question", found.question}};
  for (const auto& entry : to_json(found.conclusion)) object.insert(entry);
  if (found.optimal) object["optimal"] = *found.optimal;
  object["detail"] = found.detail;
  const std::string_view failure = cited ? "cited, not checked" : "rejected";
  std::string text = std::format("{}\nquestion: {}\n{}: {} (evidence: {})\n{}\n",
                                 verified ? "verified" : failure, found.question_flags,
                                 verified ? "answer" : "claim", to_string(found.conclusion.verdict),
                                 to_string(found.conclusion.evidence), wrap(found.detail, 100));
  const Standing unverified = cited ? Standing::cited : Standing::rejected;
  const Outcome failed = cited ? Outcome::unknown : Outcome::no;
  return {verified ? Standing::verified : unverified, found.detail, found.question_flags,
          static_cast<Verdict>(found.conclusion.verdict),
          output_of(verified ? Outcome::yes : failed, object, std::move(text))};
}

std::string detail_of(const sweep::SweepVerification& found) {
  constexpr std::int64_t most_faults_shown = 20;
  const std::int64_t faults = std::ssize(found.faults);
  if (faults == 0) {
    return std::format(
        "{}\n{} checked in full; {} recorded, proof not stored; {} cited; {} unknown",
        to_string(found.tally), with_commas(found.verified_cells),
        with_commas(found.recorded_cells), with_commas(found.tally[sweep::Status::cited]),
        with_commas(found.tally.open()));
  }
  if (faults <= most_faults_shown) return join(found.faults, "\n");
  return std::format("{}\nand {} more, which --json lists",
                     join(std::span(found.faults).first(most_faults_shown), "\n"),
                     with_commas(faults - most_faults_shown));
}

Verification public_verification(const sweep::SweepVerification& found) {
  const bool verified = found.faults.empty();
  json::object object{{"verified", verified}};
  for (const auto& entry : found.claim) object.insert(entry);
  for (const auto& entry : to_json(found.tally)) object.insert(entry);
  object["recorded"] = found.recorded_cells;
  object["verified_cells"] = found.verified_cells;
  object["faults"] = json::value_from(found.faults);
  const std::string detail = detail_of(found);
  return {verified ? Standing::verified : Standing::rejected, detail, found.command,
          Verdict::unknown,
          output_of(verified ? Outcome::yes : Outcome::no, object,
                    std::format("{}\ntable: {}\n{}\n", verified ? "verified" : "rejected",
                                found.command, detail))};
}

}  // namespace

Verification verify(const std::filesystem::path& certificate, int threads) {
  return verify(certificate, Options{.threads = threads});
}

Verification verify(const std::filesystem::path& certificate, const Options& options,
                    const std::optional<std::filesystem::path>& cnf_folder) {
  const Effort effort = effort_of(options);
  const VerifyOptions settings{effort.threads, effort.stop, cnf_folder};
  announce(options, "checking " + quote(certificate.string()));
  return stoppable([&] {
    return sweep::is_sweep_folder(certificate)
               ? public_verification(sweep::verify_sweep(certificate, settings, effort.progress))
               : public_verification(verify_certificate(certificate, settings));
  });
}

}  // namespace decksat::api
