#include "cli/printing/run.hpp"

#include <unistd.h>
#include <cstdlib>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/printing/program_folder.hpp"
#include "cli/set_options.hpp"
#include "decksat/printing.hpp"

namespace decksat::cli {
namespace {

// The relocatable archive brings fonts, and a configuration in place of the one that fontconfig
// was built to look for.
void use_bundled_fonts() {
  std::error_code ignored;
  const auto configuration = program_folder() / "../share/decksat/fonts/fonts.conf";
  if (std::filesystem::exists(configuration, ignored)) {
    setenv("FONTCONFIG_FILE", configuration.lexically_normal().c_str(), /*overwrite=*/0);
  }
}

api::Page read_page(const Arguments& arguments) {
  if (!arguments.has("output")) throw Error("name the file to write, as in -o cards.pdf");
  if (arguments.text("output") == "-" && (arguments.has("json") || isatty(STDOUT_FILENO) != 0)) {
    throw Error("'-o -' is for one PDF into a pipe, without --json; name a file");
  }
  const auto length = [&](const std::string& option) {
    const auto text = arguments.text(option);
    return text ? std::optional(api::parse_length(*text, "--" + option)) : std::nullopt;
  };
  api::Page page{.output = arguments.required_text("output"),
                 .format = arguments.text("format"),
                 .shape = arguments.text("shape"),
                 .size = arguments.text("size"),
                 .paper = arguments.text("paper"),
                 .bleed = length("bleed").value_or(0),
                 .cut_marks = arguments.text("cut-marks"),
                 .backs = arguments.has("backs"),
                 .back_image = arguments.text("back-image"),
                 .legend = arguments.has("legend"),
                 .dpi = arguments.count("dpi"),
                 .margin = length("margin")};
  api::validate(page);
  return page;
}

Exit show_printed(const Arguments& arguments, const api::Printed& printed) {
  return arguments.text("output") == "-" ? Exit::yes : show(arguments, printed.output);
}

}  // namespace

Exit print_deck(const Arguments& arguments) {
  use_bundled_fonts();
  const api::Page page = read_page(arguments);
  const api::Pictures pictures{arguments.text("images"), arguments.text("draw"),
                               read_names(arguments),    arguments.count("faces"),
                               arguments.text("crop"),   arguments.has("upright"),
                               arguments.text("colour"), arguments.text("font")};
  if (arguments.operands().empty()) {
    const api::GameSize size{arguments.range("order"), arguments.range("cards"),
                             arguments.range("symbols")};
    return show_printed(arguments, api::print_game(page, pictures, size, interruptible(arguments)));
  }
  if (arguments.has("order") || arguments.has("cards") || arguments.has("symbols"))
    throw Error("-n, -c and -l choose a game, so they do not go with a DECK");
  const api::Cards cards = read_cards(arguments, arguments.operands().front(), pictures.names);
  return show_printed(arguments, api::print(cards, page, pictures, interruptible(arguments)));
}

Exit print_set_cards(const Arguments& arguments) {
  use_bundled_fonts();
  const api::Page page = read_page(arguments);
  if (arguments.operands().empty()) {
    return show_printed(arguments,
                        api::set_print(read_game(arguments), page, interruptible(arguments)));
  }
  const api::SetCards cards = read_layout(arguments);
  return show_printed(arguments, api::set_print(cards, page, interruptible(arguments)));
}

}  // namespace decksat::cli
