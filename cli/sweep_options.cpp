#include "cli/sweep_options.hpp"

#include "cli/common_options.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli {

Options sweep_options() {
  return {{"out", "DIR", "the sweep's folder (required); a run on the same folder resumes", 'o'},
          {"time-limit", "S", "search each cell for at most S seconds"},
          {"jobs", "J", "search J cells at once (default: the cores at hand)", 'j'},
          {"shard", "I/N", "take only part I of N of the cells (0 <= I < N)"},
          seed_option(),
          {"memory-limit", "SIZE",
           "leave a cell unknown if it needs more, as in 512M or 2G; a bare number is megabytes"},
          {"keep-proofs", "BYTES",
           "verify each larger certificate, then keep only its recipe, size and SHA-256; 64K works "
           "too"},
          json_option()};
}

api::Sweeping read_sweeping(const Arguments& arguments) {
  const auto size = [&](const std::string& option, char bare_unit) {
    const auto text = arguments.text(option);
    return text ? std::optional(api::parse_size(*text, "--" + option, bare_unit)) : std::nullopt;
  };
  return {.folder = arguments.text("out").value_or(""),
          .jobs = arguments.count("jobs").value_or(api::available_cores()),
          .memory_limit = size("memory-limit", 'M'),
          .keep_proofs = size("keep-proofs", 'B'),
          .estimate = arguments.number("estimate")};
}

api::Options read_cell_options(const Arguments& arguments) {
  api::Options options = interruptible(arguments);
  options.time_limit = arguments.number("time-limit");
  return options;
}

}  // namespace decksat::cli
