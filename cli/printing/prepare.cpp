#include "cli/printing/prepare.hpp"

#include <unistd.h>
#include <cstdlib>

#include "cli/command.hpp"
#include "cli/printing/program_folder.hpp"

namespace decksat::cli {

void prepare_to_draw(const std::vector<std::string>& /*line*/, const operations::Call& call) {
  if (call.text("output") == "-" && (call.has("json") || isatty(STDOUT_FILENO) != 0)) {
    throw Error("'-o -' is for one PDF into a pipe, without --json; name a file");
  }
  // The relocatable archive brings fonts, and a configuration in place of the one that fontconfig
  // was built to look for.
  std::error_code ignored;
  const auto configuration = program_folder() / "../share/decksat/fonts/fonts.conf";
  if (std::filesystem::exists(configuration, ignored)) {
    setenv("FONTCONFIG_FILE", configuration.lexically_normal().c_str(), /*overwrite=*/0);
  }
}

}  // namespace decksat::cli
