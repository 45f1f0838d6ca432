#include "support/resumable/durability.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "support/linux.hpp"

namespace decksat {

void write_durably(const Path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  sync_stream(file.stream(), path);
  file.commit();
}

void sync_stream(std::FILE* stream, const Path& path) {
  if (std::fflush(stream) != 0 || (fdatasync(fileno(stream)) != 0 && errno != EINVAL))
    throw_file_error("write", path);
}

void sync_path(const Path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw_file_error("read", path);
  // Some file systems cannot sync a folder.
  const bool failed = fsync(descriptor) != 0 && errno != EINVAL;
  const int cause = errno;
  close(descriptor);
  errno = cause;
  if (failed) throw_file_error("write", path);
}

void sync_tree(const Path& folder) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() || entry.is_directory()) sync_path(entry.path());
  }
  sync_path(folder);
}

void remove_dead_drafts(const Path& folder, bool even_without_locks) {
  std::error_code failure;
  std::filesystem::recursive_directory_iterator entry(folder, failure);
  for (; !failure && entry != end(entry); entry.increment(failure)) {
    if (!AtomicFile::is_leftover(entry->path())) continue;
    const File draft(std::fopen(entry->path().c_str(), "r+be"));
    if (!draft) continue;
    const Lock lock = lock_file(fileno(draft.get()));
    if (lock == Lock::ours || (lock == Lock::unsupported && even_without_locks)) {
      unlink(entry->path().c_str());
    }
  }
}

}  // namespace decksat
