#pragma once

#include <cstdio>
#include <functional>
#include <vector>

#include "decoder/format1/prefix_tree.hpp"
#include "support/stop.hpp"

namespace decksat::format1 {

// A cube that a split leaves to an LRAT proof.
struct ProofDuty {
  // Its number within the file.
  int number = 0;
  Prefix cards;
  // The cards that its formula forbids as additions.
  std::vector<Card> addable;
};

struct SplitTotals {
  std::int64_t cubes = 0;
  std::int64_t proofs = 0;
  // Branches that leave no child, and so refute their cubes without a SAT solver.
  std::int64_t dead_ends = 0;

  void operator+=(const SplitTotals& other) {
    cubes += other.cubes;
    proofs += other.proofs;
    dead_ends += other.dead_ends;
  }
};

struct CheckedSplit {
  SplitTotals totals;
  // Left to files of their own. Only the split of a frame's root may leave any.
  std::vector<Cubes> slices;
};

using ProofCheck = std::function<void(const ProofDuty&)>;

// Checks that every deck of the frame that contains one of `cubes` contains, up to isomorphism, a
// cube that it passes to `check_proof` or one that it returns. Otherwise throws Rejected, or
// Stopped.
CheckedSplit check_split(const Frame& frame, Cubes cubes, bool is_root, std::FILE* file,
                         const ProofCheck& check_proof, const Stop& stop);

// Reads the file of a cell that is refuted by one formula.
ProofDuty read_whole_cell_split(Cell cell, std::FILE* file);

}  // namespace decksat::format1
