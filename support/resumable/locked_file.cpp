#include "support/resumable/locked_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <format>

#include "support/error.hpp"
#include "support/linux.hpp"
#include "support/resumable/durability.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

Path lock_file_of(Path path) {
  return path += ".lock";
}

void create_lock_file(const Path& path, std::string_view if_taken) {
  if (File(std::fopen(path.c_str(), "wxe"))) return;
  if (errno != EEXIST) throw_file_error("write", path);
  throw Error(std::format("{}. This file system has no locks, so if that run was killed, delete {}",
                          if_taken, quote(path.string())));
}

// A run that ends may replace or remove its file, and a lock on the old one would guard nothing.
bool still_has_name(std::FILE* file, const Path& path) {
  struct stat opened{};
  struct stat named{};
  if (fstat(fileno(file), &opened) != 0) throw_file_error("read", path);
  return stat(path.c_str(), &named) == 0 && named.st_ino == opened.st_ino;
}

}  // namespace

LockedFile::LockedFile(Path path, std::string_view if_taken) : path_(std::move(path)) {
  do {
    file_.reset();
    file_.reset(std::fopen(path_.c_str(), "a+e"));
    if (!file_) throw_file_error("write", path_);
    const Lock lock = lock_file(fileno(file_.get()));
    if (lock == Lock::taken) throw Error(std::string(if_taken));
    if (lock == Lock::unsupported && lock_file_.empty()) {
      create_lock_file(lock_file_of(path_), if_taken);
      lock_file_ = lock_file_of(path_);
    }
  } while (!still_has_name(file_.get(), path_));
}

LockedFile::~LockedFile() {
  file_.reset();
  if (!lock_file_.empty()) unlink(lock_file_.c_str());
}

bool LockedFile::is_taken(const Path& path) {
  return is_locked(fileno(open_for_reading(path).get())) ||
         std::filesystem::exists(lock_file_of(path));
}

void LockedFile::append(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
    throw_file_error("write", path_);
}

void LockedFile::sync() {
  sync_stream(file_.get(), path_);
}

void LockedFile::truncate(std::int64_t bytes) {
  if (ftruncate(fileno(file_.get()), bytes) != 0) throw_file_error("write", path_);
}

}  // namespace decksat
