#include "solver/census/lookahead.hpp"

#include "solver/census/completions.hpp"
#include "solver/census/twin_classes.hpp"

namespace decksat::census {

void Lookahead::Record::note(bool has_paid) {
  constexpr int failures_for_a_cube_out = 3;
  failures = has_paid ? failures / 2 : failures + 1;
  sitting_out = failures / failures_for_a_cube_out;
}

// It may cost about as much as making the children, each of which would list its own next cards.
std::optional<Keys> Lookahead::live_cards(const exhaustive::Position& position,
                                          Record& record) const {
  constexpr std::int64_t ticks_of_a_child = 20;
  constexpr std::int64_t listed_cards_per_tick = 8;
  constexpr std::int64_t most_ticks = 250'000;
  const std::size_t given = position.cards().size();
  const bool is_near_the_end = std::cmp_greater_equal(given + 2, position.frame().cell.cards);
  if (is_near_the_end || record.branches == 0 || record.sitting_out-- > 0) return std::nullopt;
  if (const auto completions = Completions::of(position, Completions::most_cards, meter_)) {
    const TwinClasses twins(position);
    Keys live;
    const auto collect = [&](const exhaustive::Position& deck, const LeastTypes&, std::int64_t) {
      for (const SymbolSet card : std::span(deck.cards()).subspan(given)) {
        const SymbolSet least = twins.least_alike(card);
        live.emplace(least.low(), least.high());
      }
    };
    const std::int64_t worth =
        (ticks_of_a_child + (completions->listed_cards() / listed_cards_per_tick)) *
        record.children / record.branches;
    if (completions->for_each(collect, meter_, std::min(worth, most_ticks))) return live;
  }
  record.note(false);
  return std::nullopt;
}

exhaustive::Branch Lookahead::branch_of(exhaustive::Position& position) {
  Record& record = records_[position.cards().size()];
  std::optional<Keys> live = live_cards(position, record);
  if (live && live->empty()) {
    record.note(true);
    return {};
  }
  std::optional<exhaustive::Branch> branch = choose_branch(position, meter_);
  if (!branch) throw TooWide{};
  const auto children = std::ssize(branch->cards);
  record.children += children;
  // Only now is it known what looking ahead is worth.
  if (++record.branches == 1) live = live_cards(position, record);

  const LeastTypes types(position);
  std::erase_if(branch->cards, [&](SymbolSet card) {
    if (live) return !live->contains({card.low(), card.high()});
    position.push(card);
    const bool is_hopeless = LeastTypes(types, position).pass_the_anchor() || position.is_stuck();
    position.pop();
    return is_hopeless;
  });
  if (live) record.note(3 * std::ssize(branch->cards) <= 2 * children);
  meter_(2 + (4 * std::ssize(branch->cards)));
  return *std::move(branch);
}

}  // namespace decksat::census
