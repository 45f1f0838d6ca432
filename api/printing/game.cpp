#include "api/printing/game.hpp"

#include <format>

#include "api/bridge.hpp"
#include "formats/names/names.hpp"
#include "solver/game_size.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

// More symbols than this are hard to take in at a glance.
constexpr int most_symbols_on_a_usual_card = 12;

void name_left_out(const Names& names, const std::vector<SymbolName>& used,
                   const Options& options) {
  std::vector<std::string> left_out;
  for (const SymbolName& name : names.data->names) {
    if (std::ranges::count(used, name) == 0) left_out.push_back(quote(name.text));
  }
  if (left_out.empty()) return;
  remark(options, std::format("{} left out: {}", counted(std::ssize(left_out), "name"),
                              drawing::first_few(left_out)));
}

// Of the next orders, as lower ones have too few symbols and higher ones too few cards.
void add_other_sizes(int order, std::int64_t symbols, const Stop& stop, ChosenGame& game) {
  json::array& sizes = game.keys["other_sizes"].emplace_array();
  for (int other = order; other <= std::min(order + 2, most_symbols_on_a_usual_card); ++other) {
    const auto deck = largest_game(
        {.order = decksat::Range::only(other), .symbols = decksat::Range::only(symbols)}, stop);
    if (!deck) continue;
    sizes.emplace_back(to_json(cell_of(*deck)));
    game.text += std::format("-n {} -l {} would use all {}, on {}\n", other, symbols, symbols,
                             counted(std::ssize(*deck), "card"));
  }
  if (sizes.empty())
    game.text += std::format("no other size was found that uses all {}\n", symbols);
}

}  // namespace

ChosenGame choose_game(const Names& names, SymbolArtist& artist, const GameSize& size,
                       const Stop& stop, const Options& options) {
  if (!names.data && !artist.has_folder()) throw Error("print needs a deck, --images or --names");
  const std::vector<SymbolName> symbols = artist.usable_symbols(stop, options);
  const std::int64_t count = std::ssize(symbols);
  const int most_order =
      size.order.high == Range::unbounded && size.order.low <= most_symbols_on_a_usual_card
          ? most_symbols_on_a_usual_card
          : drawing::greatest_printed_order;
  const decksat::Question question{
      .order = to_internal(size.order) & decksat::Range{2, most_order},
      .cards = to_internal(size.cards) & decksat::Range{0, drawing::most_printed_cards},
      .symbols = to_internal(size.symbols) &
                 decksat::Range{0, std::min<std::int64_t>(count, drawing::most_printed_symbols)}};
  announce(options, "choosing the game");
  const bool is_empty =
      question.order.empty() || question.cards.empty() || question.symbols.empty();
  std::optional<decksat::Deck> deck = is_empty ? std::nullopt : largest_game(question, stop);
  if (!deck) {
    throw Error(std::format("no game {}was found for the {}; the least of all needs 3",
                            count < 3 ? "" : "of that size ",
                            counted(count, artist.has_folder() ? "usable picture" : "name")));
  }
  const Cell cell = cell_of(*deck);
  ChosenGame game{
      with_names(std::move(*deck), symbols),
      std::format("chose {} with {} each, which use {} of the {}\n", counted(cell.cards, "card"),
                  counted(cell.order, "symbol"), cell.symbols, count),
      {{"parameters", to_json(cell)}, {"left_out", count - cell.symbols}}};
  if (names.data) name_left_out(names, game.named.names, options);
  if (cell.symbols < count) add_other_sizes(cell.order, count, stop, game);
  return game;
}

}  // namespace decksat::api
