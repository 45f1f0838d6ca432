#include "verifier/verify.hpp"

#include <format>

#include "cli/common_options.hpp"
#include "cli/terminal.hpp"
#include "support/text.hpp"
#include "sweep/folder.hpp"
#include "sweep/verification.hpp"

namespace decksat::cli {
namespace {

Exit report_certificate(const Verification& verification, bool as_json) {
  const bool verified = verification.standing == Standing::verified;
  const bool cited = verification.standing == Standing::cited;
  if (as_json) {
    json::object object{{"verified", verified}, {"question", verification.question}};
    const json::object claim = to_json(verification.conclusion);
    object.insert(claim.begin(), claim.end());
    if (verification.optimal) object["optimal"] = *verification.optimal;
    object["detail"] = verification.detail;
    print_json(object);
  } else {
    const std::string_view failure = cited ? "cited, not checked" : "rejected";
    print(std::format("{}\nquestion: {}\n{}: {} (evidence: {})\n{}\n",
                      verified ? "verified" : failure, verification.question_flags,
                      verified ? "answer" : "claim", to_string(verification.conclusion.verdict),
                      to_string(verification.conclusion.evidence), wrap(verification.detail, 100)));
  }
  if (cited) return Exit::unknown;
  return verified ? Exit::yes : Exit::no;
}

std::string describe_sweep(const sweep::SweepVerification& verification) {
  constexpr std::int64_t most_faults_shown = 20;
  const std::int64_t faults = std::ssize(verification.faults);
  std::string text =
      std::format("{}\ntable: {}\n", faults == 0 ? "verified" : "rejected", verification.command);
  if (faults == 0) {
    return text +
           std::format(
               "{}\n{} checked in full; {} recorded, proof not stored; {} cited; {} unknown\n",
               to_string(verification.tally), with_commas(verification.verified_cells),
               with_commas(verification.recorded_cells),
               with_commas(verification.tally[sweep::Status::cited]),
               with_commas(verification.tally.open()));
  }
  for (std::int64_t fault = 0; fault < std::min(faults, most_faults_shown); ++fault) {
    text += verification.faults[fault] + "\n";
  }
  if (faults <= most_faults_shown) return text;
  return text +
         std::format("and {} more, which --json lists\n", with_commas(faults - most_faults_shown));
}

Exit report_sweep(const sweep::SweepVerification& verification, bool as_json) {
  if (as_json) {
    json::object object{{"verified", verification.faults.empty()}};
    for (const auto& entry : verification.claim) object.insert(entry);
    for (const auto& entry : to_json(verification.tally)) object.insert(entry);
    object["recorded"] = verification.recorded_cells;
    object["verified_cells"] = verification.verified_cells;
    object["faults"] = json::value_from(verification.faults);
    print_json(object);
  } else {
    print(describe_sweep(verification));
  }
  return verification.faults.empty() ? Exit::yes : Exit::no;
}

Exit run_verify(const Arguments& arguments) {
  const VerifyOptions options{read_threads(arguments), interruption(), arguments.text("write-cnf")};
  const Path folder = arguments.operands()[0];
  if (sweep::is_sweep_folder(folder)) {
    return report_sweep(sweep::verify_sweep(folder, options, show_progress), arguments.has("json"));
  }
  return report_certificate(verify_certificate(folder, options), arguments.has("json"));
}

const Registration verify_command({
    .name = "verify",
    .summary = "Check a certificate, or every cell of a sweep",
    .details =
        "It trusts nothing but the question: it checks the deck, redoes the counting, or rebuilds "
        "each formula and checks its proof and that the cases cover the question. Exits with 0 if "
        "verified, whatever the answer; 1 if rejected; 2 if unreadable or of a newer version; 3 if "
        "the answer rests on a cited result. A sweep is rejected if a cell is missing, "
        "contradictory or wrong; its unknown and cited cells, and those whose proof is not stored, "
        "are counted apart.",
    .operands = {"DIR"},
    .options = {{"write-cnf", "DIR",
                 "also write each rebuilt formula there, for an outside LRAT checker"},
                threads_option(),
                json_option()},
    .examples = {{"verify proof", "Check what 'solve --certificate proof' wrote."},
                 {"verify table", "Check what 'sweep --out table' wrote."}},
    .run = run_verify,
});

}  // namespace
}  // namespace decksat::cli
