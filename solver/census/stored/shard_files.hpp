#pragma once

#include <functional>
#include <optional>

#include "solver/census/stored/inspection.hpp"
#include "support/resumable/locked_file.hpp"

namespace decksat::census {

// One shard's files. If the shard has work left, no other run can write them while this lives. If
// it has none they are only read, so the folder need not be writable. Any failure is an Error.
class ShardFiles {
 public:
  ShardFiles(const Folder& folder, int shard, const ChosenSplits& chosen, const Effort& effort);

  // The counts that a run goes on from. An unfinished one is of the current split.
  Counts counts() const;
  bool keeps_decks() const { return folder_.keeps_decks; }
  bool complete() const { return !file_; }
  // Visits the decks of those counts, each checked again.
  void replay(const std::function<void(const DeckClass&)>& visit, const Stop& stop) const;

  void add(const DeckClass& found);
  // Marks a place to resume from: the count has all the decks added so far.
  void reach(Cell cell, const CellCount& count);
  // Stores the last such place, as `reach` does every few seconds.
  void save();
  void finish();

 private:
  // Those that have an entry, but none that counts.
  std::vector<Cell> cells_to_do_again() const;
  void drop_unfinished_entry();

  const Folder& folder_;
  const ChosenSplits& chosen_;
  // As of the last `reach`.
  Progress progress_;
  Checksum reached_checksum_;
  // The decks. Without decks it is empty, and only holds the lock.
  std::optional<LockedFile> file_;
  std::int64_t written_bytes_ = 0;
  Checksum written_checksum_;
  Stopwatch since_saving_;
};

}  // namespace decksat::census
