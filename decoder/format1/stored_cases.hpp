#pragma once

#include <optional>

#include "decoder/format1/split_checker.hpp"
#include "decoder/format1/split_format.hpp"
#include "encoder/deck/formula.hpp"

namespace decksat::format1 {

// The files under a certificate's cases/. Each check rebuilds its formulas from the question, and
// throws Rejected, which names the file, or Stopped.
struct StoredCases {
  const Question& question;
  Path folder;
  // Where to leave a copy of each rebuilt formula.
  std::optional<Path> cnf_folder;

  Path split_path(const Stem& stem) const { return folder / (stem + ".split"); }
  Path proof_path(const Stem& stem, int proof) const {
    return folder / (proof_stem(stem, proof) + ".lrat");
  }

  CheckedSplit check(const Frame& frame, const Stem& stem, Cubes cubes, bool is_root,
                     const Stop& stop) const;
  void check_whole_cell(Cell cell, const Stop& stop) const;
};

}  // namespace decksat::format1
