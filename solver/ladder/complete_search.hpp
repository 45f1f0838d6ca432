#pragma once

#include <memory>
#include <optional>
#include <string>

#include "solver/counting/survey.hpp"
#include "solver/finding/found.hpp"
#include "solver/meter.hpp"
#include "solver/proofs.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/resumable/shard.hpp"

// All that the ladder knows of the searches that can refute a cell.
namespace decksat {

// What the searches of all the cells of a question share.
struct SearchTask {
  const Question& question;
  counting::Rules rules = counting::Rules::further;
  Proofs* proofs = nullptr;
  // The cases of an unfinished certificate of format 1, which only its own search can go on with.
  std::optional<Path> format_1_cases;
  std::uint64_t seed = 0;
  Shard shard;
};

struct SearchResult {
  enum class Kind { unfinished, refuted, found, too_large };

  // `refuted` only once the checker has accepted every proof.
  Kind kind = Kind::unfinished;
  // With `found`: a checked deck.
  std::optional<Found> found;
  // With `too_large`: the limit that the cell is past, as in "128 symbols".
  std::string limit;
};

// Of the parts that the checker has accepted.
struct SearchTotals {
  std::int64_t cubes = 0;
  std::int64_t proofs = 0;

  void operator+=(const SearchTotals& other) {
    cubes += other.cubes;
    proofs += other.proofs;
  }
};

// The complete search of one cell. Both steps block, tell the meter of their work from any of up to
// `threads` threads, and throw Stopped when the stop fires. Meanwhile another thread may call the
// const members.
class CompleteSearch {
 public:
  virtual ~CompleteSearch() = default;

  // Called first, and for all cells of a batch before `run` is for any. A search that does its
  // cheap cases here meets rare decks early.
  virtual SearchResult run_cheap_part(const Meter& /*meter*/, const Stop& /*stop*/,
                                      int /*threads*/) {
    return {};
  }
  // Called if that was `unfinished`. Here `unfinished` means that only other shards' parts are
  // left.
  virtual SearchResult run(const Meter& meter, const Stop& stop, int threads) = 0;

  // The share of the cases that is finished.
  virtual double progress() const = 0;
  // An estimate; nothing until there is one.
  virtual std::optional<double> ticks_left() const = 0;
  virtual SearchTotals totals() const = 0;
};

// Does no work yet. Both arguments must outlive the search.
std::unique_ptr<CompleteSearch> complete_search_of(const SearchTask& task,
                                                   const counting::OpenCell& open);

}  // namespace decksat
