#include "decoder/violations.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>

#include "decoder/meetings.hpp"

namespace decksat {
namespace {

class ViolationFinder {
 public:
  ViolationFinder(const Deck& deck, std::int64_t most_listed) : most_listed_(most_listed) {
    std::map<int, int> sizes;
    for (const Card& card : deck) ++sizes[static_cast<int>(card.size())];
    for (const auto& [size, count] : sizes) {
      if (found_.order == 0 || count >= sizes.at(found_.order)) found_.order = size;
    }
    for (const Card& card : deck) add_card(card);
    stars_ = stars(sets_);
  }

  Violations run(const Stop& stop) {
    check_pairs(stop);
    for (int symbol = 0; symbol < std::ssize(stars_); ++symbol) {
      if (stars_[symbol].size() == 1) note({Flaw::lonely_symbol, stars_[symbol], {Symbol{symbol}}});
    }
    std::ranges::stable_sort(found_.listed, {}, &Violation::flaw);
    found_.playable =
        sets_.size() > 1 && found_.counts.size() == found_.counts.count(Flaw::lonely_symbol);
    return std::move(found_);
  }

 private:
  using CardSet = std::vector<std::uint64_t>;

  void note(Violation violation) {
    if (++found_.counts[violation.flaw] <= most_listed_) {
      found_.listed.push_back(std::move(violation));
    }
  }

  void add_card(Card card) {
    const int place = static_cast<int>(sets_.size());
    std::ranges::sort(card);
    Card& set = sets_.emplace_back();
    Card repeated;
    for (const Symbol symbol : card) {
      Card& list = set.empty() || set.back() != symbol ? set : repeated;
      if (list.empty() || list.back() != symbol) list.push_back(symbol);
    }
    if (!repeated.empty()) note({Flaw::repeated_symbol, {place}, repeated});
    if (card.size() < 2) {
      note({Flaw::too_few_symbols, {place}});
    } else if (std::ssize(card) != found_.order) {
      note({Flaw::odd_size, {place}});
    }
  }

  // Large stars are merged a word at a time, or a file of equal cards would take minutes.
  void check_pairs(const Stop& stop) {
    const std::size_t words = (sets_.size() + 63) / 64;
    std::vector<CardSet> large_stars(stars_.size());
    for (std::size_t symbol = 0; symbol < stars_.size(); ++symbol) {
      if (stars_[symbol].size() <= words) continue;
      large_stars[symbol].resize(words);
      for (const int card : stars_[symbol]) large_stars[symbol][card / 64] |= 1ULL << (card % 64);
    }
    const std::vector<Meeting> meetings = meetings_with_later_cards(sets_, stop);
    for (int card = 0; card < std::ssize(sets_); ++card) {
      if ((card + 1) % cards_between_stop_checks == 0) stop.check();
      if (meetings[card] == Meeting::each_once) continue;
      CardSet met(words);
      CardSet met_again(words);
      const auto meet = [&](std::size_t word, std::uint64_t bits) {
        met_again[word] |= met[word] & bits;
        met[word] |= bits;
      };
      for (const Symbol symbol : sets_[card]) {
        if (const CardSet& star = large_stars[index(symbol)]; !star.empty()) {
          for (std::size_t word = card / 64; word < words; ++word) meet(word, star[word]);
        } else {
          for (const int other : stars_[index(symbol)]) meet(other / 64, 1ULL << (other % 64));
        }
      }
      for (std::uint64_t& word : met) word = ~word;
      note_later_cards(Flaw::no_shared_symbol, card, met);
      note_later_cards(Flaw::several_shared_symbols, card, met_again);
    }
  }

  void note_later_cards(Flaw flaw, int card, const CardSet& others) {
    for (std::size_t word = card / 64; word < others.size(); ++word) {
      std::uint64_t bits = others[word];
      if (std::cmp_equal(word, card / 64)) bits &= ~1ULL << (card % 64);
      if (word == sets_.size() / 64) bits &= (1ULL << (sets_.size() % 64)) - 1;
      for (; bits != 0 && found_.counts[flaw] < most_listed_; bits &= bits - 1) {
        const int other = static_cast<int>(64 * word) + std::countr_zero(bits);
        Card shared;
        std::ranges::set_intersection(sets_[card], sets_[other], std::back_inserter(shared));
        note({flaw, {card, other}, std::move(shared)});
      }
      if (bits != 0) found_.counts[flaw] += std::popcount(bits);
    }
  }

  std::int64_t most_listed_;
  // The cards, sorted and without repeats.
  Deck sets_;
  std::vector<std::vector<int>> stars_;
  Violations found_;
};

}  // namespace

std::string_view to_string(Flaw flaw) {
  constexpr std::array<std::string_view, 6> names{
      "repeated_symbol",  "too_few_symbols",        "odd_size",
      "no_shared_symbol", "several_shared_symbols", "lonely_symbol"};
  return names.at(static_cast<std::size_t>(flaw));
}

Violations find_violations(const Deck& deck, std::int64_t most_listed_of_each, const Stop& stop) {
  return ViolationFinder(deck, most_listed_of_each).run(stop);
}

}  // namespace decksat
