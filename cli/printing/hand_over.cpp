#include <unistd.h>

#include <cerrno>
#include <format>
#include <system_error>

#include "cli/printing/program_folder.hpp"
#include "cli/printing/run.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli {
namespace {

// Becomes decksat-print, with the same arguments and the same standard streams.
[[noreturn]] void hand_over_to_printer(const Arguments& arguments) {
  const std::filesystem::path printer = program_folder() / "decksat-print";
  if (!printer.is_absolute() || !std::filesystem::exists(printer)) {
    throw Error(std::format(
        "cannot print, as {} is missing. In a checkout, './run print' builds it. A build without "
        "the drawing libraries lacks it: install "
        "cairo, pango, librsvg and the others of environment.yml, and build again with "
        "-DDECKSAT_DRAWING=ON",
        api::quote(printer.string())));
  }
  std::vector<std::string> line = arguments.line();
  line.insert(line.begin(), printer);
  std::vector<char*> words;
  for (std::string& word : line) words.push_back(word.data());
  words.push_back(nullptr);
  execv(printer.c_str(), words.data());
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          "cannot run " + api::quote(printer.string()));
}

}  // namespace

Exit print_deck(const Arguments& arguments) {
  hand_over_to_printer(arguments);
}

Exit print_set_cards(const Arguments& arguments) {
  hand_over_to_printer(arguments);
}

}  // namespace decksat::cli
