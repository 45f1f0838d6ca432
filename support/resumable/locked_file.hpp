#pragma once

#include <cstdint>
#include <string_view>

#include "support/files.hpp"

namespace decksat {

// A file that grows at its end, and that no other run can open in this way while this one has it.
//
// The lock ends with the process, however that ends. Where the file system has no locks, the file
// NAME.lock stands for one. A killed run leaves that behind, and the user has to delete it.
class LockedFile {
 public:
  // Creates the file if need be. If another run has it, the Error begins with `if_taken`.
  LockedFile(Path path, std::string_view if_taken);
  ~LockedFile();
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;

  // Whether some run has this file, which must exist.
  static bool is_taken(const Path& path);

  const Path& path() const { return path_; }
  void append(std::string_view bytes);
  // Waits until all that was appended is on the disk.
  void sync();
  // Keeps only so many bytes. Requires that nothing was appended since the last sync.
  void truncate(std::int64_t bytes);

 private:
  Path path_;
  File file_;
  // Empty unless it stands for the lock.
  Path lock_file_;
};

}  // namespace decksat
