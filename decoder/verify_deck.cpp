#include "decoder/verify_deck.hpp"

#include <format>

#include "decoder/certificate.hpp"
#include "decoder/deck_checker.hpp"
#include "decoder/format1/refutation.hpp"
#include "decoder/format1/split_format.hpp"
#include "decoder/format2/stored.hpp"
#include "instances/objective.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

CheckedRefutation check_format_1(const Question& question, const json::object& refutation,
                                 const Path& cases, const VerifyOptions& options) {
  if (string_at(refutation, "encoding") != deck_encoding_name)
    throw Error("the certificate's encoding is unknown; a newer decksat may have it");
  return format1::check_refutation(question, format1::rules_named(string_at(refutation, "rules")),
                                   cases, options);
}

std::string check_refutation(const Path& folder, bool is_format_1, const json::object& refutation,
                             const Question& question, const VerifyOptions& options,
                             Verification& verification) {
  const Path cases = folder / cases_folder_name;
  const CheckedRefutation checked =
      is_format_1 ? check_format_1(question, refutation, cases, options)
                  : format2::check_stored_refutation(question, refutation, cases, options);
  if (string_at(refutation, "evidence") != to_string(checked.evidence)) {
    throw Rejected(std::format("the refutation rests on '{}', which is not what the manifest says",
                               to_string(checked.evidence)));
  }
  if (checked.evidence == Evidence::cited) {
    verification.standing = Standing::cited;
    return "The refutation rests on a published result, which decksat cannot check.";
  }
  std::string detail =
      checked.evidence == Evidence::counting
          ? "The counting argument was worked out again."
          : std::format("The cases cover the question, in {}; {} checked against rebuilt formulas.",
                        counted(checked.cubes, "cube"), counted(checked.formulas, "LRAT proof"));
  if (checked.uses_bruck_ryser) detail += " It rests on the Bruck-Ryser theorem.";
  return detail;
}

}  // namespace

std::string verify_deck_certificate(const Path& folder, const json::object& manifest,
                                    const VerifyOptions& options, Verification& verification) {
  const Question question = question_from_json(object_at(manifest, "question"));
  verification.question_flags = to_flags(question);
  std::optional<Objective> objective;
  if (manifest.contains("objective")) {
    objective = objective_named(string_at(manifest, "objective"));
    verification.question_flags += " --" + to_string(*objective);
  }
  const bool is_format_1 = integer_at(manifest, "version") == 1;
  const Answer answer = answer_from_json(manifest);
  if (answer.verdict == Verdict::impossible)
    return check_refutation(folder, is_format_1, manifest, question, options, verification);
  if (!answer.witness || answer.evidence != Evidence::deck)
    throw Rejected("the certificate holds no answer with its evidence");
  const Deck& deck = answer.witness->deck;
  if (const auto fault = unmet_condition(*answer.witness, question, options.stop))
    throw Rejected(*fault);
  if (cell_from_json(object_at(manifest, "parameters")) != cell_of(deck)) {
    throw Rejected("the manifest's parameters are not those of its deck");
  }
  std::string detail = "The deck meets the axioms and every condition of the question.";
  if (!objective && !manifest.contains("optimal")) return detail;
  if (!objective) throw Rejected("the deck is called optimal, but there is no objective");
  verification.optimal = bool_at(manifest, "optimal");
  if (!*verification.optimal) return detail;
  return detail + " No deck is better. " +
         check_refutation(folder, is_format_1, object_at(manifest, "better"),
                          objective->beating(question, objective->value(deck)), options,
                          verification);
}

}  // namespace decksat
