#include "decoder/meetings.hpp"

#include <algorithm>
#include <span>
#include <string>

namespace decksat {
namespace {

using LaterCards = std::vector<std::span<const int>>;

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
  const std::vector<std::vector<int>> all_stars = stars(deck);
  LaterCards carriers(all_stars.begin(), all_stars.end());
  std::string met(deck.size(), 'n');
  std::vector<Meeting> meetings;
  for (std::size_t card = 0; card < deck.size(); ++card) {
    if ((card + 1) % cards_between_stop_checks == 0) stop.check();
    for (const Symbol symbol : deck[card])
      carriers[index(symbol)] = carriers[index(symbol)].subspan(1);
    meetings.push_back(meeting_of(deck[card], carriers, card + 1, met));
  }
  return meetings;
}

}  // namespace decksat
