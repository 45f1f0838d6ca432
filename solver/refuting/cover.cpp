#include "solver/refuting/cover.hpp"

#include <algorithm>

#include "solver/counting/card_types.hpp"
#include "support/parallel.hpp"

namespace decksat::refuting {
namespace {

struct ProfileCover {
  bool too_large = false;
  std::vector<search::CardType> anchors;
  // Null for the usual count.
  json::value count;
};

// While counting allows a deck, one of the types that it uses must be searched. The greatest fixes
// the most of a deck, and so is the cheapest.
ProfileCover cover_profile(Cell cell, const Profile& profile, const Meter& meter) {
  constexpr int branches_for_a_type = 12;
  constexpr double no_card = 1e-6;
  auto types = counting::list_card_types(cell, profile, meter);
  if (!types) return {.too_large = true};
  ProfileCover cover;
  while (!types->empty() && types->front().front() > 0) {
    counting::TypeCount count = counting::count_types(cell, profile, *types, counting::Rules::basic,
                                                      branches_for_a_type, meter);
    cover.count = std::move(count.refutation);
    if (!cover.count.is_null()) break;
    const auto used =
        std::ranges::find_if(count.cards, [](double cards) { return cards > no_card; });
    const auto type = types->begin() + (used == count.cards.end() ? 0 : used - count.cards.begin());
    cover.anchors.push_back(counting::multiplicities_on(*type, profile));
    types->erase(type);
  }
  return cover;
}

}  // namespace

std::optional<Cover> cover_cell(const Question& question, const counting::OpenCell& open,
                                const Meter& meter, const Stop& stop, int threads) {
  if (!open.profiles || open.cell.symbols > SymbolSet::capacity) return std::nullopt;
  const std::vector<Profile>& profiles = *open.profiles;
  std::vector<ProfileCover> covers(profiles.size());
  parallel_for(std::ssize(profiles), threads, stop, [&](std::int64_t at, const Stop& shared) {
    counting::Ruling ruling;
    if (open.rules == counting::Rules::further) {
      ruling = counting::object_to_maximality(open.cell, profiles[at], question.maximal);
      if (!ruling) ruling = counting::object_to_unaligned_symbols(open.cell, profiles[at]);
    }
    std::int64_t ticks = 1;
    const Meter tally = [&](std::int64_t spent) { ticks += spent; };
    covers[at] = ruling ? ProfileCover{.count = std::move(ruling->proof)}
                        : cover_profile(open.cell, profiles[at], tally);
    if (covers[at].too_large) shared.request();
    meter(ticks);
  });
  stop.check();
  if (std::ranges::any_of(covers, &ProfileCover::too_large)) return std::nullopt;
  Cover cover{.counts = open.counts};
  for (int at = 0; at < std::ssize(profiles); ++at) {
    for (const search::CardType& anchor : covers[at].anchors)
      cover.profiles_of[anchor].push_back(at);
    if (!covers[at].count.is_null())
      cover.counts[to_string(profiles[at])] = std::move(covers[at].count);
  }
  return cover;
}

search::AnchorCases cases_of(const counting::OpenCell& open, const search::CardType& anchor,
                             const std::vector<int>& profiles) {
  std::vector<Profile> chosen;
  for (const int at : profiles) chosen.push_back((*open.profiles)[at]);
  return {open.cell, anchor, chosen};
}

json::object cell_proof(Cell cell, const std::vector<AnchorCase>& cases, json::object counts) {
  json::object proof;
  json::array listed;
  for (const AnchorCase& within : cases) listed.emplace_back(bounds_as_json(within, cell.order));
  if (!listed.empty()) proof["cases"] = std::move(listed);
  if (!counts.empty()) proof["profiles"] = std::move(counts);
  return proof;
}

}  // namespace decksat::refuting
