#include "solver/optimize.hpp"

#include <format>

#include "decoder/certificate.hpp"
#include "solver/finding/constructed.hpp"
#include "solver/manifest.hpp"
#include "solver/schedule/scheduler.hpp"

namespace decksat {
namespace {

// No deck within the limit on the order has more cards or symbols.
constexpr std::int64_t greatest_parameter = greatest_order * delta(greatest_order);

// The bound only describes what is left open. It takes some twenty steps of bisection, so each gets
// little time.
constexpr std::int64_t ticks_for_a_bound = 30'000;

class Optimizer {
 public:
  Optimizer(const Question& question, Objective objective, Method method, const Effort& effort,
            const CertificateWriter* certificate)
      : question_(question),
        objective_(objective),
        method_(method),
        effort_(effort),
        certificate_(certificate) {}

  // Also gives the answer to "is there a better deck?".
  Optimum run(ProvedAnswer& better) {
    Optimum optimum{run_stages(question_, method_, effort_, certificate_)};
    if (!optimum.answer.witness) return optimum;
    Statistics cost = optimum.answer.statistics;
    if (method_ == Method::automatic) improve_by_construction(optimum);
    // The bound is worked out before the search, which may use up the time limit.
    const std::int64_t bound = counting_bound(value(optimum));
    while ((better = beat(value(optimum))).witness) {
      optimum.answer = better;
      cost += better.statistics;
    }
    cost += better.statistics;
    optimum.answer.statistics = cost;
    const std::int64_t best = value(optimum);
    const std::string more = std::format("{} than {} {}", objective_.maximize ? "more" : "fewer",
                                         best, objective_.noun());
    if (better.verdict == Verdict::impossible) {
      optimum.refuted_by = better.evidence;
      optimum.answer.reason +=
          std::format("\nIt is optimal: no such deck has {} (evidence: {}). {}", more,
                      in_words(better.evidence), better.reason);
    } else {
      optimum.open = objective_.maximize ? Range{best + 1, bound} : Range{bound, best - 1};
      optimum.answer.reason +=
          std::format("\nIt is not proved optimal: {} {} are left open. {}",
                      to_string(optimum.open), objective_.noun(), better.reason);
    }
    return optimum;
  }

 private:
  std::int64_t value(const Optimum& optimum) const {
    return objective_.value(optimum.answer.witness->deck);
  }
  std::int64_t step() const { return objective_.maximize ? 1 : -1; }
  Range asked() const { return objective_.cards ? question_.cards : question_.symbols; }
  std::int64_t best_allowed() const {
    return objective_.maximize ? std::min(asked().high, greatest_parameter) : asked().low;
  }
  static bool is_void(const Question& question) {
    return question.cards.empty() || question.symbols.empty();
  }

  ProvedAnswer beat(std::int64_t value) const {
    const Question better = objective_.beating(question_, value);
    if (is_void(better))
      return {{{Verdict::impossible, Evidence::counting, "The question allows none."}}};
    return run_stages(better, method_, effort_, certificate_);
  }

  // The first value from `reached` on that brief counting says cannot be beaten.
  std::int64_t counting_bound(std::int64_t reached) const {
    const auto is_unbeatable = [&](std::int64_t value) {
      const Question better = objective_.beating(question_, value);
      return is_void(better) ||
             refute_without_search(better, method_, effort_.stop, ticks_for_a_bound).verdict ==
                 Verdict::impossible;
    };
    std::int64_t unbeatable = best_allowed();
    if (!is_unbeatable(unbeatable)) return asked().high;
    while (reached != unbeatable) {
      const std::int64_t middle = reached + ((unbeatable - reached) / 2);
      if (is_unbeatable(middle)) {
        unbeatable = middle;
      } else {
        reached = middle + step();
      }
    }
    return unbeatable;
  }

  void improve_by_construction(Optimum& optimum) const {
    for (std::int64_t bound = best_allowed(); (bound - value(optimum)) * step() > 0;) {
      const std::int64_t middle = value(optimum) + ((bound - value(optimum)) / 2);
      if (auto found = find_by_construction(objective_.beating(question_, middle), effort_.stop)) {
        optimum.answer = {answer_of(std::move(*found))};
      } else {
        bound = middle;
      }
    }
  }

  const Question& question_;
  Objective objective_;
  Method method_;
  const Effort& effort_;
  const CertificateWriter* certificate_;
};

}  // namespace

Optimum optimize(const Question& question, Objective objective, Method method,
                 const Effort& effort) {
  validate(question);
  if (objective.maximize) require_bounded(question, "--maximize");
  ProvedAnswer better;
  if (!effort.certificate)
    return Optimizer(question, objective, method, effort, nullptr).run(better);
  json::object claim = deck_claim(question);
  claim["objective"] = to_string(objective);
  CertificateWriter certificate(*effort.certificate, claim, newest_certificate_version);
  if (effort.shard.count > 1) certificate.share();
  Optimum optimum = Optimizer(question, objective, method, effort, &certificate).run(better);
  json::object findings = deck_findings(optimum.answer);
  if (optimum.answer.witness) findings["optimal"] = optimum.optimal();
  if (optimum.optimal()) findings["better"] = deck_findings(better);
  if (optimum.answer.verdict != Verdict::unknown) publish(certificate, findings);
  return optimum;
}

}  // namespace decksat
