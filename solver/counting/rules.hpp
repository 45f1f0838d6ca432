#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "instances/answer.hpp"
#include "instances/method.hpp"
#include "instances/question.hpp"

// The counting rules. docs/counting.md proves each of them.
namespace decksat::counting {

// Each holds those before it. Certificates of format 1 know only the first two.
enum class Rules { basic, further, all };

// Why some part of a question has no deck.
struct Objection {
  // A few words that name the rule.
  std::string_view rule;
  // The argument, in the question's own numbers.
  std::string reason;
  // What the checker needs to follow it, as docs/format-2.md has it; null if nothing.
  json::value proof;
  Evidence evidence = Evidence::counting;
};
inline json::value by_rule(std::string_view name) {
  return json::object{{"rule", name}};
}

using Ruling = std::optional<Objection>;

// Conditions that no deck of any order meets together.
Ruling contradiction(const Question& question);

// Each of the next four functions narrows a range to what may still hold a deck, and objects if
// that is nothing. This one narrows the question's own, by what a profile or given cards imply.
Ruling narrow_to_implied(Question& question);
// Narrows the number of cards, at one order.
Ruling narrow_cards(const Question& question, int order, Range& cards);
// Narrows the number of symbols, at one order and number of cards.
Ruling narrow_symbols(const Question& question, int order, int cards, Range& symbols);
// Narrows the multiplicities in one cell.
Ruling narrow_multiplicities(const Question& question, Cell cell, Range& multiplicities);

// The orders that the question's upper bounds leave. Its end may be past greatest_order.
Range possible_orders(const Question& question);

// Further rules on a cell.
Ruling object_to_plane(Cell cell);
Ruling object_to_automorphism(Cell cell, std::int64_t automorphism);

// The last rules, on a cell that the others leave open, so that nothing is cited without need.
Ruling object_to_completion(Cell cell);
Ruling object_to_steiner_system(Cell cell);

// Further rules on a profile.
Ruling object_to_maximality(Cell cell, const Profile& profile, Demand maximal);
Ruling object_to_unaligned_symbols(Cell cell, const Profile& profile);

}  // namespace decksat::counting

namespace decksat {

inline counting::Rules rules_of(Method method) {
  return method == Method::automatic ? counting::Rules::all : counting::Rules::basic;
}

}  // namespace decksat
