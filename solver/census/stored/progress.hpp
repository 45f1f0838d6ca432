#pragma once

#include <functional>
#include <vector>

#include "solver/census/counts.hpp"
#include "solver/census/stored/folder.hpp"
#include "support/resumable/checksum.hpp"
#include "support/stop.hpp"

namespace decksat::census {

// The name of the way in which this program splits a cell among shards and parts.
std::string current_split();

// What a shard has found in one cell under one split.
struct Entry {
  Cell cell;
  std::string split;
  CellCount count;

  // Such a count was stored without a checksum. It keeps this mark when it is given one.
  bool is_from_version_1() const;
};

struct Progress {
  int shard = 0;
  // Every cell of the question has a finished entry.
  bool complete = false;
  // Only the last can be unfinished.
  std::vector<Entry> entries;
  // The shard's file of decks starts with so many bytes, which hold a line for each class of the
  // entries, in their order. Later bytes were written after the last save.
  std::int64_t bytes = 0;
  // Of those bytes. Version 1 has none.
  std::optional<std::string> decks_checksum = Checksum().digits();

  bool has_counts_from_version_1() const;
};

// Empty if the shard has stored nothing. Throws Error, which names the file, if that is damaged or
// is not this shard's of this census.
Progress read_progress(const Folder& folder, int shard);
void write_progress(const Folder& folder, const Progress& progress);

// Returns the checksum of the shard's decks. Throws Error unless they are as the progress says.
Checksum check_decks(const Folder& folder, const Progress& progress, const Stop& stop);

// Visits the lines of the entries, without their ends. If `visit` throws Rejected, that becomes an
// Error which names the file and the line.
void for_each_deck_line(const Folder& folder, const Progress& progress,
                        const std::function<void(const Entry&, std::string_view)>& visit);

// The class of such a line. Throws Rejected unless its deck answers the question in this cell.
DeckClass class_in_line(const Folder& folder, Cell cell, std::string_view line, const Stop& stop);

// Throws Error: the file cannot be used, why, and what the user can do.
[[noreturn]] void refuse_part(const Folder& folder, int shard, const Path& file,
                              std::string_view reason);

}  // namespace decksat::census
