#include "api/wording/groups.hpp"

#include <format>
#include <map>

#include "api/wording/decks.hpp"
#include "formats/writing/deck_writer.hpp"
#include "instances/groups/generators.hpp"
#include "support/images.hpp"
#include "support/text.hpp"

namespace decksat::wording {
namespace {

// "2 of length 7, 1 of length 1".
std::string describe_orbits(const std::vector<std::vector<int>>& orbits) {
  std::map<std::size_t, int, std::greater<>> counts;
  for (const std::vector<int>& orbit : orbits) ++counts[orbit.size()];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [length, count] : counts)
    parts.push_back(std::format("{} of length {}", count, length));
  return join(parts, ", ");
}

}  // namespace

std::vector<std::vector<int>> card_orbits(const Deck& deck, const AutomorphismGroup& group) {
  return orbits_of(group.generators, static_cast<int>(deck.size()));
}

// A symbol goes to the one that the images of two of its cards share.
std::vector<std::vector<int>> symbol_orbits(const Deck& deck, const AutomorphismGroup& group) {
  const std::vector<std::vector<int>> carriers = stars(deck);
  std::vector<std::vector<int>> moves;
  for (const CardPermutation& generator : group.generators) {
    std::vector<int>& move = moves.emplace_back();
    for (const std::vector<int>& star : carriers) {
      move.push_back(index(*std::ranges::find_if(deck[generator[star[0]]], [&](Symbol symbol) {
        return std::ranges::binary_search(carriers[index(symbol)], generator[star[1]]);
      })));
    }
  }
  return orbits_of(moves, static_cast<int>(carriers.size()));
}

void add_group(const NamedDeck& named, const AutomorphismGroup& group, json::object& result) {
  std::vector<std::vector<int>> cards = card_orbits(named.deck, group);
  for (std::vector<int>& orbit : cards) {
    for (int& card : orbit) ++card;
  }
  json::array symbols;
  for (const std::vector<int>& orbit : symbol_orbits(named.deck, group)) {
    json::array& names = symbols.emplace_back(json::array()).get_array();
    for (const int symbol : orbit) names.push_back(to_json(named.names[symbol]));
  }
  result["generators"] = in_cycles(group.generators);
  result["orbits"] = {{"cards", json::value_from(cards)}, {"symbols", std::move(symbols)}};
}

std::string describe_group(const Deck& deck, const AutomorphismGroup& group) {
  constexpr std::size_t longest_shown = 2000;
  const std::string generators = in_cycles(group.generators);
  return fact_line("card orbits", describe_orbits(card_orbits(deck, group))) +
         fact_line("symbol orbits", describe_orbits(symbol_orbits(deck, group))) +
         fact_line("generators", generators.size() <= longest_shown ? generators : "see --json");
}

}  // namespace decksat::wording
