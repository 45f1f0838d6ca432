#include "decoder/meetings.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <string>

namespace decksat {
namespace {

using LaterCards = std::vector<std::span<int>>;

// A card has one meeting for each later card on each of its symbols. If there are as many meetings
// as cards met, it has met none twice.
Meeting meeting_of(const Card& card, const LaterCards& carriers, std::size_t first_later,
                   std::string& met) {
  const std::size_t later = met.size() - first_later;
  std::size_t meetings = 0;
  for (const Symbol symbol : card) meetings += carriers[index(symbol)].size();
  if (meetings > later) return Meeting::some_twice;
  char* const marks = met.data();
  std::fill_n(marks + first_later, later, 'n');
  for (const Symbol symbol : card) {
    for (const int other : carriers[index(symbol)]) marks[other] = 'y';
  }
  if (met.find('n', first_later) == std::string::npos) return Meeting::each_once;
  const std::size_t cards_met = std::count(marks + first_later, marks + met.size(), 'y');
  return cards_met == meetings ? Meeting::not_all : Meeting::some_twice;
}

}  // namespace

std::vector<Meeting> meetings_with_later_cards(const Deck& deck, const Stop& stop) {
  // The stars lie one after another in one list.
  const std::vector<int> sizes = multiplicities(deck);
  std::vector<int> all_stars(std::reduce(sizes.begin(), sizes.end(), std::size_t{0}));
  LaterCards carriers(sizes.size());
  int* start = all_stars.data();
  for (std::size_t symbol = 0; symbol < sizes.size(); start += sizes[symbol++])
    carriers[symbol] = {start, 0};
  for (int card = 0; card < std::ssize(deck); ++card) {
    for (const Symbol symbol : deck[card]) {
      std::span<int>& star = carriers[index(symbol)];
      star = {star.data(), star.size() + 1};
      star.back() = card;
    }
  }
  std::string met(deck.size(), 'n');
  std::vector<Meeting> meetings;
  meetings.reserve(deck.size());
  for (std::size_t card = 0; card < deck.size(); ++card) {
    if ((card + 1) % cards_between_stop_checks == 0) stop.check();
    for (const Symbol symbol : deck[card])
      carriers[index(symbol)] = carriers[index(symbol)].subspan(1);
    meetings.push_back(meeting_of(deck[card], carriers, card + 1, met));
  }
  return meetings;
}

}  // namespace decksat
