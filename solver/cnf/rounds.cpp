// In each round counting opens a few more cells, and every open cell has its turns. So a hard cell
// does not hide a deck in a later one.
#include "solver/cnf/rounds.hpp"

#include <format>
#include <list>

#include "solver/cnf/cell_formulas.hpp"
#include "solver/cnf/wording.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::cnf {
namespace {

constexpr int new_cells_in_a_round = 32;
constexpr std::int64_t first_counting_ticks = 200'000;
// A question with no bound has no end of them.
constexpr int most_cells_out_of_reach = 1000;

class Rounds {
 public:
  Rounds(const Question& question, counting::Rules rules, const Effort& effort,
         const CertificateWriter* certificate, std::int64_t most_ticks)
      : question_(question),
        effort_(effort),
        ticks_left_(most_ticks),
        proofs_(question,
                certificate != nullptr ? std::optional(certificate->cases()) : std::nullopt,
                certificate != nullptr),
        task_{question, proofs_, effort.seed},
        survey_(question, rules, std::bind_front(&Proofs::add_cell, &proofs_)) {
    survey_.require_order_within_limit();
    proofs_.log.remark = effort.remark;
  }

  ProvedAnswer answer() {
    ProvedAnswer answer;
    try {
      auto found = play();
      answer = found ? ProvedAnswer{answer_of(std::move(*found))} : without_deck();
    } catch (const Stopped&) {
      answer.reason =
          std::format("{} Tried: counting; CaDiCaL, for {}. Still open: {}{}.",
                      effort_.stop.requested() ? "The search was interrupted."
                                               : "The time limit ended the search.",
                      counted(proofs_.log.conflicts, "conflict"), is_counted_ ? "" : "at least ",
                      counted(std::ssize(cells_) + out_of_reach_, "cell"));
    } catch (const std::bad_alloc&) {
      if (!effort_.survives_full_memory) throw;
      answer.reason = "The search ran out of memory.";
    }
    answer.statistics = proofs_.statistics();
    return answer;
  }

 private:
  std::optional<Found> play() {
    while (true) {
      open_cells();
      if (cells_.empty() && (is_counted_ || out_of_reach_ >= most_cells_out_of_reach))
        return std::nullopt;
      if (auto found = play_round()) return found;
      cells_.remove_if([&](CellFormulas& cell) {
        if (cell.conclude(effort_.stop)) return true;
        if (!cell.is_out_of_reach()) return false;
        if (out_of_reach_++ == 0) first_out_of_reach_ = cell.cell();
        return true;
      });
    }
  }

  void open_cells() {
    const Meter meter = limited_to(std::min(counting_ticks_, ticks_left_));
    try {
      for (int opened = 0;
           opened < new_cells_in_a_round && !is_counted_ && out_of_reach_ < most_cells_out_of_reach;
           ++opened) {
        auto open = survey_.next(effort_.stop, meter);
        is_counted_ = !open;
        if (!open) break;
        if (opened_++ == 0) first_open_ = open->cell;
        cells_.emplace_back(task_, std::move(*open));
      }
    } catch (const Stopped&) {
      effort_.stop.check();
      ticks_left_ -= counting_ticks_;
      counting_ticks_ *= 2;
    }
  }

  std::optional<Found> play_round() {
    effort_.stop.check();
    std::vector<Turn> turns;
    for (CellFormulas& cell : cells_) {
      for (Turn& turn : cell.next_round()) {
        turns.push_back(std::move(turn));
        ticks_left_ -= cell.ticks_of_a_turn();
      }
    }
    if (ticks_left_ <= 0) throw Stopped();
    std::vector<std::optional<Found>> found(turns.size());
    parallel_for(
        std::ssize(turns), effort_.threads, effort_.stop, [&](std::int64_t at, const Stop& shared) {
          effort_.progress(std::format("{} open; CaDiCaL: {}", counted(std::ssize(cells_), "cell"),
                                       counted(proofs_.log.conflicts, "conflict")));
          try {
            found[at] = turns[at](shared);
          } catch (const Stopped&) {
            return;
          }
          if (found[at]) shared.request();
        });
    for (std::optional<Found>& deck : found) {
      if (deck) return std::move(deck);
    }
    effort_.stop.check();
    return std::nullopt;
  }

  ProvedAnswer without_deck() const {
    if (out_of_reach_ > 0) {
      return {{{.reason = std::format("No formula of the cell {} is within the limits.",
                                      to_string(first_out_of_reach_))}}};
    }
    if (survey_.passes_order_limit()) {
      return {{{.reason = std::format("There is no such deck up to order {}, the limit; larger "
                                      "orders were not examined.",
                                      greatest_order)}}};
    }
    const CheckedRefutation checked = proofs_.conclude(effort_.stop);
    std::vector<std::string> reasons;
    if (checked.formulas > 0) {
      reasons.push_back(std::format(
          "Counting leaves {} open, and CaDiCaL refutes every case there. The checker accepted {}.",
          opened_ == 1 ? to_string(first_open_) : counted(opened_, "cell"),
          counted(checked.formulas, "LRAT proof")));
    } else if (opened_ > 0) {
      reasons.emplace_back("No numbers of cards of each type fit any profile that is left.");
    }
    if (const std::string counted = survey_.reasons(); !counted.empty()) reasons.push_back(counted);
    return {{{Verdict::impossible, checked.evidence, with_scope(question_, join(reasons, "\n"))}},
            proofs_.cells(),
            proofs_.formulas()};
  }

  const Question& question_;
  const Effort& effort_;
  std::int64_t ticks_left_;
  Proofs proofs_;
  Task task_;
  counting::Survey survey_;
  std::int64_t counting_ticks_ = first_counting_ticks;
  bool is_counted_ = false;
  std::list<CellFormulas> cells_;
  std::int64_t opened_ = 0;
  std::int64_t out_of_reach_ = 0;
  Cell first_open_;
  Cell first_out_of_reach_;
};

}  // namespace

ProvedAnswer solve_by_formulas(const Question& question, counting::Rules rules,
                               const Effort& effort, const CertificateWriter* certificate,
                               std::int64_t most_ticks) {
  if (effort.shard.count > 1) throw Error("--shard goes with neither --method cnf nor --group");
  return Rounds(question, rules, effort, certificate, most_ticks).answer();
}

}  // namespace decksat::cnf
