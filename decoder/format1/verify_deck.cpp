#include "decoder/format1/verify_deck.hpp"

#include <format>
#include <mutex>

#include "decoder/certificate.hpp"
#include "decoder/deck_checker.hpp"
#include "decoder/format1/counting/survey.hpp"
#include "decoder/format1/stored_cases.hpp"
#include "instances/objective.hpp"
#include "support/error.hpp"
#include "support/job_queue.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

// Works out from the question which cases there must be, and checks each.
class RefutationCheck {
 public:
  RefutationCheck(const StoredCases& cases, Rules rules, const VerifyOptions& options)
      : cases_(cases), rules_(rules), options_(options) {}

  Evidence run() {
    Survey survey(cases_.question, rules_);
    if (survey.passes_order_limit())
      throw Rejected("the question reaches past the limit on the order");
    Evidence evidence = Evidence::counting;
    while (const auto open = survey.next(options_.stop)) {
      evidence = Evidence::lrat;
      check_cell(*open);
    }
    return std::max(evidence, survey.evidence());
  }

  std::string detail() const {
    if (totals_.cubes == 0) return "The counting argument was worked out again.";
    return std::format("The cases cover the question, in {}; {} checked against rebuilt formulas.",
                       counted(totals_.cubes, "cube"), counted(totals_.proofs, "LRAT proof"));
  }

 private:
  void check_cell(const OpenCell& open) {
    const auto is_stored = [&](const Stem& stem) {
      return std::filesystem::exists(cases_.split_path(stem));
    };
    std::optional<std::vector<CaseGroup>> groups;
    if (!is_stored(whole_cell_stem(open.cell))) {
      groups = list_case_groups(cases_.question, open, rules_, [&] { options_.stop.check(); });
    }
    if (!groups) {
      cases_.check_whole_cell(open.cell, options_.stop);
      totals_ += {1, 1};
      return;
    }
    std::vector<Case> needed;
    for (const CaseGroup& group : *groups) {
      if (group.anchored && (is_stored(group.anchored->stem) || !group.labelled)) {
        needed.push_back(*group.anchored);
      } else {
        std::ranges::move(group.labelled_cases(), std::back_inserter(needed));
      }
    }
    JobQueue jobs;
    for (const Case& each : needed) {
      jobs.add_last([&](const Stop& stop) {
        check_file(each.frame, each.stem, {{each.frame.root()}}, true, jobs, stop);
      });
    }
    jobs.run(options_.threads, options_.stop);
    options_.stop.check();
  }

  void check_file(const Frame& frame, const Stem& stem, Cubes cubes, bool is_root, JobQueue& jobs,
                  const Stop& stop) {
    CheckedSplit split = cases_.check(frame, stem, std::move(cubes), is_root, stop);
    for (std::size_t slice = 0; slice < split.slices.size(); ++slice) {
      jobs.add_first(
          [=, this, &frame, &jobs, part = std::move(split.slices[slice])](const Stop& inner) {
            check_file(frame, slice_stem(stem, slice), part, false, jobs, inner);
          });
    }
    const std::scoped_lock lock(totals_mutex_);
    totals_ += split.totals;
  }

  const StoredCases& cases_;
  Rules rules_;
  const VerifyOptions& options_;
  std::mutex totals_mutex_;
  SplitTotals totals_;
};

std::string check_refutation(const Path& folder, const json::object& refutation,
                             const Question& question, const VerifyOptions& options,
                             Verification& verification) {
  if (string_at(refutation, "encoding") != deck_encoding_name) {
    throw Error("the certificate's encoding is unknown; a newer decksat may have it");
  }
  const StoredCases cases{question, folder / cases_folder_name, options.cnf_folder};
  RefutationCheck check(cases, rules_named(string_at(refutation, "rules")), options);
  const Evidence evidence =
      question.cards.empty() || question.symbols.empty() ? Evidence::counting : check.run();
  if (string_at(refutation, "evidence") != to_string(evidence)) {
    throw Rejected(std::format("the refutation rests on '{}', which is not what the manifest says",
                               to_string(evidence)));
  }
  if (evidence != Evidence::cited) return check.detail();
  verification.standing = Standing::cited;
  return "The refutation rests on a published result, which decksat cannot check.";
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
  const Answer answer = answer_from_json(manifest);
  if (answer.verdict == Verdict::impossible)
    return check_refutation(folder, manifest, question, options, verification);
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
         check_refutation(folder, object_at(manifest, "better"),
                          objective->beating(question, objective->value(deck)), options,
                          verification);
}

}  // namespace decksat
