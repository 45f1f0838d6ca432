#include "cli/printing/run.hpp"

#include <cstdlib>
#include <format>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/printing/settings.hpp"
#include "cli/set_options.hpp"
#include "cli/terminal.hpp"
#include "cli/violation_text.hpp"
#include "drawing/deck_faces.hpp"
#include "drawing/set_faces.hpp"
#include "set/formats/layout_reader.hpp"
#include "support/error.hpp"
#include "support/linux.hpp"
#include "support/text.hpp"

namespace decksat::cli {
namespace {

// The relocatable archive brings fonts, and a configuration in place of the one that fontconfig
// was built to look for.
void use_bundled_fonts() {
  std::error_code ignored;
  const Path configuration = own_program().parent_path() / "../share/decksat/fonts/fonts.conf";
  if (std::filesystem::exists(configuration, ignored)) {
    setenv("FONTCONFIG_FILE", configuration.lexically_normal().c_str(), /*overwrite=*/0);
  }
}

void require_playable(const DeckFile& file) {
  const Violations violations = find_violations(file.named.deck, 1);
  if (violations.playable) return;
  const auto fault = std::ranges::find_if(
      violations.listed, [](const Violation& each) { return each.flaw != Flaw::lonely_symbol; });
  throw Error(std::format("the deck is not playable: {}; 'decksat check' lists every fault",
                          fault == violations.listed.end()
                              ? "it has only one card"
                              : describe_violation(file, violations, *fault)));
}

drawing::SymbolPictures read_pictures(const Arguments& arguments, const NamedDeck& named,
                                      const PrintJob& job) {
  using drawing::SymbolStyle;
  const auto style = arguments.text("draw");
  const auto folder = arguments.text("images");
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
                                  drawing::image_side_for(named.deck, job.settings));
}

Exit write_cards(const Arguments& arguments, const PrintJob& job,
                 const drawing::Printable& printable) {
  const auto cards = std::ssize(printable.faces);
  json::object result{{"cards", cards}, {"symbols", printable.pictures.size()}};
  std::vector<Path> files{job.output};
  std::string where;
  if (job.format == drawing::FileFormat::pdf) {
    const int pages = write_pdf(job.output, printable, job.settings, interruption());
    result["pages"] = pages;
    where = std::format("on {} to {}", counted(pages, "page"), job.output.string());
  } else {
    files = write_card_files(job.output, job.format, printable, job.settings, interruption());
    where = std::format("to {} ... {}", files.front().string(), files.back().string());
  }
  json::array& listed = result["files"].emplace_array();
  for (const Path& file : files) listed.emplace_back(file.string());
  if (arguments.has("json")) {
    print_json(result);
  } else if (job.output != "-") {
    print(std::format("wrote {} {}\n", counted(cards, "card"), where));
  }
  return Exit::yes;
}

std::pair<set_game::Game, set_game::Layout> read_set_cards(const Arguments& arguments) {
  const set_game::Game game = read_game(arguments);
  if (!arguments.operands().empty()) {
    set_game::LayoutHints hints;
    if (arguments.has("options")) hints.options = game.options;
    if (arguments.has("features")) hints.features = game.features;
    if (const auto first = arguments.text("from")) hints.first = *first == "1" ? 1 : 0;
    set_game::LayoutFile file = set_game::read_layout(arguments.operands().front(), hints);
    drawing::require_printable(file.game);
    for (const std::string& note : file.notes) remark(note);
    return {file.game, std::move(file.cards)};
  }
  drawing::require_printable(game);
  set_game::Layout cards(card_count(game));
  for (int number = 0; number < std::ssize(cards); ++number) {
    cards[number] = card_numbered(game, number);
  }
  return {game, cards};
}

}  // namespace

Exit print_deck(const Arguments& arguments) {
  use_bundled_fonts();
  const PrintJob job = read_print_job(arguments, /*round_by_default=*/true);
  const std::uint64_t seed = read_seed(arguments);
  const DeckFile file = read_deck_file(arguments, arguments.operands().front());
  const NamedDeck& named = file.named;
  drawing::require_printable(named.deck);
  require_playable(file);
  auto [pictures, remarks] = read_pictures(arguments, named, job);
  for (const std::string& text : remarks) remark(text);
  return write_cards(arguments, job,
                     lay_out_deck(named.deck, std::move(pictures), job.settings.shape, seed));
}

Exit print_set_cards(const Arguments& arguments) {
  use_bundled_fonts();
  const PrintJob job = read_print_job(arguments, /*round_by_default=*/false);
  const auto [game, cards] = read_set_cards(arguments);
  return write_cards(arguments, job, lay_out_set_cards(game, cards, job.settings.shape));
}

}  // namespace decksat::cli
