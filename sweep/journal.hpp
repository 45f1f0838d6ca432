#pragma once

#include <string_view>

#include "support/files.hpp"

// A shard's results: one JSON line for each, only ever added at the end. A line counts once it is
// whole, so a crash can cost no more than the line that was being written.
namespace decksat::sweep {

// Whether some process has the file open as a Journal.
bool journal_is_in_use(const Path& path);

// The one writer of a journal. Its lock ends with the process, however that ends.
class Journal {
 public:
  // Creates the file or mends its last line. Throws Error if another process is writing it.
  explicit Journal(Path path);
  ~Journal();
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;

  // False where the file system has no locks, so that nothing keeps a second writer out.
  bool has_lock() const { return has_lock_; }
  // The lines are on the disk when this returns.
  void append(std::string_view lines);
  // Swaps the whole file for `lines` in one step, and closes it. Without room it stays as it is.
  void close_as(std::string_view lines);
  // For a child process, which would otherwise share the lock.
  void close();

 private:
  void open_locked();
  void mend_last_line();

  Path path_;
  int descriptor_ = -1;
  bool has_lock_ = false;
};

}  // namespace decksat::sweep
