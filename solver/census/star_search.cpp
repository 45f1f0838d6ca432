#include "solver/census/star_search.hpp"

#include <algorithm>

#include "solver/census/large_stars.hpp"
#include "support/hash.hpp"

namespace decksat::census {
namespace {

using Cards = LargeStars::Cards;
using ClassSink = std::function<void(const LargeStars&, const ExactCards&)>;

// Visits one of each class of ways to give the card all its stars. An isomorphism keeps the anchor
// and the marked cards.
void finish_card(const LargeStars& start, int card, std::span<const int> marked, const Meter& meter,
                 const ClassSink& visit) {
  Keys finished;
  for (std::vector<LargeStars> level{start}; !level.empty();) {
    Keys begun;
    for (LargeStars& partial : std::exchange(level, {})) {
      const auto try_star = [&](Cards star) {
        partial.push(star);
        if (partial.unfinished().empty() || partial.tightest() >= 0) {
          const KindedStars graph(partial, marked);
          const CanonicalCards rough = graph.rough_form();
          meter(rough.ticks);
          const bool is_new = begun.insert(rough.key).second;
          if (is_new && partial.unfinished().has(card)) level.push_back(partial);
          if (is_new && !partial.unfinished().has(card)) {
            if (const ExactCards form = graph.form(); finished.insert(form.key).second)
              visit(partial, form);
          }
        }
        partial.pop();
      };
      for (Cards others = partial.partners(card); !others.empty();) {
        const int partner = others.least();
        partial.for_each_star(card, partner, ++others, try_star);
      }
    }
  }
}

// The anchor, which is a largest star, and all the stars that meet it.
struct Seed {
  LargeStars stars;
  std::int64_t automorphisms = 1;
};

std::vector<Seed> seeds_of(Cell cell, const Profile& profile, const Meter& meter) {
  const Cards anchor = Cards::first(profile.rbegin()->first);
  LargeStars root(cell, profile);
  root.push(anchor);
  std::vector<Seed> seeds{{root, KindedStars(root, {}).form().automorphisms}};
  for (const int card : anchor& root.unfinished()) {
    Keys seen;
    for (const Seed& parent : std::exchange(seeds, {})) {
      finish_card(parent.stars, card, {}, meter,
                  [&](const LargeStars& child, const ExactCards& form) {
                    if (seen.insert(form.key).second) seeds.push_back({child, form.automorphisms});
                  });
    }
  }
  return seeds;
}

// A set for each of so many cards. Vectors spare the inner loop its branches.
constexpr int width = LargeStars::most_cards / 2;
using Sets = std::uint16_t __attribute__((vector_size(2 * width)));

Sets all_bits_if_any(Sets sets) {
  return std::bit_cast<Sets>(sets != 0);
}

// A number that an isomorphism keeps, from the graph that the stars meeting this one leave on the
// other cards: what one step reaches, and what two steps reach once and twice.
std::uint64_t surroundings_of(const LargeStars& deck, Cards own) {
  constexpr std::array<Sets, 2> themselves{Sets{1, 2, 4, 8, 16, 32, 64, 128},
                                           Sets{256, 512, 1024, 2048, 4096, 8192, 16384, 32768}};
  std::array<Sets, 2> near{};
  for (const Cards star : deck.stars()) {
    const auto rest = static_cast<std::uint16_t>((star & own).empty() ? 0 : (star - own).low());
    for (int half = 0; half < 2; ++half)
      near[half] |= all_bits_if_any(themselves[half] & rest) & rest;
  }
  std::uint64_t sum = 0;
  for (const Sets first_steps : near) {
    Sets reached{};
    Sets reached_twice{};
#pragma GCC unroll 16
    for (int card = 0; card < LargeStars::most_cards; ++card) {
      const Sets second_steps =
          all_bits_if_any(first_steps & static_cast<std::uint16_t>(1U << card)) &
          near[card / width][card % width];
      reached_twice |= reached & second_steps;
      reached |= second_steps;
    }
    for (int lane = 0; lane < width; ++lane) {
      sum += hash_of((std::popcount(reached_twice[lane]) << 16) +
                     (std::popcount(reached[lane]) << 8) + std::popcount(first_steps[lane]));
    }
  }
  return sum;
}

// Lists the decks that hold a seed, and whose canonical largest star is like its anchor.
class SeedSearch {
 public:
  SeedSearch(const Seed& seed, const DeckSink& visit, Balance& balance, const Meter& meter)
      : seed_(seed),
        visit_(visit),
        balance_(balance),
        meter_(meter),
        deck_(seed.stars),
        own_surroundings_(surroundings_of(deck_, deck_.stars().front())) {}

  void run() {
    const std::int64_t decks = count_decks(seed_.stars, seed_.automorphisms);
    balance_.excess[seed_.automorphisms] += decks;
  }

 private:
  // Counts all labelled decks, but goes through only one of each class of steps while symmetries
  // are many.
  std::int64_t count_decks(const LargeStars& partial, std::int64_t automorphisms) {
    constexpr std::int64_t few_automorphisms = 4;
    if (automorphisms <= few_automorphisms || partial.unfinished().empty()) {
      deck_ = partial;
      decks_ = 0;
      extend();
      return decks_;
    }
    const int card = partial.tightest();
    if (card < 0) return 0;
    std::int64_t decks = 0;
    marked_.push_back(card);
    const std::int64_t stabiliser = KindedStars(partial, marked_).form().automorphisms;
    finish_card(partial, card, std::vector(marked_), meter_,
                [&](const LargeStars& child, const ExactCards& form) {
                  decks += stabiliser / form.automorphisms * count_decks(child, form.automorphisms);
                });
    marked_.pop_back();
    return decks;
  }

  void extend() {
    constexpr int steps_between_payments = 1024;
    constexpr int steps_per_tick = 8;
    if (++steps_ % steps_between_payments == 0) meter_(steps_between_payments / steps_per_tick);
    if (deck_.unfinished().empty()) return judge();
    if (const int card = deck_.tightest(); card >= 0) add_stars(card, deck_.partners(card));
  }

  // A partner that is passed over shares a symbol with the card alone.
  void add_stars(int card, Cards partners) {
    const int size = deck_.greatest_size();
    while (deck_.slack(card, partners, size) >= 0) {
      const int partner = partners.least();
      deck_.for_each_star(card, partner, ++partners, [&](Cards star) {
        deck_.push(star);
        if (deck_.unfinished().has(card)) {
          add_stars(card, partners - star);
        } else {
          extend();
        }
        deck_.pop();
      });
    }
  }

  void judge() {
    ++decks_;
    const std::span<const Cards> stars = deck_.stars();
    std::array<std::uint64_t, LargeStars::most_stars> surroundings;
    surroundings[0] = own_surroundings_;
    for (std::size_t at = 1; at < stars.size(); ++at) {
      surroundings[at] =
          stars[at].size() == stars[0].size() ? surroundings_of(deck_, stars[at]) : 0;
      if (surroundings[at] > own_surroundings_) return;
    }
    keep_if_canonical(std::span(surroundings).first(stars.size()));
  }

  void keep_if_canonical(std::span<const std::uint64_t> surroundings) {
    constexpr int ticks_of_a_form = 10;
    constexpr int kinds = 1 << 10;
    meter_(ticks_of_a_form);
    KindedStars graph(deck_, {});
    std::ranges::transform(surroundings, graph.kinds.begin(),
                           [](std::uint64_t each) { return static_cast<int>(each % kinds); });
    const ExactCards form = graph.form();
    std::size_t chosen = 0;
    CardSet least_places;
    int flags = 0;
    for (std::size_t at = 0; at < surroundings.size(); ++at) {
      if (graph.stars[at].size() != graph.stars[0].size()) continue;
      ++flags;
      if (surroundings[at] != own_surroundings_) continue;
      CardSet places;
      for (const int card : graph.stars[at]) places |= CardSet::only(form.places[card]);
      if (at == 0 || places < least_places) chosen = at;
      if (chosen == at) least_places = places;
    }
    const auto key_with = [&](std::size_t star) {
      KindedStars flagged = graph;
      flagged.kinds[star] = kinds;
      return flagged.form().key;
    };
    if (chosen != 0 && (form.automorphisms == 1 || key_with(chosen) != key_with(0))) return;
    if (seed_.automorphisms > 1 && !kept_.insert(form.key).second) return;
    balance_.excess[form.automorphisms] -= flags;
    visit_(deck_.deck(), form.automorphisms);
  }

  const Seed& seed_;
  const DeckSink& visit_;
  Balance& balance_;
  const Meter& meter_;
  LargeStars deck_;
  std::uint64_t own_surroundings_;
  std::vector<int> marked_;
  Keys kept_;
  std::int64_t decks_ = 0;
  std::int64_t steps_ = 0;
};

}  // namespace

bool suits_star_search(Cell cell, int greatest_multiplicity) {
  // Past this, and with stars of four cards, the seeds far outnumber the decks.
  constexpr int greatest_excess = 4;
  const int excess = cell.cards - 1 - cell.order;
  return cell.cards <= LargeStars::most_cards && 0 < excess &&
         (excess <= greatest_excess || greatest_multiplicity == 3);
}

void for_each_star_part(Cell cell, const Profile& profile, const Meter& meter,
                        const PartSink& visit) {
  constexpr std::ptrdiff_t most_parts = 4096;
  const std::vector<Seed> seeds = seeds_of(cell, profile, meter);
  const std::ptrdiff_t size = 1 + (std::ssize(seeds) / most_parts);
  for (auto from = seeds.begin(); from != seeds.end();) {
    const auto to = from + std::min(size, seeds.end() - from);
    visit([own = std::vector(std::exchange(from, to), to)](const DeckSink& sink, Balance& balance,
                                                           const Meter& its_meter) {
      for (const Seed& seed : own) SeedSearch(seed, sink, balance, its_meter).run();
    });
  }
}

}  // namespace decksat::census
