// The complete search runs on and on. From time to time the thread that reports its work pauses the
// others and gives the finder a turn, so neither starves and neither starts again.
#include "solver/ladder.hpp"

#include <deque>
#include <format>
#include <set>

#include "solver/finding/constructed.hpp"
#include "solver/finding/finder.hpp"
#include "solver/format1/cell_search.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

// Cells are taken up in batches, as a question may have millions.
constexpr std::size_t most_cells_in_a_batch = 150;
constexpr std::size_t most_profiles_in_a_batch = 30'000;
constexpr std::size_t most_open_batches = 6;
constexpr std::int64_t ticks_per_finder_unit = 1000;
constexpr std::int64_t shortest_turn = 10'000;
constexpr std::int64_t longest_turn = 2'000'000;

class Ladder {
 public:
  Ladder(const Question& question, Method method, const Effort& effort,
         const std::optional<Path>& cases, std::int64_t most_ticks)
      : method_(method),
        effort_(effort),
        context_{question, std::nullopt, effort.seed},
        survey_(question, rules_of(method)),
        most_ticks_(most_ticks) {
    if (cases) context_.stored.emplace(question, *cases);
  }

  Answer climb() {
    try {
      survey_.require_order_within_limit();
      ahead_ = survey_.next(effort_.stop);
      if (ahead_ && method_ == Method::automatic) {
        if (auto found = find_by_construction(context_.question, effort_.stop))
          throw DeckFound(std::move(*found));
      }
      search();
    } catch (const DeckFound& success) {
      return {{Verdict::exists, Evidence::deck, success.found->how}, success.found->witness};
    } catch (const Stopped&) {
      return unknown(effort_.stop.requested() ? "The search was interrupted."
                                              : "The time limit ended the search.");
    }
    if (open_cells() > 0)
      return unknown(
          "This shard's cases are refuted; those of other shards are not in the folder yet.");
    if (survey_.passes_order_limit()) {
      return unknown(std::format(
          "There is no such deck up to order {}, the limit; larger orders were not examined.",
          greatest_order));
    }
    return impossible();
  }

 private:
  struct Batch {
    std::deque<CellSearch> cells;
    std::optional<DeckFinder> finder;

    bool refuted() const { return std::ranges::all_of(cells, &CellSearch::refuted); }
  };

  void search() {
    for (std::size_t next = 0; true;) {
      if (next == batches_.size() && !open_batch()) {
        if (!ahead_ && std::ranges::all_of(batches_, is_finished_here)) return;
        take_turn(std::min(longest_turn, shortest_turn + (turn_ticks_ / 4)));
        continue;
      }
      Batch& batch = batches_[next++];
      // Most decks that exist are found at once, and the split's first steps grow fast with the
      // order.
      const std::int64_t order = std::min(batch.cells.front().open().cell.order, 20);
      take_turn(4 * order * order * order * order, &batch);
      for (CellSearch& cell : batch.cells) split(cell, &CellSearch::split_cheap_cases);
      for (CellSearch& cell : batch.cells) split(cell, &CellSearch::split_costly_cases);
    }
  }

  static bool is_finished_here(const Batch& batch) {
    return std::ranges::all_of(batch.cells, [](const CellSearch& cell) {
      return cell.refuted() || cell.awaits_other_shards();
    });
  }

  void split(CellSearch& cell, void (CellSearch::*pass)()) {
    current_ = &cell;

    (cell.*pass)();
  }

  bool open_batch() {
    if (!ahead_ ||
        batches_.size() - std::ranges::count_if(batches_, is_finished_here) >= most_open_batches)
      return false;
    Batch& batch = batches_.emplace_back();
    std::vector<Target> targets;
    const int order = ahead_->cell.order;
    for (std::size_t profiles = 0; ahead_ && ahead_->cell.order == order &&
                                   targets.size() < most_cells_in_a_batch &&
                                   profiles < most_profiles_in_a_batch;) {
      targets.push_back(target_of(*ahead_));
      profiles += ahead_->profiles ? ahead_->profiles->size() : most_profiles_in_a_batch / 8;
      batch.cells.emplace_back(context_, std::move(*ahead_), rules_of(method_), effort_,
                               [this](std::int64_t ticks) { pay(ticks); });
      ahead_ = survey_.next(effort_.stop);
    }
    batch.finder.emplace(context_.question, std::move(targets), effort_.seed);
    return true;
  }

  void pay(std::int64_t ticks) {
    const std::scoped_lock lock(turn_mutex_);
    split_ticks_ += ticks;
    check_limits();
    report();
    const std::int64_t span = split_ticks_ - split_ticks_at_last_turn_;
    if (span < std::clamp(split_ticks_ / 4, shortest_turn, longest_turn)) return;
    split_ticks_at_last_turn_ = split_ticks_;
    take_turn(static_cast<std::int64_t>(static_cast<double>(span) * finder_share()));
  }

  // A split that will end soon settles the cell either way, so the finder steps back.
  double finder_share() const {
    constexpr double an_hour = 3.6e9;
    const std::optional<double> left = current_->ticks_left();
    if (!left) return 0.7;
    if (*left < an_hour) return 0.1;
    return *left < 100 * an_hour ? 1 : 4;
  }

  void check_limits() const {
    effort_.stop.check();
    if (split_ticks_ + turn_ticks_ > most_ticks_) throw Stopped();
  }

  // The finder works on `fresh`, or else on the open batches in turn.
  void take_turn(std::int64_t ticks, Batch* fresh = nullptr) {
    // Later cells may have an easy deck while these hold out.
    if (turn_ticks_ > longest_turn * std::ssize(batches_)) open_batch();
    std::vector<Batch*> open;
    std::vector<CellSearch*> whole;
    for (Batch& batch : batches_) {
      if (!batch.refuted()) open.push_back(&batch);
      for (CellSearch& cell : batch.cells) {
        if (cell.refuted() && dropped_.insert(cell.open().cell).second)
          batch.finder->drop(cell.open().cell);
        if (cell.wants_whole_formula()) whole.push_back(&cell);
      }
    }
    turn_ticks_ += ticks;
    if (!open.empty()) {
      DeckFinder& finder = *(fresh != nullptr ? fresh : open[turns_++ % open.size()])->finder;
      const std::int64_t work = std::max<std::int64_t>(1, ticks / ticks_per_finder_unit);
      if (auto found = finder.run(work, effort_.threads, effort_.stop))
        throw DeckFound(std::move(*found));
    }
    check_limits();
    whole_credit_ += whole.empty() ? 0 : ticks;
    for (std::size_t tries = 0; whole_credit_ > 0 && tries < whole.size(); ++tries) {
      whole[whole_tries_++ % whole.size()]->try_whole_formula(
          [&](std::int64_t spent) { whole_credit_ -= spent; });
    }
    check_limits();
    report();
  }

  std::int64_t open_cells() const {
    std::int64_t count = 0;
    for (const Batch& batch : batches_)
      count += std::ranges::count(batch.cells, false, &CellSearch::refuted);
    return count;
  }

  SplitTotals totals() const {
    SplitTotals sum;
    for (const Batch& batch : batches_) {
      for (const CellSearch& cell : batch.cells) sum += cell.totals();
    }
    return sum;
  }

  void report() {
    if (split_ticks_ + turn_ticks_ < next_report_ || current_ == nullptr) return;
    next_report_ = split_ticks_ + turn_ticks_ + (10 * shortest_turn);
    effort_.progress(std::format("{} open; {}: {:.1f}% of its cases, {} refuted",
                                 counted(open_cells(), "cell"), to_string(current_->open().cell),
                                 100 * current_->progress(), counted(totals().cubes, "cube")));
  }

  Answer impossible() const {
    if (batches_.empty()) return {{Verdict::impossible, survey_.evidence(), survey_.reasons()}};
    std::int64_t cells = 0;
    for (const Batch& batch : batches_) cells += std::ssize(batch.cells);
    const std::string searched =
        cells == 1 ? to_string(batches_.front().cells.front().open().cell) : counted(cells, "cell");
    const std::string reasons = survey_.reasons();
    return {
        {Verdict::impossible, std::max(Evidence::lrat, survey_.evidence()),
         std::format(
             "Counting leaves {} open, and a complete search finds no deck there. It went through "
             "{} (partial "
             "decks up to isomorphism) and {}. The checker accepted the split and every proof.{}{}",
             searched, counted(totals().cubes, "cube"), counted(totals().proofs, "LRAT proof"),
             reasons.empty() ? "" : "\n", reasons)}};
  }

  Answer unknown(std::string reason) const {
    reason +=
        method_ == Method::automatic ? " Tried: counting; the constructions" : " Tried: counting";
    if (!batches_.empty() && batches_.front().finder) {
      const auto hardest = std::ranges::find(batches_, false, &Batch::refuted);
      if (hardest != batches_.end() && hardest->finder) reason += "; " + hardest->finder->tried();
      reason +=
          std::format("; a complete search, which refuted {}", counted(totals().cubes, "cube"));
      if (current_ != nullptr && current_->progress() > 0) {
        reason += std::format(", {:.0f}% of the cases of {}", 100 * current_->progress(),
                              to_string(current_->open().cell));
      }
      reason += std::format(". Still open: {}{}", ahead_ ? "more than " : "",
                            counted(open_cells(), "cell"));
    }
    return {{.reason = reason + "."}};
  }

  Method method_;
  const Effort& effort_;
  SplitContext context_;
  Survey survey_;
  std::int64_t most_ticks_;
  // The survey's next cell, which no batch has yet.
  std::optional<OpenCell> ahead_;
  std::deque<Batch> batches_;
  std::set<Cell> dropped_;
  CellSearch* current_ = nullptr;

  std::mutex turn_mutex_;
  std::int64_t split_ticks_ = 0;

  std::int64_t split_ticks_at_last_turn_ = 0;
  std::int64_t turn_ticks_ = 0;
  std::int64_t whole_credit_ = 0;
  std::int64_t next_report_ = 0;
  std::size_t turns_ = 0;
  std::size_t whole_tries_ = 0;
};

}  // namespace

Rules rules_of(Method method) {
  return method == Method::sat ? Rules::basic : Rules::further;
}

Answer climb_ladder(const Question& question, Method method, const Effort& effort,
                    const std::optional<Path>& cases, std::int64_t most_ticks) {
  return Ladder(question, method, effort, cases, most_ticks).climb();
}

}  // namespace decksat
