#include "solver/enumerate.hpp"

#include <format>
#include <set>

#include "decoder/deck_checker.hpp"
#include "decoder/format1/cube_formula.hpp"
#include "solver/cnf/every_deck.hpp"
#include "solver/finding/constructed.hpp"
#include "solver/finding/fit.hpp"
#include "solver/finding/harvest.hpp"
#include "solver/format1/cell_search.hpp"
#include "solver/format1/plan.hpp"
#include "solver/ladder/budget.hpp"
#include "solver/ladder/long_job.hpp"
#include "solver/sat/conquest.hpp"
#include "solver/symmetry/isomorphism.hpp"
#include "support/decimal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::format1 {
namespace {

struct CutShort : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Enumerator {
 public:
  Enumerator(const Question& question, const Effort& effort, std::int64_t limit,
             const std::function<void(const DeckClass&)>& visit, Range group_order)
      : question_(question),
        effort_(effort),
        limit_(limit),
        visit_(visit),
        group_order_(group_order) {}

  std::int64_t classes() const { return classes_; }

  void list_cell(const counting::OpenCell& open) {
    seen_.clear();
    // Given cards that fix half the deck leave few models, while the cell may have countless decks.
    const auto whole_cards = std::ranges::count(question_.given, open.cell.order, &Card::size);
    if (!question_.group.empty() || 2 * whole_cards >= open.cell.cards)
      return list_models(open.cell);
    const auto plan = plan_and_harvest(open);
    if (!plan) {
      throw CutShort(std::format("the cell {} is too large to list: it is past the limit of {}",
                                 to_string(open.cell), split_limit(frozen(open))));
    }
    for (const PlannedCase& planned : *plan) {
      // A wide queue meets more isomorphs, but a narrow one reaches its first deck sooner.
      constexpr double ticks_of_no_hope = 1e13;
      width_ = limit_ != Range::unbounded || planned.ticks > ticks_of_no_hope ? 1000 : 400'000;
      filters_.assign(effort_.threads, TypeFilter(planned.frame));
      exhaust(planned.frame, {{planned.frame.root()}});
    }
  }

 private:
  void list_models(Cell cell) {
    is_slow_cell_ = cell.order > budget::greatest_small_order;
    try {
      cnf::for_each_deck(question_, cell, effort_.stop,
                         [&](const Witness& witness) { offer_found(witness); });
    } catch (const TooLarge& limit) {
      throw CutShort(limit.what());
    }
  }

  // A long search may meet no deck for most of its time, so there the easy classes go first: a
  // constructed one, and before a search of hours the finder's. Slow planning foretells a long one.
  std::optional<std::vector<PlannedCase>> plan_and_harvest(const counting::OpenCell& open) {
    constexpr std::int64_t ticks_of_a_moment = 200'000;
    constexpr std::int64_t ticks_of_seconds = 5'000'000;
    constexpr double ticks_of_hours = 1e10;
    std::optional<std::vector<PlannedCase>> plan;
    LongJob planning(
        [&](const Meter& meter, const Stop&) {
          plan = plan_cell(question_, frozen(open), Rules::basic, meter, effort_.threads);
        },
        effort_.stop);
    const auto may_take = [&](double ticks) {
      return !planning.done() || (plan && !plan->empty() && plan->back().ticks > ticks);
    };
    planning.run_for(ticks_of_a_moment);
    is_slow_cell_ =
        open.cell.order > budget::greatest_small_order && (may_take(ticks_of_seconds) || !plan);
    if (is_slow_cell_) {
      if (const auto found = find_by_construction(question_.at(open.cell), effort_.stop))
        offer_found(found->witness);
      end_at_limit();
    }
    planning.run_for(ticks_of_seconds);
    if (may_take(ticks_of_hours)) {
      harvest_decks(question_, target_of(open), effort_.stop,
                    [&](const Witness& witness) { return offer_found(witness); });
    }
    planning.run_for(Range::unbounded);
    return plan;
  }

  // Whether it was new.
  bool offer_found(const Witness& witness) {
    const CanonicalForm form = canonical_form(witness.deck, effort_.stop);
    if (!is_new(form)) return false;
    show(witness, !addable_card(form.deck, effort_.stop), form.group);
    report_progress(cell_of(witness.deck));
    end_at_limit();
    return true;
  }

  // To learn whether there is one more class could take as long as the whole list.
  void end_at_limit() const {
    if (is_slow_cell_ && classes_ == limit_)
      throw CutShort(std::format("the limit of {} was reached, and there may be more", limit_));
  }

  void exhaust(const Frame& frame, Cubes cubes) {
    constexpr int slices_of_a_queue = 8;
    std::vector<Cubes> slices;
    {
      Growth growth(std::move(cubes));
      while (growth.waiting() > 0 && !growth.is_wider_than(width_)) advance(frame, growth);
      if (growth.waiting() == 0) return;
      slices = growth.slices(slices_of_a_queue);
    }
    for (Cubes& slice : slices) exhaust(frame, std::move(slice));
  }

  // Threads expand a run of cubes; one thread then takes in the results, in order.
  void advance(const Frame& frame, Growth& growth) {
    constexpr std::int64_t cubes_for_a_thread = 16;
    const std::int64_t count =
        std::min({growth.waiting_in_level(), width_ / 50, std::int64_t{2000}});
    const auto threads =
        static_cast<int>(std::clamp<std::int64_t>(count / cubes_for_a_thread, 1, effort_.threads));
    std::vector<Expansion> expansions(count);
    std::atomic<std::int64_t> next = 0;
    std::atomic<std::size_t> children = 0;
    constexpr std::size_t most_children_held = 500'000;
    parallel_for(threads, threads, effort_.stop, [&](std::int64_t thread, const Stop& stop) {
      const Meter meter = batched([](std::int64_t) {}, stop);
      for (std::int64_t ahead = 0; children < most_children_held && (ahead = next++) < count;) {
        expansions[ahead] = expand(frame, growth.peek(ahead), filters_[thread], meter);
        children += expansions[ahead].children.size();
      }
    });
    effort_.stop.check();
    expansions.resize(std::min<std::int64_t>(next, count));
    for (const Expansion& expansion : expansions) {
      if (expansion.too_wide)
        throw CutShort(std::format("the cell {} is too large to list", to_string(frame.cell())));
      if (expansion.is_deck) offer(frame, growth.peek().cards);
      growth.branch(expansion, nullptr);
      if (growth.waiting() == 0 || growth.is_wider_than(width_)) break;
    }
    report_progress(frame.cell());
  }

  void report_progress(Cell cell) const {
    effort_.progress(std::format("{}: {} so far", to_string(cell), counted(classes_, "deck")));
  }

  // Exact, unlike fit_to_question alone: CaDiCaL decides what that leaves open.
  std::optional<Witness> answer_with(const Frame& frame, const Prefix& cards,
                                     const AutomorphismGroup& group) const {
    const Deck deck = to_deck(cards);
    if (question_.automorphism == 1 && question_.given.empty()) return Witness{deck};
    if (!divides(question_.automorphism, group.order)) return std::nullopt;
    if (auto witness = fit_to_question(deck, question_, effort_.stop)) return witness;
    Conquest conquest(
        question_,
        [&](const AddableCards& addable) { return encode_cube(question_, frame, cards, addable); },
        {});
    const SearchResult result = conquest.decide(Range::unbounded / 1'000'000, std::nullopt,
                                                watching(effort_.stop), effort_.stop);
    return result.found ? std::optional(result.found->witness) : std::nullopt;
  }

  void offer(const Frame& frame, const Prefix& cards) {
    const CanonicalForm form = canonical_form(to_deck(cards), effort_.stop);
    if (!is_new(form)) return;
    const bool maximal = !addable_card(form.deck, effort_.stop);
    if (!question_.maximal.allows(maximal)) return;
    if (const auto witness = answer_with(frame, cards, form.group))
      show(*witness, maximal, form.group);
    end_at_limit();
  }

  bool is_new(const CanonicalForm& form) {
    return seen_.insert(sha256(json::serialize(to_json(form.deck)))).second;
  }

  void show(const Witness& witness, bool maximal, const AutomorphismGroup& group) {
    if (const auto fault = unmet_condition(witness, question_, effort_.stop))
      throw InternalError("a listed deck is wrong: " + *fault);
    if (!group_order_.contains(saturated(group.order))) return;
    if (classes_ == limit_)
      throw CutShort(std::format("the limit of {} was reached, and there are more", limit_));
    ++classes_;
    visit_(
        {question_.given.empty() ? renumbered(witness.deck) : witness.deck, maximal, group.order});
  }

  const Question& question_;
  const Effort& effort_;
  std::int64_t limit_;
  const std::function<void(const DeckClass&)>& visit_;
  Range group_order_;
  std::int64_t classes_ = 0;
  std::int64_t width_ = 0;
  bool is_slow_cell_ = false;
  std::vector<TypeFilter> filters_;
  std::set<std::string> seen_;
};

}  // namespace
}  // namespace decksat::format1

namespace decksat {

Enumeration enumerate(const Question& question, const Effort& effort, std::int64_t limit,
                      const std::function<void(const DeckClass&)>& visit, Range group_order) {
  validate(question);
  require_bounded(question, "enumerate");
  // The basic rules only, so that the list rests on no cited result and can test the further rules.
  counting::Survey survey(question, counting::Rules::basic);
  survey.require_order_within_limit();
  format1::Enumerator enumerator(question, effort, limit, visit, group_order);
  try {
    while (const auto open = survey.next(effort.stop)) enumerator.list_cell(*open);
    if (survey.passes_order_limit())
      throw format1::CutShort(std::format("orders past {} were not examined", greatest_order));
  } catch (const format1::CutShort& cut) {
    return {enumerator.classes(), cut.what()};
  } catch (const Stopped&) {
    return {enumerator.classes(),
            effort.stop.requested() ? "it was interrupted" : "the time limit was reached"};
  }
  return {enumerator.classes()};
}

}  // namespace decksat
