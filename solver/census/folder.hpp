#pragma once

#include <functional>

#include "instances/question.hpp"
#include "solver/census/counts.hpp"
#include "support/files.hpp"
#include "support/stop.hpp"

// A census on disk, to be resumed or shared out. docs/solving.md has the format.
namespace decksat::census {

struct Folder {
  Path path;
  Question question;
  Range group_order;
  int shards = 1;
  bool keeps_decks = false;
};

// Makes the folder, or returns the one that is there if it can serve: it may have more shards than
// one, and decks that are not wanted. Throws Error if it cannot.
Folder claim_folder(Folder wanted);

// One shard's files, which no other run can write while this lives. Any failure is an Error.
class ShardFiles {
 public:
  ShardFiles(const Folder& folder, int shard);

  const Counts& counts() const { return counts_; }
  bool keeps_decks() const { return folder_.keeps_decks; }
  bool complete() const { return complete_; }
  // Visits the stored decks, each checked again.
  void replay(const std::function<void(const DeckClass&)>& visit, const Stop& stop) const;

  void add(const DeckClass& found);
  // Marks a place to resume from: the count has all the decks added so far.
  void reach(Cell cell, const CellCount& count);
  // Stores the last such place, as `reach` does every few seconds.
  void save();
  void finish();

 private:
  void read_progress();
  void lock();

  const Folder& folder_;
  Path progress_path_;
  // Without decks it is empty, and only holds the lock.
  Path decks_path_;
  File decks_;
  Counts counts_;
  bool complete_ = false;
  std::int64_t counted_bytes_ = 0;
  std::int64_t written_bytes_ = 0;
  Stopwatch since_saving_;
};

}  // namespace decksat::census
