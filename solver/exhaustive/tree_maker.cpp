#include "solver/exhaustive/tree_maker.hpp"

#include <cmath>

namespace decksat::exhaustive {
namespace {

// Some 200 MB, with the checker's copy. It holds the ways to fill three stars at order 8.
constexpr double widest_list = 250'000;
constexpr double most_parts = 256;
constexpr std::size_t widest_whole_list = 32;

// From the first cubes of a round: into how many parts its list should go instead, or 0. Parts meet
// no isomorphs in each other, so time alone cuts only a list that has stopped growing.
std::size_t parts_wanted(double taken, double cubes, double children, double ticks,
                         double ticks_of_a_part) {
  const bool is_early = taken >= std::max(2.0, cubes / 64) && taken <= cubes / 4;
  const double by_width = children * cubes / taken / widest_list;
  const double by_time = ticks * cubes / taken / ticks_of_a_part;
  double parts = 0;
  // Later children are more often isomorphs, so the first ones overstate the width.
  if (children > widest_list || (is_early && by_width > 4)) parts = std::max(2.0, 2 * by_width);
  if (is_early && children <= taken && by_time > 2) parts = std::max(parts, by_time);
  return cubes < 2 || taken == cubes
             ? 0
             : static_cast<std::size_t>(std::min({parts, cubes, most_parts}));
}

}  // namespace

std::optional<MadeTree> make_tree(const Frame& frame, std::vector<Cube> cubes,
                                  std::int64_t ticks_of_a_part, const DeckHandlers& handlers,
                                  const Meter& meter) {
  TreeWriter writer;
  Endgame endgame;
  std::int64_t total = 0;
  std::int64_t records = 0;
  while (!cubes.empty()) {
    std::int64_t ticks = 0;
    const Meter counting_meter = [&](std::int64_t spent) {
      ticks += spent;
      meter(spent);
    };
    const std::size_t start = writer.bytes.size();
    writer.number(0);
    Round round(frame, writer, endgame, handlers, counting_meter);
    // Whole decks are handed over as they come, which cannot be taken back.
    const bool may_cut = std::ssize(cubes.front()) < frame.cell.cards;
    for (std::size_t taken = 0; taken < cubes.size();) {
      if (!round.take(cubes[taken++])) return std::nullopt;
      const std::size_t parts =
          parts_wanted(taken, cubes.size(), round.children().size(), ticks, ticks_of_a_part);
      if (parts == 0 || !may_cut) continue;
      writer.bytes.resize(start);
      writer.number(parts);
      return MadeTree{std::move(writer.bytes), total, records};
    }
    total += ticks;
    records += std::ssize(cubes);
    cubes = std::move(round.children());
  }
  return MadeTree{std::move(writer.bytes), total, records};
}

Split split_frame(const Frame& frame, std::int64_t width, const Meter& meter) {
  TreeWriter writer;
  Endgame endgame;
  const DeckHandlers handlers;
  std::int64_t formulas = 0;
  for (std::vector<Cube> cubes{{SymbolSet::first(frame.cell.order)}}; !cubes.empty();) {
    const bool is_wide_enough = formulas + std::ssize(cubes) > width;
    writer.number(0);
    Round round(frame, writer, endgame, handlers, meter);
    for (const Cube& cube : cubes) {
      if (!is_wide_enough && round.split(cube)) continue;
      writer.record(format2::Record::cube_formula);
      writer.number(format2::cube_encoding_number);
      ++formulas;
    }
    cubes = std::move(round.children());
  }
  return {std::move(writer.bytes), formulas};
}

SampledTree sample_tree(const Frame& frame, SampleSize size, Random& random,
                        const std::function<void(const Deck&)>& glimpse, const Meter& meter) {
  SampledTree sample;
  double weight = 1;
  std::int64_t ticks = 0;
  const Meter counting_meter = [&](std::int64_t spent) {
    ticks += spent;
    meter(spent);
  };
  TreeWriter writer;
  Endgame endgame;
  const DeckHandlers handlers{glimpse};
  bool is_whole = true;
  for (std::vector<Cube> cubes{{SymbolSet::first(frame.cell.order)}}; !cubes.empty();) {
    const auto listed = static_cast<double>(cubes.size());
    is_whole = is_whole && std::ssize(cubes.front()) < frame.cell.cards;
    // A proof takes its cubes in order.
    if (!is_whole || cubes.size() > widest_whole_list) {
      is_whole = false;
      random.shuffle(cubes);
    }
    writer.number(0);
    Round round(frame, writer, endgame, handlers, counting_meter);
    std::size_t taken = 0;
    while (taken < cubes.size() && round.children().size() < widest_list &&
           (taken < 2 || static_cast<double>(ticks) < size.ticks_of_a_round)) {
      if (!round.take(cubes[taken++])) return {INFINITY, INFINITY};
    }
    is_whole = is_whole && taken == cubes.size();
    sample.cubes += weight * listed;
    weight *= listed / static_cast<double>(taken);
    sample.ticks += weight * static_cast<double>(std::exchange(ticks, 0));
    cubes = std::move(round.children());
    if (sample.ticks > size.too_costly) return sample;
  }
  if (is_whole)
    sample.whole = {std::move(writer.bytes), std::llround(sample.ticks),
                    std::llround(sample.cubes)};
  return sample;
}

}  // namespace decksat::exhaustive
