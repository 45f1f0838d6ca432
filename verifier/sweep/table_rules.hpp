#pragma once

#include <string>
#include <vector>

#include "decoder/verification.hpp"
#include "verifier/sweep/row.hpp"

namespace decksat::sweep {

// A table with more cells is refused.
inline constexpr std::int64_t most_cells = 1'000'000;

struct CheckedLine {
  // Some of what the line says rests on a proof that only a certificate can hold.
  bool needs_proof = false;
  bool uses_bruck_ryser = false;
};

// All that the check of a sweep knows of a game: which cells a table has, and what their lines must
// show. Several threads may call it at once.
class TableRules {
 public:
  virtual ~TableRules() = default;

  // Of the sweep's format. No certificate in it may be of an older one.
  virtual int version() const = 0;
  // "game" and "question", as sweep.json has them.
  virtual json::object claim() const = 0;
  // The command that makes the table, without --out: "decksat sweep -n 7".
  virtual std::string sweep_command() const = 0;
  // Always in the same order, as shards go by position. Throws TooLarge past `most_cells`.
  virtual std::vector<Parameters> cells() const = 0;
  // The keys that a line may have as `details`.
  virtual std::vector<std::string_view> detail_keys() const = 0;

  // Corrects a line that was read: those from before the evidence `search` say `lrat` for it.
  virtual void upgrade(Row& /*row*/) const {}

  // Throws Rejected unless what the line itself carries, such as a deck or a count, is right.
  virtual CheckedLine check_line(const Row& row, const Stop& stop) const = 0;
  // Throws Rejected unless a certificate, which has passed, is about this cell and says what the
  // row says.
  virtual void check_certificate(const Row& row, const Verification& certificate) const = 0;
};

}  // namespace decksat::sweep
