// Each stage gets a turn under a growing budget, and goes on where its last turn ended. So no stage
// can use up the time before a cheaper one has run. Budgets are in ticks, never in seconds.
#include "solver/ladder.hpp"

#include "solver/cnf/rounds.hpp"
#include "solver/finding/constructed.hpp"
#include "solver/format1_folder.hpp"
#include "solver/ladder/reasons.hpp"
#include "solver/schedule/budget.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

class Ladder {
 public:
  Ladder(const Question& question, Method method, const Effort& effort,
         const CertificateWriter* certificate, std::int64_t most_ticks)
      : question_(question),
        method_(method),
        effort_(effort),
        most_ticks_(most_ticks),
        proofs_(question,
                certificate != nullptr ? std::optional(certificate->cases()) : std::nullopt,
                certificate != nullptr),
        old_cases_(certificate != nullptr && find_format_1_files(*certificate).are_alone
                       ? std::optional(certificate->cases())
                       : std::nullopt),
        counting_(question, rules_of(method), proofs_, effort.stop),
        cells_({question, &proofs_, effort.shard}, effort.seed, effort.threads, effort.stop) {}

  ProvedAnswer answer() {
    proofs_.log.remark = effort_.remark;
    ProvedAnswer answer = conclude();
    if (!answer.rules_of_format_1.empty()) return answer;
    answer.statistics = proofs_.statistics();
    answer.statistics.cubes = cells_.account().cubes;
    if (const std::int64_t outside = answer.statistics.outside_proofs; outside > 0) {
      answer.reason += std::format("\nThe checker accepted {} from another solver.",
                                   counted(outside, "LRAT proof"));
    }
    return answer;
  }

 private:
  ProvedAnswer conclude() {
    std::string reason;
    try {
      if (old_cases_) {
        if (auto old = conclude_format_1(question_, method_, *old_cases_, effort_)) return *old;
      }
      if (auto found = climb()) return {answer_of(std::move(*found))};
      const auto gap = what_is_left_open(counting_, cells_);
      if (!gap)
        return {{refutation(counting_, cells_, proofs_.conclude(effort_.stop))}, proofs_.cells()};
      reason = *gap;
    } catch (const Stopped&) {
      reason = effort_.stop.requested() ? "The search was interrupted."
                                        : "The time limit ended the search.";
    } catch (const std::bad_alloc&) {
      if (!effort_.survives_full_memory) throw;
      reason = "The search ran out of memory.";
    }
    return {{{.reason = reason + " " + describe_tries(counting_, tried_constructions_, cells_)}}};
  }

  // A deck, or nothing once no stage has work left.
  std::optional<Found> climb() {
    counting_.glance();
    if (auto found = constructions_turn()) return found;
    while (!counting_.done() || !cells_.empty()) {
      check_limits();
      const std::int64_t turn = budget::turn_after(cells_.search_ticks() + unaided_ticks_);
      if (auto found = counting_turn(turn)) return found;
      if (auto found = complete_search_turn(turn)) return found;
      if (auto found = finding_turn(finder_ticks_beside(turn))) return found;
      cells_.close_finished_batches();
      if (cells_.current() == nullptr) unaided_ticks_ += turn;
      report();
    }
    return std::nullopt;
  }

  // They are few, so one turn tries them all.
  std::optional<Found> constructions_turn() {
    if (method_ != Method::automatic || counting_.done()) return std::nullopt;
    tried_constructions_ = true;
    return find_by_construction(question_, effort_.stop);
  }

  // A new batch goes to the finder first.
  std::optional<Found> counting_turn(std::int64_t ticks) {
    if (counting_.done() || !wants_more_cells()) return std::nullopt;
    std::vector<counting::OpenCell> batch = counting_.take_turn(ticks);
    if (batch.empty()) return std::nullopt;
    const int order = batch.front().cell.order;
    cells_.add_batch(std::move(batch), counting_.done());
    ++batches_;
    return finding_turn(budget::first_finder_turn(order));
  }

  // Later cells may have an easy deck while these hold out.
  bool wants_more_cells() const {
    return cells_.has_room() && (cells_.current() == nullptr || counting_.is_behind() ||
                                 cells_.finder_ticks() > batches_ * budget::longest_turn);
  }

  // In slices, so that progress shows.
  std::optional<Found> complete_search_turn(std::int64_t ticks) {
    for (; ticks > 0 && cells_.current() != nullptr; ticks -= ticks_between_reports) {
      check_limits();
      const std::int64_t slice = std::min({ticks, ticks_between_reports, ticks_in_hand()});
      if (auto found = cells_.complete_search_turn(slice)) return found;
      report();
    }
    return std::nullopt;
  }

  std::int64_t finder_ticks_beside(std::int64_t turn) const {
    const SearchedCell* const at = cells_.current();
    if (at == nullptr) return turn;
    // The complete search ignores given cards until the end, so its order says little of them.
    const bool is_small =
        at->open.cell.order <= budget::greatest_small_order && question_.given.empty();
    return static_cast<std::int64_t>(static_cast<double>(turn) *
                                     budget::finder_share(at->search->ticks_left(), is_small));
  }

  // The finder, and as much again for whole formulas, where a cell calls for one.
  std::optional<Found> finding_turn(std::int64_t ticks) {
    cells_.close_finished_batches();
    if (cells_.empty()) return std::nullopt;
    check_limits();
    if (auto found = cells_.finder_turn(ticks)) return found;
    check_limits();
    return cells_.whole_formula_turn(ticks);
  }

  std::int64_t ticks_in_hand() const {
    return most_ticks_ - cells_.search_ticks() - cells_.finder_ticks();
  }

  void check_limits() const {
    effort_.stop.check();
    if (ticks_in_hand() <= 0 || counting_.spent() - (2 * budget::wait_for_a_batch) > most_ticks_)
      throw Stopped();
  }

  void report() {
    const std::int64_t spent = counting_.spent() + cells_.search_ticks() + cells_.finder_ticks();
    if (spent < next_report_) return;
    next_report_ = spent + ticks_between_reports;
    effort_.progress(progress_line(cells_));
  }

  static constexpr std::int64_t ticks_between_reports = 100'000;

  const Question& question_;
  Method method_;
  const Effort& effort_;
  std::int64_t most_ticks_;
  Proofs proofs_;
  std::optional<Path> old_cases_;
  CountingStage counting_;
  OpenCells cells_;
  bool tried_constructions_ = false;
  std::int64_t batches_ = 0;
  // Of the turns in which the complete search had nothing to do.
  std::int64_t unaided_ticks_ = 0;
  std::int64_t next_report_ = 0;
};

}  // namespace

ProvedAnswer climb_ladder(const Question& question, Method method, const Effort& effort,
                          const CertificateWriter* certificate, std::int64_t most_ticks) {
  if (method == Method::cnf || !question.group.empty())
    return cnf::solve_by_formulas(question, rules_of(method), effort, certificate, most_ticks);
  return Ladder(question, method, effort, certificate, most_ticks).answer();
}

}  // namespace decksat
