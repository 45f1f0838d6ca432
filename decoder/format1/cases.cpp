#include "decoder/format1/cases.hpp"

#include <format>

#include "support/text.hpp"

namespace decksat::format1 {
namespace {

constexpr std::size_t most_labelled_cases = 12;
constexpr int branches_for_a_case = 20;

bool may_have_type(const TypeCounts& counts, std::size_t types, std::size_t type, int branches) {
  std::vector<int> fewest(types);
  fewest[type] = 1;
  return counts.may_reach(fewest, branches);
}

// Either a deck has a card of the first type, or it has only the later ones; and so on.
void sort_into_groups(const Question& question, Cell cell, const Profile& profile,
                      std::vector<CardType> types,
                      std::map<Anchor, CaseGroup, std::greater<>>& groups,
                      const std::function<void()>& on_step) {
  for (; !types.empty() && types.front().front() > 0; types.erase(types.begin())) {
    const Anchor anchor = multiplicities_on(types.front(), profile);
    const auto known = groups.find(anchor);
    if (known != groups.end() && !known->second.labelled) continue;
    on_step();
    const TypeCounts counts(cell, profile, types, Rules::basic);
    if (!counts.may_reach(std::vector<int>(types.size()))) return;
    if (!may_have_type(counts, types.size(), 0, branches_for_a_case)) continue;
    CaseGroup& group =
        groups.try_emplace(anchor, cell, anchor, std::nullopt, std::vector<TypeCase>{})
            .first->second;
    group.labelled->push_back({cell, profile, types});
    if (!question.profile &&
        (group.labelled->size() > most_labelled_cases || types.size() > TypeSet::capacity)) {
      group.labelled.reset();
    }
  }
}

}  // namespace

Stem cell_stem(Cell cell, std::string_view name) {
  return std::format("{}-{}-{}/{}", cell.order, cell.cards, cell.symbols, name);
}

std::vector<Case> CaseGroup::labelled_cases() const {
  std::vector<Case> cases;
  for (const TypeCase& whole : *labelled) {
    const TypeCounts counts(cell, whole.profile, whole.types, Rules::basic);
    TypeCase trimmed{cell, whole.profile, {whole.types.front()}};
    for (std::size_t type = 1; type < whole.types.size(); ++type) {
      if (may_have_type(counts, whole.types.size(), type, 0))
        trimmed.types.push_back(whole.types[type]);
    }
    std::string name = to_string(whole.profile);
    std::ranges::replace(name, ':', 'x');  // not every file system takes a colon
    std::ranges::replace(name, ',', '_');
    cases.push_back(
        {Frame(trimmed), cell_stem(cell, std::format("card{}-{}", join(anchor, "_"), name))});
  }
  return cases;
}

std::optional<std::vector<CaseGroup>> list_case_groups(const Question& question,
                                                       const OpenCell& open, Rules rules,
                                                       const std::function<void()>& on_step) {
  const Cell cell = open.cell;
  if (!open.profiles || cell.symbols > SymbolSet::capacity) return std::nullopt;
  std::map<Anchor, CaseGroup, std::greater<>> by_anchor;
  for (const Profile& profile : *open.profiles) {
    on_step();
    if (object_to_profile(question, cell, profile, rules)) continue;
    auto types = list_card_types(cell, profile);
    if (!types || (question.profile && types->size() > TypeSet::capacity)) return std::nullopt;
    sort_into_groups(question, cell, profile, std::move(*types), by_anchor, on_step);
  }
  std::vector<CaseGroup> groups;
  for (auto& [anchor, group] : by_anchor) {
    if (!question.profile) {
      group.anchored = {Frame(cell, anchor, static_cast<int>(open.multiplicities.low)),
                        cell_stem(cell, "card" + join(anchor, "_"))};
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

}  // namespace decksat::format1
