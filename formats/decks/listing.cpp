#include "formats/decks/listing.hpp"

#include <algorithm>
#include <format>

#include "formats/text/cells.hpp"
#include "formats/text/unicode.hpp"
#include "formats/writing/deck_writer.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

constexpr std::string_view listing_start = "deck (";
constexpr std::string_view listed_card_start = "card ";

// The number of cards that a listing's heading states.
std::optional<std::int64_t> listed_cards(const formats::Line& line) {
  if (!line.text.starts_with(listing_start)) return std::nullopt;
  const auto sizes = split(line.text.substr(0, line.text.find("): order ")).substr(0, 40), ',');
  return sizes.size() == 3 ? formats::whole_number(sizes[1]) : std::nullopt;
}

}  // namespace

std::string write_listing(const NamedDeck& named) {
  std::vector<std::string> cells;
  std::vector<int> widths;
  for (const SymbolName& name : named.names) {
    widths.push_back(display_width(cells.emplace_back(formats::write_cell(name, ' '))));
  }
  std::vector<int> columns;
  for (const Card& card : named.deck) {
    columns.resize(std::max(columns.size(), card.size()));
    for (std::size_t place = 0; place < card.size(); ++place) {
      columns[place] = std::max(columns[place], widths[index(card[place])]);
    }
  }
  const bool are_numbers = std::ranges::all_of(cells, formats::is_whole);
  const Cell cell = cell_of(named.deck);
  std::string text = std::format("deck {}: order {}, {}, {}\n", to_string(cell), cell.order,
                                 counted(cell.cards, "card"), counted(cell.symbols, "symbol"));
  int number = 0;
  for (const Card& card : named.deck) {
    text +=
        std::format("{}{:>{}}:", listed_card_start, ++number, std::to_string(cell.cards).size());
    int owed = 0;
    for (std::size_t place = 0; place < card.size(); ++place) {
      const int padding = columns[place] - widths[index(card[place])];
      text.append(are_numbers ? 1 + padding : 2 + owed, ' ') += cells[index(card[place])];
      owed = padding;
    }
    text += '\n';
  }
  return text;
}

std::optional<formats::Reading> formats::read_listing(std::span<const Line> lines) {
  const auto is_heading = [](const Line& line) { return listed_cards(line).has_value(); };
  const auto heading = std::ranges::find_if(lines, is_heading);
  if (heading == lines.end()) {
    const std::string_view first = lines.front().text;
    refuse_answer_without_deck(first.substr(0, first.find(" (evidence: ")), lines.front().number);
    return std::nullopt;
  }
  if (const auto second = std::find_if(heading + 1, lines.end(), is_heading);
      second != lines.end()) {
    throw Fault{second->number, "a second deck starts here; a file holds one deck"};
  }
  std::vector<Line> cards;
  for (Line line : std::span(heading + 1, lines.end())) {
    if (!line.text.starts_with(listed_card_start)) break;
    line.text.remove_prefix(std::min(line.text.find(':'), line.text.size() - 1) + 1);
    cards.push_back(line);
  }
  const bool ends_with_cards = cards.size() + 1 == static_cast<std::size_t>(lines.end() - heading);
  if (ends_with_cards && std::ssize(cards) < *listed_cards(*heading)) {
    throw Fault{
        lines.back().number,
        std::format("the deck has {} of the {} that line {} announces; is it cut off?",
                    cards.size(), counted(*listed_cards(*heading), "card"), heading->number)};
  }
  Reading reading{split_rows(cards, " ")};
  drop_empty(reading.cards);
  if (std::ssize(reading.cards) != *listed_cards(*heading)) {
    reading.remarks.push_back(std::format("line {} announces {}, but {} are listed",
                                          heading->number, counted(*listed_cards(*heading), "card"),
                                          reading.cards.size()));
  }
  return reading;
}

}  // namespace decksat
