#include <unistd.h>

#include <cerrno>
#include <format>
#include <system_error>

#include "cli/command.hpp"
#include "cli/printing/prepare.hpp"
#include "cli/printing/program_folder.hpp"

namespace decksat::cli {

void prepare_to_draw(const std::vector<std::string>& line, const operations::Call& /*call*/) {
  const std::filesystem::path printer = program_folder() / "decksat-print";
  if (!printer.is_absolute() || !std::filesystem::exists(printer)) {
    throw Error(std::format(
        "cannot print, as {} is missing. In a checkout, './run print' builds it. A build without "
        "the drawing libraries lacks it: install "
        "cairo, pango, librsvg and the others of environment.yml, and build again with "
        "-DDECKSAT_DRAWING=ON",
        api::quote(printer.string())));
  }
  std::vector<std::string> whole_line = line;
  whole_line.insert(whole_line.begin(), printer);
  std::vector<char*> words;
  for (std::string& word : whole_line) words.push_back(word.data());
  words.push_back(nullptr);
  execv(printer.c_str(), words.data());
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          "cannot run " + api::quote(printer.string()));
}

}  // namespace decksat::cli
