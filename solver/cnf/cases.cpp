#include "solver/cnf/cases.hpp"

#include "instances/small_sets.hpp"
#include "solver/exhaustive/cover.hpp"

namespace decksat::cnf {
namespace {

AnchorCase labelled_case(const std::vector<int>& anchor, Profile others) {
  AnchorCase within;
  for (const int multiplicity : anchor) {
    within.bounds.push_back(Range::only(multiplicity));
    --others[multiplicity];
  }
  for (auto entry = others.rbegin(); entry != others.rend(); ++entry)
    within.bounds.insert(within.bounds.end(), entry->second, Range::only(entry->first));
  return within;
}

}  // namespace

std::optional<CellCases> cases_of(const Question& question, const counting::OpenCell& open,
                                  const Meter& meter, const Stop& stop) {
  if (!open.profiles || open.cell.symbols > SymbolSet::capacity) return std::nullopt;
  auto cover = exhaustive::cover_cell(question, open, meter, stop, 1);
  if (!cover) return std::nullopt;
  const int order = open.cell.order;
  CellCases cases{.counts = std::move(cover->counts)};
  // By profile: the anchors so far, whose cases deal with every deck that has such a card.
  std::vector<std::vector<std::vector<int>>> earlier(open.profiles->size());
  for (const auto& [anchor, profiles] : cover->profiles_of) {
    AnchorChoice& choice = cases.anchors.emplace_back();
    Range others{order, 2};
    for (const int at : profiles) {
      AnchorCase& within =
          choice.labelled.emplace_back(labelled_case(anchor, (*open.profiles)[at]));
      within.without = earlier[at];
      earlier[at].push_back(anchor);
      others = {std::min(others.low, within.bounds.back().low),
                std::max(others.high, within.bounds[order].high)};
    }
    choice.joint.bounds = choice.labelled.front().bounds;
    std::fill(choice.joint.bounds.begin() + order, choice.joint.bounds.end(), others);
  }
  return cases;
}

json::object cell_proof(Cell cell, const std::vector<AnchorCase>& chosen,
                        const json::object& counts) {
  json::object proof;
  json::array cases;
  for (const AnchorCase& within : chosen) cases.emplace_back(bounds_as_json(within, cell.order));
  if (!cases.empty()) proof["cases"] = std::move(cases);
  if (!counts.empty()) proof["profiles"] = counts;
  return proof;
}

}  // namespace decksat::cnf
