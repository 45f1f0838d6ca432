#pragma once

#include <map>

#include "solver/census/stored/progress.hpp"
#include "solver/effort.hpp"

namespace decksat::census {

// The cells that all shards have finished under one split, each with that split. Any other cell is
// done, or done again, under the current one. Finished entries are never removed, so shards that
// run at the same time make the same choice.
class ChosenSplits {
 public:
  void choose(Cell cell, const std::string& split) { splits_[cell] = split; }
  // Whether the entry counts. The others are kept, as they may count once more shards are copied
  // in.
  bool uses(const Entry& entry) const;

 private:
  std::map<Cell, std::string> splits_;
  std::string current_ = current_split();
};

// Checks what the effort's shard, or else every shard, has stored, and changes nothing. Throws
// Error, which names the file, if a part is foreign or damaged. May throw Stopped.
ChosenSplits inspect_folder(const Folder& folder, const Effort& effort);

}  // namespace decksat::census
