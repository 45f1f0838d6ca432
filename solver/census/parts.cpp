#include "solver/census/parts.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <memory>

#include "solver/census/augmentation.hpp"
#include "solver/census/star_search.hpp"
#include "solver/counting/card_types.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::census {
namespace {

[[noreturn]] void refuse_cell(Cell cell, std::string_view limit) {
  throw TooLarge(std::format("the cell {} is too large to list: it is past the limit of {}",
                             to_string(cell), limit));
}

// The types that counting allows to be the greatest.
std::vector<exhaustive::Anchor> possible_anchors(Cell cell, const Profile& profile,
                                                 const Meter& meter) {
  constexpr int branches_for_a_type = 12;
  auto types = counting::list_card_types(cell, profile, meter);
  if (!types) refuse_cell(cell, counted(counting::most_card_types, "card type"));
  std::ranges::sort(*types, std::greater());
  std::vector<exhaustive::Anchor> anchors;
  while (!types->empty() && types->front().front() > 0 &&
         counting::count_types(cell, profile, *types, counting::Rules::basic, branches_for_a_type,
                               meter)
             .refutation.is_null()) {
    anchors.push_back(counting::multiplicities_on(types->front(), profile));
    types->erase(types->begin());
  }
  return anchors;
}

Part part_of(const std::shared_ptr<const Frame>& frame, std::vector<Cube> cubes) {
  return [frame, cubes = std::move(cubes)](const DeckSink& visit, Balance& balance,
                                           const Meter& meter) {
    Augmenter augmenter(*frame, meter);
    for (const Cube& cube : cubes) augmenter.list(cube, visit, balance);
  };
}

// Goes down star by star until there are enough cubes, and hands those over as they come. Later
// parts take more of them, so that millions of cubes make thousands of parts.
void split_frame(const std::shared_ptr<const Frame>& frame, const Meter& meter,
                 const PartSink& visit) {
  constexpr std::size_t many = 256;
  // Every shard repeats this work, so fewer do once it has been slow.
  constexpr std::size_t few = 16;
  constexpr std::int64_t slow = 200'000;
  std::int64_t ticks = 0;
  Augmenter augmenter(*frame, [&](std::int64_t more) {
    ticks += more;
    meter(more);
  });
  std::vector<Cube> cubes{{SymbolSet::first(frame->cell.order)}};
  std::size_t parts = 0;
  const auto hand_over = [&](bool all) {
    auto from = cubes.begin();
    while (from != cubes.end()) {
      const auto size = static_cast<std::ptrdiff_t>(1 + (parts / many * parts / many));
      if (!all && cubes.end() - from < size) break;
      const auto to = from + std::min(size, cubes.end() - from);
      visit(part_of(frame, {std::exchange(from, to), to}));
      ++parts;
    }
    cubes.erase(cubes.begin(), from);
  };
  while (parts == 0 && !cubes.empty() && augmenter.has_children(cubes.front())) {
    for (const Cube& parent : std::exchange(cubes, {})) {
      augmenter.for_each_child(parent, [&](const Cube& child) {
        cubes.push_back(child);
        if (parts > 0 || cubes.size() >= (ticks > slow ? few : many)) hand_over(false);
      });
    }
  }
  hand_over(true);
}

// Each deck with one of the profiles belongs to one, by its greatest type of card.
std::vector<Frame> frames_of(const Question& question, Cell cell,
                             const std::vector<Profile>& profiles, const Meter& meter) {
  // An anchored frame would be full of decks of other profiles.
  const bool is_labelled = question.profile && question.profile->size() > 3;
  std::vector<Frame> frames;
  std::map<exhaustive::Anchor, Range, std::greater<>> others_of;
  for (const Profile& profile : profiles) {
    for (const exhaustive::Anchor& anchor : possible_anchors(cell, profile, meter)) {
      Frame labelled = Frame::labelled(cell, anchor, profile);
      const Range own{labelled.least.back(), labelled.most[cell.order]};
      Range& others = others_of.try_emplace(anchor, own).first->second;
      others = {std::min(others.low, own.low), std::max(others.high, own.high)};
      if (is_labelled) frames.push_back(std::move(labelled));
    }
  }
  if (is_labelled) return frames;
  for (const auto& [anchor, others] : others_of)
    frames.push_back(Frame::anchored(cell, anchor, others));
  return frames;
}

}  // namespace

void for_each_part(const Question& question, const counting::OpenCell& open, const Meter& meter,
                   const PartSink& visit) {
  const Cell cell = open.cell;
  if (cell.symbols > SymbolSet::capacity) refuse_cell(cell, counted(SymbolSet::capacity, "symbol"));
  if (!open.profiles) refuse_cell(cell, counted(counting::most_profiles, "profile"));
  std::vector<Profile> by_cards;
  for (const Profile& profile : *open.profiles) {
    if (!suits_star_search(cell, profile.rbegin()->first)) {
      by_cards.push_back(profile);
    } else if (!possible_anchors(cell, profile, meter).empty()) {
      for_each_star_part(cell, profile, meter, visit);
    }
  }
  for (const Frame& frame : frames_of(question, cell, by_cards, meter))
    split_frame(std::make_shared<Frame>(frame), meter, visit);
}

}  // namespace decksat::census
