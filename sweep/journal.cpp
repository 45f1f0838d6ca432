#include "sweep/journal.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <format>

#include "support/durability.hpp"
#include "support/error.hpp"
#include "support/linux.hpp"
#include "support/text.hpp"
#include "verifier/sweep/stored.hpp"

namespace decksat::sweep {

bool journal_is_in_use(const Path& path) {
  return is_locked(fileno(open_for_reading(path).get()));
}

Journal::Journal(Path path) : path_(std::move(path)) {
  try {
    open_locked();
    mend_last_line();
    sync_path(path_.parent_path());
  } catch (...) {
    close();
    throw;
  }
}

Journal::~Journal() {
  close();
}

void Journal::open_locked() {
  // A run that ends swaps the file, and a lock on the old one would guard nothing.
  for (struct stat opened{}, named{};; close()) {
    descriptor_ = open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor_ < 0) throw_file_error("write", path_);
    const Lock lock = lock_file(descriptor_);
    has_lock_ = lock == Lock::ours;
    if (lock == Lock::taken) {
      throw Error(std::format("another sweep is already running on this shard of {}",
                              quote(path_.parent_path().string())));
    }
    if (fstat(descriptor_, &opened) != 0) throw_file_error("read", path_);
    if (stat(path_.c_str(), &named) == 0 && named.st_ino == opened.st_ino) return;
  }
}

void Journal::mend_last_line() {
  const std::string text = read_file(path_, most_journal_bytes);
  const std::size_t whole = text.rfind('\n') + 1;  // 0 without any
  if (whole == text.size()) return;
  if (!is_torn(std::string_view(text).substr(whole))) {
    append("\n");
  } else if (ftruncate(descriptor_, static_cast<off_t>(whole)) != 0) {
    throw_file_error("write", path_);
  }
}

void Journal::append(std::string_view lines) {
  while (!lines.empty()) {
    const ssize_t written = write(descriptor_, lines.data(), lines.size());
    if (written < 0 && errno != EINTR) throw_file_error("write", path_);
    if (written > 0) lines.remove_prefix(written);
  }
  if (fdatasync(descriptor_) != 0 && errno != EINVAL) throw_file_error("write", path_);
}

void Journal::close_as(std::string_view lines) {
  try {
    AtomicFile tidy(path_);
    tidy.write(lines);
    if (std::fflush(tidy.stream()) == 0 && fdatasync(fileno(tidy.stream())) == 0) tidy.commit();
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the old file says the same
  }
  close();
}

void Journal::close() {
  if (descriptor_ >= 0) ::close(descriptor_);
  descriptor_ = -1;
}

}  // namespace decksat::sweep
