#include "solver/census/counts.hpp"

namespace decksat::census {

json::object to_json(const DeckClass& found) {
  return {{"parameters", decksat::to_json(cell_of(found.deck))},
          {"deck", decksat::to_json(found.deck)},
          {"maximal", found.maximal},
          {"automorphisms", found.automorphisms},
          {"profile", to_string(profile_of(found.deck))}};
}

void Classes::operator+=(Classes other) {
  all += other.all;
  maximal += other.maximal;
}

void CellCount::add(const DeckClass& found) {
  by_group_order[found.automorphisms] += {1, found.maximal ? 1 : 0};
}

void CellCount::add(const CellCount& other) {
  for (const auto& [order, classes] : other.by_group_order) by_group_order[order] += classes;
  balance += other.balance;
}

Classes CellCount::total() const {
  Classes total;
  for (const auto& [order, classes] : by_group_order) total += classes;
  return total;
}

json::object to_json(Cell cell, const CellCount& count) {
  json::array groups;
  for (const auto& [order, classes] : count.by_group_order) {
    groups.push_back(json::object{
        {"automorphisms", order}, {"count", classes.all}, {"maximal", classes.maximal}});
  }
  return {{"parameters", decksat::to_json(cell)},
          {"count", count.total().all},
          {"maximal", count.total().maximal},
          {"complete", count.complete},
          {"groups", groups}};
}

}  // namespace decksat::census
