#include "cli/sweep_options.hpp"

#include <cctype>
#include <format>

#include "cli/common_options.hpp"
#include "cli/terminal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::cli {
namespace {

constexpr int most_sweep_jobs = 1000;

// Reads "500", "64K", "512M" or "2GB", in powers of 1,024. A bare number is in `bare_unit`.
std::optional<std::int64_t> read_size(const Arguments& arguments, const std::string& option,
                                      char bare_unit) {
  const auto text = arguments.text(option);
  if (!text) return std::nullopt;
  const std::size_t digits = std::min(text->find_first_not_of("0123456789"), text->size());
  std::string unit = text->substr(digits);
  for (char& letter : unit)
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  if (unit.empty()) unit = bare_unit;
  const std::size_t power = std::string_view("BKMGT").find(unit.front());
  const std::string_view rest = std::string_view(unit).substr(1);
  const bool ends_well = rest.empty() || (power > 0 && (rest == "B" || rest == "IB"));
  if (digits == 0 || power == std::string_view::npos || !ends_well) {
    throw Error(
        std::format("--{}: {} is not a size such as 64K, 512M or 2G", option, quote(*text)));
  }
  const std::int64_t number = parse_count(text->substr(0, digits), "--" + option);
  if (number > (std::int64_t{1} << (60 - (10 * power)))) {
    throw Error(std::format("--{}: {} is too large", option, quote(*text)));
  }
  return number << (10 * power);
}

void show_sweep_progress(const sweep::Tally& tally, const std::string& activity) {
  constexpr std::int64_t width = 12;
  const std::int64_t done =
      width * (tally.cells() - tally.open()) / std::max<std::int64_t>(tally.cells(), 1);
  show_progress(std::format("[{}{}] {} exists, {} impossible, {} unknown; {}",
                            std::string(done, '#'), std::string(width - done, '-'),
                            tally[sweep::Status::exists], tally.impossible(), tally.open(),
                            activity));
}

}  // namespace

Options sweep_options() {
  return {
      {"out", "DIR", "the sweep's folder (required); a run on the same folder resumes", 'o'},
      {"time-limit", "S", "search each cell for at most S seconds (default: until it is settled)"},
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

sweep::Settings read_sweep_settings(const Arguments& arguments) {
  sweep::Settings settings{
      .folder = arguments.required_text("out"),
      .method = read_method(arguments),
      .seed = read_seed(arguments),
      .shard = read_shard(arguments),
      .jobs = static_cast<int>(
          arguments.count("jobs", {1, most_sweep_jobs}).value_or(available_cores())),
      .time_limit = arguments.number("time-limit"),
      .memory_limit = read_size(arguments, "memory-limit", 'M'),
      .keep_proofs = read_size(arguments, "keep-proofs", 'B'),
      .estimate = arguments.number("estimate"),
      .progress = show_sweep_progress,
      .remark = remark};
  if (settings.memory_limit == 0) throw Error("--memory-limit must be more than 0");
  if (settings.folder == "-") throw Error("--out needs a folder, not standard output");
  return settings;
}

Exit sweep_and_print(const sweep::Table& table, const sweep::Settings& settings,
                     const Arguments& arguments) {
  sweep::Settings watched = settings;
  watched.stop = interruption();
  const Stopwatch clock;
  const sweep::Tally tally = sweep::run_sweep(table, watched);
  if (watched.stop.fired()) remark("interrupted; run the same command again to go on");
  if (arguments.has("json")) {
    json::object summary = to_json(tally);
    summary["seconds"] = clock.seconds();
    print_json(summary);
  } else {
    print(to_string(tally) + "\n");
  }
  return tally.open() == 0 && !watched.stop.fired() ? Exit::yes : Exit::unknown;
}

}  // namespace decksat::cli
