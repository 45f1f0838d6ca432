#include "decoder/format2/cover.hpp"

#include <algorithm>
#include <format>

#include "decoder/format2/count.hpp"
#include "support/error.hpp"

namespace decksat::format2 {
namespace {

Case read_case(Cell cell, const json::object& stored) {
  require_only_keys(stored, {"anchor", "others"}, "a case");
  Case read{cell};
  for (const int m : to_integers(member(stored, "anchor"), "anchor", {2, cell.order}))
    read.bounds.push_back({m, m});
  bool fits = std::ssize(read.bounds) == cell.order && cell.symbols <= SymbolSet::capacity;
  for (const json::value& entry : array_at(stored, "others")) {
    const std::vector<int> run = to_integers(entry, "others", {1, SymbolSet::capacity});
    fits = fits && run.size() == 3 && 2 <= run[1] && run[1] <= run[2] && run[2] <= cell.order;
    if (fits) read.bounds.insert(read.bounds.end(), run[0], {run[1], run[2]});
  }
  if (!fits || std::ssize(read.bounds) != cell.symbols)
    throw Rejected("a case does not give bounds to each symbol");
  return read;
}

}  // namespace

bool excludes(const Case& refuted, Profile others, const Type& type) {
  auto bounds = refuted.bounds.begin();
  const auto next_allows = [&](int m) {
    const Bounds next = *bounds++;
    return next.low <= m && m <= next.high;
  };
  if (!std::ranges::all_of(type, next_allows)) return false;
  for (const int m : type) --others[m];
  for (auto entry = others.rbegin(); entry != others.rend(); ++entry) {
    for (int left = entry->second; left > 0; --left) {
      if (bounds == refuted.bounds.end() || !next_allows(entry->first)) return false;
    }
  }
  return bounds == refuted.bounds.end();
}

std::vector<Case> check_cover(const Question& question, Cell cell, const json::object& proof,
                              const Stop& stop) {
  require_only_keys(proof, {"cases", "profiles"}, "a cell proof");
  std::vector<Case> cases;
  std::multimap<Type, std::size_t> by_anchor;
  if (proof.contains("cases")) {
    for (const json::value& stored : array_at(proof, "cases")) {
      const Case& added = cases.emplace_back(read_case(cell, to_object(stored, "a case")));
      Type anchor;
      for (int symbol = 0; symbol < cell.order; ++symbol)
        anchor.push_back(added.bounds[symbol].low);
      by_anchor.emplace(anchor, cases.size() - 1);
    }
  }
  const json::object none;
  const json::object& counts = proof.contains("profiles") ? object_at(proof, "profiles") : none;
  for (const auto& [name, count] : counts) {
    if (!count.is_array()) to_object(count, "a count");
  }

  for_each_profile(question, cell, stop, [&](const Profile& profile) {
    const json::value usual = json::array{json::value(json::array{-1, profile.rbegin()->first})};
    const json::value* const listed = counts.if_contains(to_string(profile));
    const json::value& count = listed != nullptr ? *listed : usual;
    Census census{question, cell, profile};
    // A rule needs no types, and there may be too many to list.
    if (!count.is_object() || !count.get_object().contains("rule"))
      census.types = types_of(cell, profile, stop);
    std::erase_if(census.types, [&](const Type& type) {
      const auto [first, end] = by_anchor.equal_range(type);
      return std::any_of(first, end, [&](const auto& entry) {
        return excludes(cases[entry.second], profile, type);
      });
    });
    try {
      check_count(census, count);
    } catch (const Rejected& fault) {
      throw Rejected(std::format("no case or count rules out the profile {} of {}: {}",
                                 to_string(profile), to_string(cell), fault.what()));
    }
  });
  return cases;
}

}  // namespace decksat::format2
