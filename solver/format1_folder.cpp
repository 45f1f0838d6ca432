#include "solver/format1_folder.hpp"

#include <format>

#include "decoder/format1/refutation.hpp"
#include "decoder/format1/split_format.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {

Format1Files find_format_1_files(const CertificateWriter& certificate) {
  bool has_old = false;
  bool has_tree = false;
  std::error_code failure;
  std::filesystem::recursive_directory_iterator entry(certificate.cases(), failure);
  for (; !failure && entry != std::filesystem::end(entry); entry.increment(failure)) {
    const std::string name = entry->path().filename();
    has_old = has_old || name.starts_with("card") || name.starts_with("whole-cube") ||
              name.ends_with(".split");
    has_tree = has_tree || name.ends_with(".tree");
  }
  return {has_old, has_old && !has_tree};
}

std::optional<ProvedAnswer> conclude_format_1(const Question& question, Method method,
                                              const Path& cases, const Effort& effort) {
  // The folder does not say which rules chose its cases. Cubes always came from the basic ones.
  std::vector<format1::Rules> candidates{format1::Rules::basic};
  if (method == Method::automatic) candidates.insert(candidates.begin(), format1::Rules::further);
  effort.progress("checking the proofs of format 1");
  for (const format1::Rules rules : candidates) {
    CheckedRefutation checked;
    try {
      checked = format1::check_refutation(question, rules, cases, {effort.threads, effort.stop});
    } catch (const Rejected&) {
      continue;
    }
    // Counting alone is quick to do again, and then gives its reasons.
    if (checked.cubes == 0) return std::nullopt;
    ProvedAnswer answer{
        {{Verdict::impossible, checked.evidence,
          std::format("The folder holds a whole proof of format 1. The checker "
                      "accepted its {} (partial decks) and {}.",
                      counted(checked.cubes, "cube"), counted(checked.formulas, "LRAT proof"))}}};
    answer.statistics = {.lrat_proofs = checked.formulas, .cubes = checked.cubes};
    answer.rules_of_format_1 = to_string(rules);
    return answer;
  }
  return std::nullopt;
}

}  // namespace decksat
