#include <unistd.h>

#include <format>

#include "cli/printing/run.hpp"
#include "support/error.hpp"
#include "support/linux.hpp"
#include "support/text.hpp"

namespace decksat::cli {
namespace {

// Becomes decksat-print, with the same arguments and the same standard streams.
[[noreturn]] void hand_over_to_printer() {
  const Path printer = own_program().replace_filename("decksat-print");
  if (!printer.is_absolute() || !std::filesystem::exists(printer)) {
    throw Error(std::format(
        "cannot print, as {} is missing. In a checkout, './run print' builds it. A build without "
        "the drawing libraries lacks it: install "
        "cairo, pango, gdk-pixbuf and librsvg, and build again with -DDECKSAT_DRAWING=ON",
        quote(printer.string())));
  }
  std::vector<std::string> line = own_command_line();
  std::vector<char*> words;
  for (std::string& word : line) words.push_back(word.data());
  words.push_back(nullptr);
  execv(printer.c_str(), words.data());
  throw_file_error("run", printer);
}

}  // namespace

Exit print_deck(const Arguments& /*arguments*/) {
  hand_over_to_printer();
}

Exit print_set_cards(const Arguments& /*arguments*/) {
  hand_over_to_printer();
}

}  // namespace decksat::cli
