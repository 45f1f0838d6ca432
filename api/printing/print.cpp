#include <format>

#include "api/printing/settings.hpp"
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

drawing::SymbolPictures pictures_for(const NamedDeck& named, const Pictures& wanted,
                                     const PrintJob& job, const Stop& stop) {
  using drawing::SymbolStyle;
  const auto& [folder, style] = wanted;
  require_choice("draw", style, {"auto", "pictures", "text"});
  if (!folder) {
    return drawing::built_in_pictures(named.names, style == "text"       ? SymbolStyle::text
                                                   : style == "pictures" ? SymbolStyle::pictures
                                                                         : SymbolStyle::automatic);
  }
  if (style) throw Error("--draw and --images both say how to draw the symbols; give one");
  std::error_code ignored;
  if (job.format != drawing::FileFormat::pdf &&
      equivalent(absolute(job.output).parent_path(), *folder, ignored)) {
    throw Error("the cards would land among the pictures of --images; write to another folder");
  }
  return drawing::folder_pictures(*folder, named.names,
                                  drawing::image_side_for(named.deck, job.settings), stop);
}

Printed write_cards(const PrintJob& job, const drawing::Printable& printable, const Stop& stop,
                    const Options& options) {
  const auto cards = std::ssize(printable.faces);
  announce(options, "drawing " + counted(cards, "card"));
  json::object result{{"cards", cards}, {"symbols", printable.pictures.size()}};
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
  return {files, output_of(Outcome::yes, result,
                           std::format("wrote {} {}\n", counted(cards, "card"), where))};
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
  return stoppable([&] {
    announce(options, "preparing the pictures");
    auto [drawn, remarks] = pictures_for(named, pictures, job, stop);
    for (const std::string& text : remarks) remark(options, text);
    announce(options, "placing the symbols");
    return write_cards(
        job, lay_out_deck(named.deck, std::move(drawn), job.settings.shape, options.seed, stop),
        stop, options);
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
  for (const std::string& note : file.notes) remark(options, note);
  return print_layout(file.game, file.cards, page, options);
}

}  // namespace decksat::api
