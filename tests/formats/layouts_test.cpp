#include "tests/formats/layouts.hpp"

#include <catch2/catch_test_macros.hpp>

#include "decoder/deck_checker.hpp"
#include "formats/text/unicode.hpp"
#include "formats/text/words.hpp"
#include "support/error.hpp"

namespace decksat::testing::files::layouts {
namespace {

constexpr int rounds = 1000;

Names sorted(Names cards) {
  for (Texts& card : cards) std::ranges::sort(card);
  return cards;
}

// A name that is not on the card: one of the deck's, a new one, or a slip of the pen.
std::string other_name(const Layout& layout, const Texts& card, Random& random) {
  while (true) {
    std::string name = random.pick(layout.names);
    if (layout.keeps_names && random.below(3) == 0)
      name = random.pick(Texts{"zebra", "99", "Q7", random.pick(card) + "s"});
    if (std::ranges::count(card, name) == 0) return name;
  }
}

void damage_symbols(const Layout& layout, Texts& card, int kinds, Random& random) {
  const auto place = card.begin() + random.below(std::ssize(card));
  switch (random.below(kinds)) {
    case 0:
      *place = other_name(layout, card, random);
      break;
    case 1:
      card.erase(place);
      break;
    case 2:
      card.insert(random.below(2) == 0 ? place : card.end(), other_name(layout, card, random));
      break;
    case 3:
      card.resize(1 + random.below(std::ssize(card) - 1));
      break;
    case 4:
      card.push_back(Texts(card).front());
      break;
    case 5:
      card[0] += card[1];
      card.erase(card.begin() + 1);
      break;
    default:
      card = {join(card, "")};
  }
}

void replace_separators(std::string& line, const std::string& separator, const std::string& other,
                        Random& random) {
  const bool replaces_all = random.below(2) == 0;
  for (std::size_t at = line.size();
       at > 0 && (at = line.rfind(separator, at - 1)) != std::string::npos;) {
    line.replace(at, separator.size(), other);
    if (!replaces_all) return;
  }
}

void damage_line(const Layout& layout, Texts& lines, std::size_t card, int kinds, Random& random) {
  std::string& line = lines[card];
  const int kind = random.below(kinds);
  if (kind < 2 && !layout.separator.empty()) {
    replace_separators(line, layout.separator,
                       random.pick(Texts{" ", ",", ";", "\t", "\u00a0", "-", ".", ":", "_"}),
                       random);
  } else if (kind == 2) {
    // Cut off anywhere after the first character of the first symbol or mark.
    const Texts characters = graphemes(line);
    const std::string whole = line;
    const std::size_t first =
        layout.keeps_names ? whole.find(layout.cards[card][0]) : whole.find(layout.mark, 1);
    line = join(std::span(characters).first(1 + random.below(std::ssize(characters))), "");
    if (first != std::string::npos && line.size() <= first + 1)
      line = whole.substr(0, whole.size() - characters.back().size());
  } else {
    const std::size_t first = card + 1 < lines.size() ? card : card - 1;
    lines[first] += random.pick(Texts{"", " ", layout.separator}) + lines[first + 1];
    lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(first) + 1);
  }
}

TEST_CASE("a valid deck is valid in any layout") {
  for (int round = 0; round < rounds; ++round) {
    Random random(1, round);
    const Layout layout = LayoutMaker(random).layout();
    const std::string text = layout.text(layout.lines(layout.cards));
    CAPTURE(round, text);
    try {
      const DeckFile file = read_text(text, layout.settings);
      CAPTURE(file.remarks);
      CHECK((!broken_axiom(file.named.deck) && file.named.deck.size() == layout.cards.size() &&
             (!layout.keeps_names || names_on_cards(file.named) == sorted(layout.cards))));
    } catch (const Error& error) {
      FAIL_CHECK(error.what());
    }
  }
}

TEST_CASE("a deck with one damaged card is never valid") {
  int invalid = 0;
  for (int round = 0; round < 3 * rounds; ++round) {
    Random random(2, round);
    Layout layout = LayoutMaker(random).layout();
    const int count = static_cast<int>(layout.cards.size());
    const int card = random.pick(std::vector{0, count - 1, random.below(count)});
    const bool is_misspelt = layout.has_card_lines && random.below(2) == 0;
    Names cards = layout.cards;
    // Some cards have both a wrong symbol and another separator.
    const bool has_two_slips = is_misspelt && !layout.separator.empty() && random.below(4) == 0;
    if (has_two_slips) damage_symbols(layout, cards[card], 3, random);
    if (!is_misspelt) damage_symbols(layout, cards[card], layout.keeps_names ? 7 : 4, random);
    Texts lines = layout.lines(cards);
    if (is_misspelt) damage_line(layout, lines, card, has_two_slips ? 2 : 4, random);
    if (layout.has_card_lines && random.below(3) == 0) lines.back().insert(0, "\n");
    if (layout.has_card_lines && random.below(3) == 0) lines.front() += "\n";
    const std::string text = layout.text(lines);
    CAPTURE(round, card, text);
    try {
      const DeckFile file = read_text(text, layout.settings);
      CAPTURE(file.remarks);
      // A slip in punctuation alone, such as a lost last comma, may leave every card as it was.
      const bool is_whole = cards == layout.cards && std::ssize(file.named.deck) == count &&
                            (!layout.keeps_names || names_on_cards(file.named) == sorted(cards));
      const bool is_valid = !broken_axiom(file.named.deck);
      CHECK((is_whole || !is_valid));
      invalid += is_valid ? 0 : 1;
    } catch (const Error& error) {
      CHECK(std::string_view(error.what()).starts_with("deck, line "));
    }
  }
  // A reader that refused them all would be of no use.
  CHECK(invalid > 2 * rounds);
}

}  // namespace
}  // namespace decksat::testing::files::layouts
