#pragma once

#include <optional>

#include "decoder/format1/stored_cases.hpp"
#include "solver/finding/found.hpp"
#include "solver/format1/growth.hpp"
#include "solver/sat/sat_solver.hpp"

namespace decksat::format1 {

// What all the splits of one search share.
struct SplitContext {
  const Question& question;
  // Without a certificate, files are checked and thrown away.
  std::optional<StoredCases> stored;
  SatSettings settings;
  // Given a checked deck, upon which the split stops.
  std::function<void(Found)> take_deck;
};

// Makes and checks the split files of one frame. A stored file that passes the check is reused.
// May throw Stopped.
class Splitter {
 public:
  Splitter(const SplitContext& context, const Frame& frame, Meter meter, const Stop& stop);

  // If `ends_in_sat`, CaDiCaL refutes the last cubes.
  CheckedSplit split_root(const Stem& stem, bool ends_in_sat);
  CheckedSplit split_slice(const Stem& stem, const Cubes& cubes);

  std::optional<CheckedSplit> reuse(const Stem& stem, const Cubes& cubes, bool is_root) const;

 private:
  void refute_again(const Stem& stem, const ProofDuty& duty) const;
  void open(const Stem& stem);
  CheckedSplit close(const Cubes& cubes, bool is_root);
  void grow(Growth& growth, std::int64_t width, bool ends_in_sat);
  void exhaust(Cubes cubes);
  [[noreturn]] void stop_with(Found found) const;
  bool conquer(const Cube& cube, bool whatever_it_takes);

  const SplitContext& context_;
  const Frame& frame_;
  Meter meter_;
  const Stop& stop_;
  TypeFilter filter_;
  Stem stem_;
  std::optional<SplitWriter> writer_;
};

}  // namespace decksat::format1
