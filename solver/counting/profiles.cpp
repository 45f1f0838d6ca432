#include "solver/counting/profiles.hpp"

namespace decksat::counting {
namespace {

// Limits in steps, not seconds, so that every machine gives the same answer.
constexpr std::int64_t most_listing_steps = 2'000'000;

constexpr std::int64_t listing_steps_per_tick = 100;

struct ProfileLister {
  std::int64_t least;
  const Meter& meter;
  std::vector<Profile> found;
  std::vector<std::int64_t> counts;
  std::int64_t steps = 0;

  bool gave_up() const { return steps > most_listing_steps || found.size() > most_profiles; }

  // Whether so many numbers from `least` to `greatest` can have this sum and sum of squares.
  bool may_fit(std::int64_t greatest, std::int64_t symbols, std::int64_t sum,
               std::int64_t squares) const {
    if (symbols == 0) return sum == 0 && squares == 0;
    const std::int64_t middle = sum / symbols;
    return greatest >= least && sum >= least * symbols && sum <= greatest * symbols &&
           squares >= (((2 * middle) + 1) * sum) - (middle * (middle + 1) * symbols) &&
           squares <= ((least + greatest) * sum) - (least * greatest * symbols);
  }

  void list(std::int64_t greatest, std::int64_t symbols, std::int64_t sum, std::int64_t squares) {
    if (++steps % listing_steps_per_tick == 0) meter(1);
    if (!may_fit(greatest, symbols, sum, squares)) return;
    if (symbols == 0) {
      meter(1);
      Profile& profile = found.emplace_back();
      for (int m = 0; m < std::ssize(counts); ++m) {
        if (counts[m] > 0) profile[m] = static_cast<int>(counts[m]);
      }
      return;
    }
    std::int64_t& count = counts[greatest];
    const std::int64_t most =
        greatest == least ? symbols : (sum - (least * symbols)) / (greatest - least);
    for (count = std::max<std::int64_t>(0, sum - ((greatest - 1) * symbols));
         count <= most && !gave_up(); ++count) {
      list(greatest - 1, symbols - count, sum - (count * greatest),
           squares - (count * greatest * greatest));
    }
    count = 0;
  }
};

struct TypeLister {
  std::vector<SymbolClass> classes;
  std::vector<CardType> found;
  CardType type;
  std::int64_t steps = 0;

  bool gave_up() const { return steps > most_listing_steps || found.size() > most_card_types; }

  void list(int slots, int sum) {
    ++steps;
    if (type.size() == classes.size()) {
      if (slots == 0 && sum == 0) found.push_back(type);
      return;
    }
    const SymbolClass next = classes[type.size()];
    if (sum > slots * next.multiplicity || sum < slots * classes.back().multiplicity) return;
    for (int count = std::min(slots, next.symbols); count >= 0 && !gave_up(); --count) {
      type.push_back(count);
      list(slots - count, sum - (count * next.multiplicity));
      type.pop_back();
    }
  }
};

}  // namespace

std::optional<std::vector<Profile>> list_profiles(Cell cell, Range allowed, const Meter& meter) {
  ProfileLister lister{
      .least = allowed.low, .meter = meter, .counts = std::vector<std::int64_t>(allowed.high + 1)};
  const std::int64_t cards = cell.cards;
  lister.list(allowed.high, cell.symbols, cards * cell.order, cards * (cards + cell.order - 1));
  if (lister.gave_up()) return std::nullopt;
  return std::move(lister.found);
}

std::optional<std::vector<CardType>> list_card_types(Cell cell, const Profile& profile,
                                                     const Meter& meter) {
  TypeLister lister{classes_of(profile)};
  lister.list(cell.order, cell.cards + cell.order - 1);
  meter(1 + (lister.steps / listing_steps_per_tick) + (std::ssize(lister.found) / 3));
  if (lister.gave_up()) return std::nullopt;
  return std::move(lister.found);
}

std::vector<int> multiplicities_on(const CardType& type, const Profile& profile) {
  std::vector<int> found;
  auto count = type.begin();
  for (const SymbolClass each : classes_of(profile))
    found.insert(found.end(), *count++, each.multiplicity);
  return found;
}

std::vector<SymbolClass> classes_of(const Profile& profile) {
  std::vector<SymbolClass> classes;
  for (auto entry = profile.rbegin(); entry != profile.rend(); ++entry) {
    classes.push_back({entry->first, entry->second});
  }
  return classes;
}

}  // namespace decksat::counting
