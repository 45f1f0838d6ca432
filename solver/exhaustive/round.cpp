#include "solver/exhaustive/round.hpp"

#include "solver/exhaustive/shortage.hpp"
#include "solver/symmetry/canonical_cards.hpp"

namespace decksat::exhaustive {
namespace {

// The endgame may cost this much for each child that it saves. A child that fills a star has many
// isomorphs, so there branching pays most.
std::int64_t ticks_worth_a_child(int lacking) {
  constexpr std::array ticks{8, 12, 40};
  return ticks[std::min<std::size_t>(lacking, ticks.size()) - 1];
}

}  // namespace

// Two stars leave out fewer symbols than one, which makes a weaker test but a quicker one. Each is
// tried while it pays, and otherwise now and then.
bool Round::writes_shortage(const Position& position) {
  if (!frame_.allows_shortage || usual_children_ == 0) return false;
  constexpr int ticks_saved_by_child = 70;
  constexpr int savings_to_spend = 2;
  constexpr int savings_to_owe = 6;
  constexpr int turns_to_earn_a_saving = 64;
  const std::int64_t saving = usual_children_ * ticks_saved_by_child;
  for (const int stars : {2, 1}) {
    const SymbolSet wanted = left_out_symbols(position, stars);
    std::int64_t& balance = shortage_balance_[stars - 1];
    balance += saving / turns_to_earn_a_saving;
    if (wanted.empty() || balance < -savings_to_owe * saving) continue;
    const Meter charging = [&](std::int64_t ticks) {
      balance -= ticks;
      meter_(ticks);
    };
    if (!fall_short(position, wanted, savings_to_spend * saving, charging)) continue;
    balance += saving;
    writer_.record(format2::Record::shortage);
    writer_.symbols(wanted);
    return true;
  }
  return false;
}

bool Round::finishes(const Position& position, std::int64_t most_ticks) {
  if (sitting_out_ > 0) {
    --sitting_out_;
    return false;
  }
  const Endgame::Outcome outcome = endgame_.play(position, most_ticks, meter_);
  if (outcome == Endgame::Outcome::deck) handlers_.glimpse(deck_of(endgame_.deck()));
  constexpr int failures_for_a_cube_out = 3;
  failures_ = outcome == Endgame::Outcome::no_deck ? 0 : failures_ + 1;
  sitting_out_ = failures_ / failures_for_a_cube_out;
  return outcome == Endgame::Outcome::no_deck;
}

void Round::write_child(const Position& child) {
  const std::size_t size = child.cards().size();
  const CanonicalCards canonical =
      canonical_cards(static_cast<int>(size), child.stars(), frame_.kinds);
  meter_(canonical.ticks);
  writer_.symbols(child.cards().back());
  const auto [entry, is_new] =
      originals_.try_emplace(canonical.key, Original{static_cast<std::uint32_t>(children_.size()),
                                                     static_cast<std::uint32_t>(orders_.size())});
  const Original original = entry->second;
  writer_.number(is_new ? 0 : original.number + 1);
  if (is_new) {
    children_.push_back(child.cards());
    orders_.resize(orders_.size() + size);
  }
  for (std::size_t card = 0; card < size; ++card) {
    std::uint8_t& at_same_place = orders_[original.order + canonical.places[card]];
    if (is_new) {
      at_same_place = static_cast<std::uint8_t>(card);
    } else {
      writer_.number(at_same_place);
    }
  }
}

std::optional<Branch> Round::branch_without_stuck_cards(Position& position) const {
  std::optional<Branch> branch = choose_branch(position, meter_);
  if (!branch) return std::nullopt;
  constexpr int cards_tested_per_tick = 3;
  meter_(2 + (std::ssize(branch->cards) / cards_tested_per_tick));
  std::erase_if(branch->cards, [&](SymbolSet card) {
    position.push(card);
    const bool stuck = position.is_stuck();
    position.pop();
    return stuck;
  });
  return branch;
}

void Round::write_branch(Position& position, const Branch& branch) {
  writer_.record(format2::Record::branch);
  writer_.number(branch.symbol);
  writer_.symbols(branch.spared);
  writer_.number(branch.cards.size());
  for (const SymbolSet card : branch.cards) {
    position.push(card);
    write_child(position);
    position.pop();
  }
}

bool Round::split(const Cube& cube) {
  if (std::ssize(cube) == frame_.cell.cards) return false;
  Position position(frame_, cube);
  const std::optional<Branch> branch = branch_without_stuck_cards(position);
  if (!branch || branch->cards.empty()) return false;
  write_branch(position, *branch);
  return true;
}

bool Round::take(const Cube& cube) {
  if (std::ssize(cube) == frame_.cell.cards) {
    writer_.record(handlers_.settle(deck_of(cube)));
    return true;
  }
  Position position(frame_, cube);
  const bool is_first_branch = usual_children_ == 0;
  if (writes_shortage(position)) return true;
  const std::optional<Branch> branch = branch_without_stuck_cards(position);
  if (!branch) return false;
  const std::vector<SymbolSet>& cards = branch->cards;
  if (!cards.empty()) usual_children_ = std::ssize(cards);
  if (is_first_branch && writes_shortage(position)) return true;
  const std::int64_t worth =
      std::ssize(cards) * ticks_worth_a_child(position.lacking(branch->symbol));
  if (!cards.empty() && finishes(position, worth)) {
    writer_.record(format2::Record::finish);
    return true;
  }
  write_branch(position, *branch);
  return true;
}

}  // namespace decksat::exhaustive
