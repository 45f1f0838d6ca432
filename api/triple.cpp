#include <format>
#include <numeric>

#include "api/bridge.hpp"
#include "decksat/decks.hpp"
#include "formats/writing/deck_writer.hpp"
#include "solver/analysis/triples.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

constexpr std::size_t most_listed_triples = 100'000;

std::vector<int> laid_out(std::vector<int> chosen, int cards, std::optional<std::int64_t> deal,
                          std::uint64_t seed) {
  std::vector<bool> taken(cards);
  for (const int card : chosen) {
    if (card < 0 || card >= cards) {
      throw Error(std::format("there is no card {}; they are numbered 1..{}", card + 1LL, cards));
    }
    if (taken[card]) throw Error(std::format("card {} is chosen twice", card + 1));
    taken[card] = true;
  }
  if (chosen.empty()) {
    chosen.resize(cards);
    std::iota(chosen.begin(), chosen.end(), 0);
  }
  std::ranges::sort(chosen);
  if (deal) {
    Random(seed).shuffle(chosen);
    chosen.resize(within("deal", *deal, {1, std::ssize(chosen)}));
    std::ranges::sort(chosen);
  }
  return chosen;
}

std::string triples_as_text(const NamedDeck& named, const std::vector<int>& chosen,
                            const decksat::Triples& triples, bool shows_cards) {
  std::string text;
  for (const int card : shows_cards ? chosen : std::vector<int>()) {
    text += std::format("card {}: {}\n", card + 1, write_card(named.deck[card], named.names));
  }
  text += std::format("{}{} with a common symbol among {}\n", shows_cards ? "\n" : "",
                      counted(triples.count, "triple"), counted(std::ssize(chosen), "card"));
  for (const auto& [cards, symbol] : triples.listed) {
    text += std::format("  cards {}, {} and {}: {}\n", cards[0] + 1, cards[1] + 1, cards[2] + 1,
                        write_card({symbol}, named.names));
  }
  const std::int64_t unlisted = triples.count - std::ssize(triples.listed);
  return unlisted == 0 ? text : std::format("{}  and {} more\n", text, with_commas(unlisted));
}

json::array card_numbers(std::span<const int> cards) {
  json::array numbers;
  for (const int card : cards) numbers.emplace_back(card + 1);
  return numbers;
}

json::object triples_as_json(const NamedDeck& named, const std::vector<int>& chosen,
                             const decksat::Triples& triples) {
  json::array listed;
  for (const auto& [cards, symbol] : triples.listed) {
    listed.emplace_back(json::object{{"cards", card_numbers(cards)},
                                     {"symbol", to_json(named.names[index(symbol)])}});
  }
  return {{"cards", card_numbers(chosen)}, {"count", triples.count}, {"triples", listed}};
}

}  // namespace

Triples triple(const Cards& cards, std::vector<int> chosen, std::optional<std::int64_t> deal,
               const Options& options) {
  const NamedDeck& named = cards.data().named;
  chosen = laid_out(std::move(chosen), cards.size(), deal, options.seed);
  announce(options, "looking for triples");
  if (stop_of(options).fired()) throw Stopped();
  decksat::Triples found = find_triples(named.deck, chosen, most_listed_triples);
  Triples result{chosen, found.count};
  const std::vector<int> numbers = public_numbers(named.names);
  for (const auto& [three, symbol] : found.listed) {
    result.listed.push_back({three, numbers[index(symbol)]});
  }
  result.output = output_of(
      result.count > 0 ? Outcome::yes : Outcome::no, std::move(found),
      [=](const auto& kept) { return triples_as_json(cards.data().named, chosen, kept); },
      [=](const auto& kept) {
        return triples_as_text(cards.data().named, chosen, kept, deal.has_value());
      });
  return result;
}

}  // namespace decksat::api
