#include "solver/cnf/cases.hpp"

#include <format>

#include "instances/small_sets.hpp"
#include "support/error.hpp"

namespace decksat::cnf {

std::vector<AnchorCase> CellCases::all() const {
  std::vector<AnchorCase> cases;
  for (const auto& each : anchors) cases.insert(cases.end(), each.begin(), each.end());
  return cases;
}

std::optional<CellCases> cases_of(const Question& question, const counting::OpenCell& open,
                                  CaseStyle style, const Meter& meter, const Stop& stop) {
  constexpr std::size_t most_labelled_in_compact = 3;
  auto cover = refuting::cover_cell(question, open, meter, stop, 1);
  if (!cover) return std::nullopt;
  CellCases cases{.counts = std::move(cover->counts)};
  // By profile: the anchors so far, whose cases deal with every deck that has such a card.
  std::vector<std::vector<search::CardType>> earlier(open.profiles->size());
  for (const auto& [anchor, profiles] : cover->profiles_of) {
    const search::AnchorCases ways = refuting::cases_of(open, anchor, profiles);
    std::vector<AnchorCase>& chosen = cases.anchors.emplace_back();
    for (std::size_t at = 0; at < profiles.size(); ++at) {
      chosen.push_back({ways.labelled[at].bounds()});
      chosen.back().without = earlier[profiles[at]];
      earlier[profiles[at]].push_back(anchor);
    }
    if (style == CaseStyle::compact && chosen.size() > most_labelled_in_compact)
      chosen = {AnchorCase{ways.anchored.bounds()}};
  }
  return cases;
}

CellCases cases_to_export(const Question& question, const counting::OpenCell& open,
                          bool is_maximality_quantified, const Stop& stop) {
  const bool needs_labels =
      question.profile || (question.maximal.required && !is_maximality_quantified);
  auto cases = cases_of(question, open, needs_labels ? CaseStyle::labelled : CaseStyle::compact,
                        watching(stop), stop);
  if (!cases) {
    throw TooLarge(
        std::format("the cell {} has too many symbols, profiles or card types to split into cases",
                    to_string(open.cell)));
  }
  return std::move(*cases);
}

}  // namespace decksat::cnf
