#include "solver/census/shard_run.hpp"

#include <format>

#include "solver/census/trial.hpp"
#include "solver/cnf/every_deck.hpp"
#include "solver/duration.hpp"
#include "solver/finding/constructed.hpp"
#include "solver/finding/sample.hpp"
#include "solver/schedule/budget.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::census {
namespace {

struct CutShort : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Given cards that fix half the deck leave few models, while the cell may have countless decks.
bool suits_a_formula(const Question& question, Cell cell) {
  return !question.group.empty() ||
         2 * std::ranges::count(question.given, cell.order, &Card::size) >= cell.cards;
}

}  // namespace

std::string why_stopped(const Stop& stop) {
  return stop.requested() ? "it was interrupted" : "the time limit was reached";
}

void confirm(Cell cell, const CellCount& count) {
  if (!count.balance.holds())
    throw InternalError(std::format(
        "the two counts of the labelled decks {} differ, so the list is wrong", to_string(cell)));
}

ShardRun::ShardRun(const Question& question, const Effort& effort, const Listing& listing,
                   const Visit& visit, Shard shard, ShardFiles* files)
    : question_(question),
      effort_(effort),
      listing_(listing),
      visit_(visit),
      shard_(shard),
      files_(files) {
  if (files != nullptr) counts_ = files->counts();
  for (const auto& [cell, count] : counts_) classes_ += count.total().all;
}

std::string ShardRun::run() {
  const bool is_open = files_ != nullptr && !files_->complete();
  std::string cut_short;
  try {
    if (files_ != nullptr && visit_) files_->replay(visit_, effort_.stop);
    if (files_ == nullptr || is_open) list_cells();
  } catch (const CutShort& cut) {
    cut_short = cut.what();
  } catch (const TooLarge& limit) {
    cut_short = limit.what();
  } catch (const search::TooWide&) {
    cut_short = std::format("the cell {} is too large to list", to_string(cell_));
  } catch (const Stopped&) {
    cut_short = why_stopped(effort_.stop);
  }
  if (is_open && cut_short.empty()) files_->finish();
  if (is_open && !cut_short.empty()) files_->save();
  return cut_short;
}

void ShardRun::list_cells() {
  effort_.stop.check();
  // The basic rules only, so that the list rests on no cited result and can test the further rules.
  counting::Survey survey(question_, counting::Rules::basic);
  while (const auto open = survey.next(effort_.stop)) {
    cell_ = open->cell;
    CellCount& count = counts_[cell_];
    if (count.complete) continue;
    first_share_.reset();
    outlook_.clear();
    tell_progress();
    list_cell(*open);
    if (shard_.count == 1) confirm(cell_, count);
    count.complete = true;
    if (files_ != nullptr) files_->reach(cell_, count);
  }
  if (survey.passes_order_limit())
    throw CutShort(std::format("orders past {} were not examined", greatest_order));
}

void ShardRun::list_cell(const counting::OpenCell& open) {
  QuestionFilter filter(question_, cell_, listing_.group_order);
  is_slow_cell_ = cell_.order > budget::greatest_small_order;
  if (suits_a_formula(question_, cell_)) {
    if (owns(0))
      cnf::for_each_deck(question_, cell_, effort_.stop,
                         [&](const Witness& witness) { meet(witness, filter); });
    return;
  }
  // A stored census takes each class where its part has it.
  if (is_slow_cell_ && files_ == nullptr) list_easy_classes(open, filter);
  list_parts(open, filter);
}

// A long search may meet no deck for most of its time.
void ShardRun::list_easy_classes(const counting::OpenCell& open, QuestionFilter& filter) {
  Trial trial(open, filter, listing_.limit == Range::unbounded ? 1 : listing_.limit - classes_ + 1,
              effort_.stop);
  is_slow_cell_ = trial.is_slow();
  if (!is_slow_cell_) return;
  end_slow_cell_at_limit();
  if (const auto found = find_by_construction(question_.at(cell_), effort_.stop))
    meet(found->witness, filter);
  if (trial.is_barren())
    sample_decks(question_, target_of(open), effort_.stop,
                 [&](const Witness& witness) { return meet(witness, filter); });
}

void ShardRun::list_parts(const counting::OpenCell& open, const QuestionFilter& filter) {
  const Meter meter = batched(ignore_work, effort_.stop);
  OrderedJobs jobs(effort_.threads, effort_.stop);
  const std::int64_t finished = counts_[cell_].parts;
  std::int64_t parts = 0;
  for_each_part(open, meter, [&](Part part) {
    const std::int64_t number = parts++;
    if (number < finished || !owns(number)) return;
    if (outlook_.empty()) note_estimate(part);
    jobs.add([this, &filter, number, part = std::move(part)](const OrderedJobs::Post& post,
                                                             const Stop& stop) {
      list_part(part, filter, post, stop);
      post([this, number, share = part.ticks_before / part.ticks_of_cell] {
        note_share_done(share);
        counts_[cell_].parts = number + 1;
        if (files_ != nullptr) files_->reach(cell_, counts_[cell_]);
      });
    });
  });
  jobs.finish();
}

// On any thread, so all that it finds goes by post.
void ShardRun::list_part(const Part& part, const QuestionFilter& filter,
                         const OrderedJobs::Post& post, const Stop& stop) {
  constexpr std::int64_t ticks_between_posts = 100'000;
  const bool takes_each =
      visit_ || listing_.limit != Range::unbounded || (files_ != nullptr && files_->keeps_decks());
  CellCount unposted;
  std::int64_t ticks = 0;
  const auto post_count = [&] {
    ticks = 0;
    post([this, more = std::exchange(unposted, {})] {
      counts_[cell_].add(more);
      classes_ += more.total().all;
      tell_progress();
    });
  };
  const auto sift = [&](const search::PartialDeck& deck, std::int64_t automorphisms) {
    std::optional<DeckClass> found = filter.take(deck, automorphisms, stop);
    if (found && !takes_each) unposted.add(*found);
    if (found && takes_each) post([this, found = std::move(*found)] { take(found); });
  };
  part.list(sift, unposted.balance,
            batched(
                [&](std::int64_t more) {
                  ticks += more;
                  if (ticks > ticks_between_posts) post_count();
                },
                stop));
  post_count();
}

bool ShardRun::owns(std::int64_t part) const {
  return shard_.owns(part, to_string(cell_));
}

bool ShardRun::meet(const Witness& witness, QuestionFilter& filter) {
  const QuestionFilter::Meeting meeting = filter.meet(witness, effort_.stop);
  if (meeting.listed) take(*meeting.listed);
  tell_progress();
  return meeting.is_new;
}

void ShardRun::take(const DeckClass& found) {
  if (classes_ == listing_.limit)
    throw CutShort(std::format("the limit of {} was reached, and there are more", classes_));
  ++classes_;
  counts_[cell_].add(found);
  if (files_ != nullptr) files_->add(found);
  if (visit_) visit_(found);
  end_slow_cell_at_limit();
}

// To learn whether there is one more class could take as long as the whole list.
void ShardRun::end_slow_cell_at_limit() const {
  if (is_slow_cell_ && classes_ == listing_.limit)
    throw CutShort(std::format("the limit of {} was reached, and there may be more", classes_));
}

void ShardRun::note_estimate(const Part& first) {
  constexpr double seconds_per_tick = 1e-6;
  const double ticks = (first.ticks_of_cell - first.ticks_before) / shard_.count / effort_.threads;
  outlook_ = std::format("; by a sample, {} left", duration_in_words(ticks * seconds_per_tick));
  tell_progress();
}

// A resumed cell does not start at 0, so the pace is taken from its first finished part on.
void ShardRun::note_share_done(double share) {
  if (!first_share_) first_share_ = {share, Stopwatch()};
  outlook_ = std::format("; {:.1f}% done", 100 * share);
  const auto& [start, since] = *first_share_;
  if (share > start)
    outlook_ += std::format(", {} left",
                            duration_in_words(since.seconds() * (1 - share) / (share - start)));
}

void ShardRun::tell_progress() const {
  effort_.progress(
      std::format("{}: {} so far{}", to_string(cell_), counted(classes_, "deck"), outlook_));
}

}  // namespace decksat::census
