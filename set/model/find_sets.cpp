#include "set/model/find_sets.hpp"

#include <algorithm>
#include <format>
#include <functional>
#include <unordered_map>

#include "set/model/card_bits.hpp"
#include "set/model/limits.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

// Walks through every choice of p - 1 cards that one more card would make a set. Requires p >= 3.
class NearSets {
 public:
  // Gets the choice, the card that it lacks, and that card's place if the layout has it.
  // Returns whether to go on.
  using Visitor = std::function<bool(const Places&, const CardBits&, std::optional<int>)>;

  NearSets(Game game, const Layout& layout, Stop stop)
      : wanted_(game.options - 1), complete_(game), stop_(std::move(stop)) {
    for (const Card& card : layout) {
      cards_.push_back(to_bits(game, card));
      places_.emplace(cards_.back(), static_cast<int>(places_.size()));
    }
  }

  void walk(const Visitor& visit) {
    const int size = static_cast<int>(cards_.size());
    Places later;
    for (int first = 0; first < size; ++first) {
      for (int second = first + 1; second < size; ++second) {
        const PartialSet pair = PartialSet::of(cards_[first], cards_[second]);
        later.clear();
        for (int place = second + 1; wanted_ > 2 && place < size; ++place) {
          if (pair.admits(cards_[place])) later.push_back(place);
        }
        chosen_ = {first, second};
        if (!extend(pair, later, visit)) return;
      }
    }
  }

 private:
  bool extend(const PartialSet& partial, const Places& candidates, const Visitor& visit) {
    if (++steps_ % 256 == 0) stop_.check();
    const std::ptrdiff_t lacking = wanted_ - std::ssize(chosen_);
    if (lacking == 0) {
      const CardBits last = complete_(partial);
      const auto found = places_.find(last);
      return visit(chosen_, last,
                   found == places_.end() ? std::nullopt : std::optional(found->second));
    }
    Places rest;
    for (auto next = candidates.begin(); candidates.end() - next >= lacking; ++next) {
      const PartialSet longer = partial.with(cards_[*next]);
      rest.clear();
      if (lacking > 1) {
        std::copy_if(next + 1, candidates.end(), std::back_inserter(rest),
                     [&](int place) { return longer.admits(cards_[place]); });
      }
      chosen_.push_back(*next);
      if (!extend(longer, rest, visit)) return false;
      chosen_.pop_back();
    }
    return true;
  }

  int wanted_;
  Completion complete_;
  Stop stop_;
  std::vector<CardBits> cards_;
  std::unordered_map<CardBits, int> places_;
  Places chosen_;
  std::int64_t steps_ = 0;
};

// `visit` returns whether to go on.
void for_each_set(Game game, const Layout& layout, const Stop& stop,
                  const std::function<bool(const Places&)>& visit) {
  require_card_bits(game, "looking for sets");
  if (game.options == 2) {
    for (int first = 0; first < std::ssize(layout); ++first) {
      for (int second = first + 1; second < std::ssize(layout); ++second) {
        if (!visit({first, second})) return;
      }
    }
    return;
  }
  NearSets(game, layout, stop).walk([&](const Places& chosen, const CardBits&, auto last) {
    if (!last || *last < chosen.back()) return true;
    Places set = chosen;
    set.push_back(*last);
    return visit(set);
  });
}

void require_listable(std::size_t found, std::string_view what) {
  if (found <= most_found_sets) return;
  throw TooLarge(std::format("the layout has more than {} {}, which is the most that are listed",
                             with_commas(most_found_sets), what));
}

// With two options, any two cards are a set.
std::vector<MissingCard> all_other_cards(Game game, Layout layout) {
  require_cards_at_most(game, most_found_sets, "listing the missing cards at p = 2");
  std::ranges::sort(layout);
  std::vector<MissingCard> missing;
  for (int number = 0; number < card_count(game) && !layout.empty(); ++number) {
    const Card card = card_numbered(game, number);
    if (!std::ranges::binary_search(layout, card))
      missing.push_back({card, std::ssize(layout), {0}});
  }
  return missing;
}

}  // namespace

std::vector<Places> find_sets(Game game, const Layout& layout, const Stop& stop) {
  std::vector<Places> sets;
  for_each_set(game, layout, stop, [&](const Places& set) {
    sets.push_back(set);
    require_listable(sets.size(), "sets");
    return true;
  });
  return sets;
}

std::optional<Places> first_set(Game game, const Layout& layout, const Stop& stop) {
  std::optional<Places> first;
  for_each_set(game, layout, stop, [&](const Places& set) {
    first = set;
    return false;
  });
  return first;
}

std::vector<MissingCard> find_missing(Game game, const Layout& layout, const Stop& stop) {
  require_card_bits(game, "looking for sets");
  if (game.options == 2) return all_other_cards(game, layout);
  std::unordered_map<CardBits, MissingCard> by_card;
  NearSets(game, layout, stop).walk([&](const Places& chosen, const CardBits& last, auto place) {
    if (place) return true;
    MissingCard& entry = by_card[last];
    if (entry.sets++ == 0) entry = {to_card(game, last), 1, chosen};
    require_listable(by_card.size(), "missing cards");
    return true;
  });
  std::vector<MissingCard> missing;
  missing.reserve(by_card.size());
  for (auto& entry : by_card) missing.push_back(std::move(entry.second));
  std::ranges::sort(missing, {}, &MissingCard::card);
  return missing;
}

}  // namespace decksat::set_game
