#include "formats/writing/latex_table.hpp"

#include <algorithm>
#include <format>

#include "formats/text/escaping.hpp"
#include "formats/text/unicode.hpp"

namespace decksat::formats {
namespace {

// What fits the text area of an article, in rows and in letters of average width.
constexpr std::size_t rows_on_a_page = 36;
constexpr int letters_on_a_line = 64;
constexpr int letters_between_columns = 3;

}  // namespace

std::string write_latex_table(const NamedDeck& named) {
  std::size_t order = 1;
  int widest = 1;
  for (const Card& card : named.deck) order = std::max(order, card.size());
  for (const SymbolName& name : named.names) widest = std::max(widest, display_width(name.text));
  const std::size_t room = std::max(1, letters_on_a_line / (widest + letters_between_columns));
  const std::size_t rows_of_a_card = (order + room - 1) / room;
  const std::size_t columns = (order + rows_of_a_card - 1) / rows_of_a_card;
  const std::size_t cards_of_a_table = std::max<std::size_t>(1, rows_on_a_page / rows_of_a_card);
  const std::string start =
      std::format("{}{}}}\n", numbered_table_start, std::string(columns, 'l'));
  std::string text = start;
  for (std::size_t card = 0; card < named.deck.size(); ++card) {
    if (card > 0 && card % cards_of_a_table == 0) text += "\\end{tabular}\n\n" + start;
    text += std::format("  {}", card + 1);
    for (std::size_t place = 0; place < named.deck[card].size(); ++place) {
      if (place > 0 && place % columns == 0) text += " \\\\\n   ";
      text += " & " + latex_text(named.names[index(named.deck[card][place])].text);
    }
    text += " \\\\\n";
  }
  return text + "\\end{tabular}\n";
}

}  // namespace decksat::formats
