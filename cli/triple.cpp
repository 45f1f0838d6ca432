#include <format>
#include <numeric>
#include <set>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/terminal.hpp"
#include "solver/analysis/triples.hpp"
#include "support/error.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace decksat::cli::triple {
namespace {

constexpr std::size_t most_listed_triples = 100'000;

// From numbers that start at 1, and ranges of them, to positions that start at 0.
std::vector<int> named_cards(const Arguments& arguments, int cards) {
  const std::vector<std::string>& operands = arguments.operands();
  std::set<int> chosen;
  for (const std::string& operand : std::span(operands).subspan(1)) {
    for (const std::string_view piece : split(operand, ',')) {
      const Range range = parse_range(piece, "CARD");
      const std::int64_t first = piece.starts_with("..") ? 1 : range.low;
      const std::int64_t last = range.bounded() ? range.high : cards;
      if (first < 1 || first > last || last > cards) {
        throw Error(
            std::format("there is no card {}; they are numbered 1..{}", quote(piece), cards));
      }
      for (auto card = static_cast<int>(first); card <= last; ++card) {
        if (!chosen.insert(card - 1).second)
          throw Error(std::format("card {} is chosen twice", card));
      }
    }
  }
  return {chosen.begin(), chosen.end()};
}

std::vector<int> chosen_cards(const Arguments& arguments, int cards) {
  std::vector<int> chosen = named_cards(arguments, cards);
  if (chosen.empty()) {
    chosen.resize(cards);
    std::iota(chosen.begin(), chosen.end(), 0);
  }
  if (const auto dealt = arguments.count("deal", {1, std::ssize(chosen)})) {
    Random(read_seed(arguments)).shuffle(chosen);
    chosen.resize(*dealt);
    std::ranges::sort(chosen);
  }
  return chosen;
}

void print_triples(const NamedDeck& named, const std::vector<int>& chosen, const Triples& triples,
                   bool shows_cards) {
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
  print(unlisted == 0 ? text : std::format("{}  and {} more\n", text, with_commas(unlisted)));
}

json::array card_numbers(std::span<const int> cards) {
  json::array numbers;
  for (const int card : cards) numbers.emplace_back(card + 1);
  return numbers;
}

Exit run(const Arguments& arguments) {
  const NamedDeck named = read_deck_file(arguments, arguments.operands()[0]).named;
  const std::vector<int> chosen = chosen_cards(arguments, cell_of(named.deck).cards);
  const Triples triples = find_triples(named.deck, chosen, most_listed_triples);
  if (arguments.has("json")) {
    json::array listed;
    for (const auto& [cards, symbol] : triples.listed) {
      listed.emplace_back(json::object{{"cards", card_numbers(cards)},
                                       {"symbol", to_json(named.names[index(symbol)])}});
    }
    print_json({{"cards", card_numbers(chosen)}, {"count", triples.count}, {"triples", listed}});
  } else {
    print_triples(named, chosen, triples, arguments.has("deal"));
  }
  return triples.count > 0 ? Exit::yes : Exit::no;
}

const Registration triple_command(
    {.name = "triple",
     .topic = Topic::decks,
     .summary = "List the triples with a common symbol among chosen cards",
     .details =
         "One way to play lays out nine cards and asks for three with a common symbol. A CARD is "
         "a position in the file, from 1, or a range such as 1..9; with none, all cards are "
         "chosen. Exit 0 if there is a triple, and 1 if not.",
     .operands = {"DECK", "[CARD...]"},
     .options = {{"deal", "K", "lay out K of the chosen cards at random"},
                 seed_option(),
                 input_format_option(),
                 json_option()},
     .examples = {{"triple dobble.json 1..8 20", "The triples among nine given cards."},
                  {"triple dobble.json --deal 9 --seed 4", "Deal nine cards and solve them."}},
     .run = run});

}  // namespace
}  // namespace decksat::cli::triple
