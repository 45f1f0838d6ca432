#pragma once

#include "decksat/solve.hpp"

// Where the program decksat-worker is, if it is not beside yours. The CMake target sets the macro.
#ifdef DECKSAT_WORKER
extern "C" [[gnu::weak]] const char* const decksat_worker_path = DECKSAT_WORKER;
#endif

// Tables of results, kept in a folder. Cells are searched in processes of decksat-worker, which
// have ended by the time that the call returns. Options::time_limit is for each cell.
namespace decksat::api {

struct Sweeping {
  // A run on the same folder resumes.
  std::filesystem::path folder{};
  // Cells searched at once.
  std::int64_t jobs = 1;
  // Bytes that the search of one cell may allocate.
  std::optional<std::int64_t> memory_limit{};
  // A certificate of more bytes is verified, and then only its recipe and hash are kept.
  std::optional<std::int64_t> keep_proofs{};
  // For decks only: seconds for sampling the cost of each cell that stays unknown, and known decks
  // to start from, as files, folders of them, or sweeps.
  std::optional<double> estimate{};
  std::vector<std::filesystem::path> decks{};
};
// Reads "500", "64K", "512M" or "2GB", in powers of 1,024. A bare number is in `bare_unit`, such
// as 'B'. `flag` names the value in an error.
std::int64_t parse_size(std::string_view text, std::string_view flag, char bare_unit);

// How many cells have each answer.
struct Tally {
  std::int64_t exists = 0;
  std::int64_t impossible = 0;
  std::int64_t unknown = 0;
  Output output{};
};

// Answers the question for every cell in its ranges, which need an upper bound.
Tally sweep(const Question& question, const Sweeping& sweeping, const Options& options = {});
// The largest layout with no set, for each game with so many options and features.
Tally set_sweep(Range game_options, Range features, const Sweeping& sweeping,
                const Options& options = {});

// The sweep in `folder`, in one of report_formats().
std::string report(const std::filesystem::path& folder, std::string_view format = "text",
                   Range orders = {}, const Options& options = {});
std::vector<std::string> report_formats();
// The one of those that a file name's ending suggests; else "text".
std::string report_format_for(const std::filesystem::path& file);

}  // namespace decksat::api
