#include <format>

#include "api/printing/game.hpp"
#include "api/set_bridge.hpp"
#include "api/wording/violations.hpp"
#include "drawing/deck_faces.hpp"
#include "drawing/set_faces.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

void require_playable(const DeckFile& file) {
  const Violations violations = find_violations(file.named.deck, 1);
  if (violations.playable) return;
  const auto fault = std::ranges::find_if(
      violations.listed, [](const Violation& each) { return each.flaw != Flaw::lonely_symbol; });
  throw Error(std::format("the deck is not playable: {}; 'decksat check' lists every fault",
                          fault == violations.listed.end()
                              ? "it has only one card"
                              : wording::describe_violation(file, violations, *fault)));
}

Printed write_cards(const PrintJob& job, const drawing::Printable& printable, const Stop& stop,
                    const Options& options, const ChosenGame& game = {}) {
  const auto cards = std::ssize(printable.faces);
  announce(options, "drawing " + counted(cards, "card"));
  json::object result{
      {"cards", cards},
      {"symbols", game.named.names.empty() ? printable.pictures.size() : game.named.names.size()}};
  result.insert(game.keys.begin(), game.keys.end());
  std::vector<Path> files{job.output};
  std::string where;
  if (job.format == drawing::FileFormat::pdf) {
    const int pages = write_pdf(job.output, printable, job.settings, stop);
    result["pages"] = pages;
    where = std::format("on {} to {}", counted(pages, "page"), job.output.string());
  } else {
    files = write_card_files(job.output, job.format, printable, job.settings, stop);
    where = std::format("to {} ... {}", files.front().string(), files.back().string());
  }
  json::array& listed = result["files"].emplace_array();
  for (const Path& file : files) listed.emplace_back(file.string());
  return {files,
          output_of(Outcome::yes, result,
                    std::format("{}wrote {} {}\n", game.text, counted(cards, "card"), where))};
}

Printed draw_game(const ChosenGame& game, const SymbolArtist& artist, const PrintJob& job,
                  bool upright, const Stop& stop, const Options& options) {
  announce(options, "preparing the pictures");
  auto [drawn, remarks] = artist.draw(game.named, stop);
  for (const std::string& text : remarks) remark(options, text);
  announce(options, "placing the symbols");
  const drawing::Printable printable = lay_out_deck(
      game.named.deck, std::move(drawn), job.settings.shape, options.seed, upright, stop);
  if (const auto text = remark_on_small_print(printable)) remark(options, *text);
  return write_cards(job, printable, stop, options, game);
}

Printed print_layout(set_game::Game game, const set_game::Layout& cards, const Page& page,
                     const Options& options) {
  const PrintJob job = print_job(page, /*round_by_default=*/false);
  const Stop stop = stop_of(options);
  return stoppable([&] {
    return write_cards(job, lay_out_set_cards(game, cards, job.settings.shape), stop, options);
  });
}

}  // namespace

Printed print(const Cards& cards, const Page& page, const Pictures& pictures,
              const Options& options) {
  const PrintJob job = print_job(page, /*round_by_default=*/true);
  const Stop stop = stop_of(options);
  const NamedDeck& named = cards.data().named;
  drawing::require_printable(named.deck);
  require_playable(cards.data());
  const SymbolArtist artist(pictures, job);
  return stoppable(
      [&] { return draw_game({named}, artist, job, pictures.upright, stop, options); });
}

Printed print_game(const Page& page, const Pictures& pictures, const GameSize& size,
                   const Options& options) {
  const PrintJob job = print_job(page, /*round_by_default=*/true);
  const Stop stop = stop_of(options);
  SymbolArtist artist(pictures, job);
  return stoppable([&] {
    return draw_game(choose_game(pictures.names, artist, size, stop, options), artist, job,
                     pictures.upright, stop, options);
  });
}

Printed set_print(Game game, const Page& page, const Options& options) {
  const set_game::Game whole = to_internal(game);
  drawing::require_printable(whole);
  set_game::Layout cards(card_count(whole));
  for (int number = 0; number < std::ssize(cards); ++number) {
    cards[number] = card_numbered(whole, number);
  }
  return print_layout(whole, cards, page, options);
}

Printed set_print(const SetCards& cards, const Page& page, const Options& options) {
  const set_game::LayoutFile& file = file_of(cards);
  drawing::require_printable(file.game);
  if (file.notation.kind == set_game::Notation::Kind::own_words) {
    throw Error(
        "only digits and the words of the shop game, such as '2 red striped ovals', say what to "
        "draw; write the cards in one of those ways");
  }
  for (const std::string& note : file.notes) remark(options, note);
  return print_layout(file.game, file.cards, page, options);
}

}  // namespace decksat::api
