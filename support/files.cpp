#include "support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <boost/hash2/sha2.hpp>
#include <cerrno>
#include <format>
#include <random>
#include <system_error>
#include <utility>

#include "support/error.hpp"
#include "support/linux.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

constexpr std::string_view draft_extension = ".decksat-draft";

// Random, because processes on different machines may share the folder.
Path draft_beside(const Path& path) {
  std::random_device entropy;
  return path.parent_path() / std::format(".{:08x}{:08x}{}", entropy(), entropy(), draft_extension);
}

// The lock keeps remove_dead_drafts away. False if that was quicker.
bool hold_draft(std::FILE* draft) {
  struct stat status{};
  return lock_file(fileno(draft)) != Lock::taken &&
         (fstat(fileno(draft), &status) != 0 || status.st_nlink > 0);
}

}  // namespace

void FileCloser::operator()(std::FILE* file) const {
  if (file != stdin && file != stdout) std::fclose(file);
}

void throw_file_error(std::string_view action, const Path& path) {
  const std::string cause = std::generic_category().message(errno);
  throw Error(std::format("cannot {} {}: {}", action, quote(path.string()), cause));
}

File open_for_reading(const Path& path) {
  if (path == "-") return File(stdin);
  File file(std::fopen(path.c_str(), "rbe"));
  if (!file) throw_file_error("read", path);
  return file;
}

std::string read_file(const Path& path, std::size_t most_bytes) {
  const auto refuse = [&] {
    throw TooLarge(std::format("{} is larger than the limit of {}", quote(path.string()),
                               counted(most_bytes, "byte")));
  };
  const File file = open_for_reading(path);
  std::error_code unknown_size;
  if (std::filesystem::file_size(path, unknown_size) > most_bytes && !unknown_size) refuse();
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t got = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
    bytes.append(buffer.data(), got);
    if (bytes.size() > most_bytes) refuse();
  }
  if (std::ferror(file.get()) != 0) throw_file_error("read", path);
  return bytes;
}

Path scratch_folder() {
  const char* const setting = std::getenv("TMPDIR");
  return setting != nullptr && *setting != '\0' ? setting : P_tmpdir;
}

File open_scratch_file() {
  const Path folder = scratch_folder();
  std::string name = folder / "decksat-XXXXXX";
  const int descriptor = mkostemp(name.data(), O_CLOEXEC);
  if (descriptor < 0) throw_file_error("create a temporary file in", folder);
  unlink(name.c_str());
  return File(fdopen(descriptor, "w+b"));
}

void create_folders(const Path& path) {
  std::error_code failure;
  std::filesystem::create_directories(path, failure);
  errno = failure.value();
  if (failure) throw_file_error("create the folder", path);
}

AtomicFile::AtomicFile(Path path) : path_(std::move(path)) {
  std::error_code ignored;
  const auto status = std::filesystem::status(path_, ignored);
  if (path_ == "-") {
    file_.reset(stdout);
  } else if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
    file_.reset(std::fopen(path_.c_str(), "wbe"));
  } else {
    if (std::filesystem::exists(status) && std::filesystem::is_symlink(path_, ignored)) {
      path_ = std::filesystem::canonical(path_);
    }
    do {
      draft_ = draft_beside(path_);
      file_.reset(std::fopen(draft_.c_str(), "w+bxe"));
    } while (file_ && !hold_draft(stream()));
    if (file_ && std::filesystem::exists(status))
      std::filesystem::permissions(draft_, status.permissions(), ignored);
  }
  if (!file_) throw_file_error("write", path_);
}

AtomicFile::~AtomicFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (bytes.empty()) return;  // its data may be null, which fwrite forbids
  if (std::fwrite(bytes.data(), 1, bytes.size(), stream()) != bytes.size()) {
    throw_file_error("write", path_);
  }
}

void AtomicFile::commit() {
  if (std::fflush(stream()) != 0 || std::ferror(stream()) != 0) throw_file_error("write", path_);
  if (draft_.empty()) return;
  // Closing may report a failed write, so it comes first, but the lock must last.
  const File lock(fdopen(fcntl(fileno(stream()), F_DUPFD_CLOEXEC, 0), "rb"));
  if (std::fclose(file_.release()) != 0 || std::rename(draft_.c_str(), path_.c_str()) != 0) {
    throw_file_error("write", path_);
  }
  draft_.clear();
}

bool AtomicFile::is_leftover(const Path& path) {
  return path.extension() == draft_extension;
}

void write_file(const Path& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

std::string sha256(std::string_view bytes) {
  boost::hash2::sha2_256 hash;
  hash.update(bytes.data(), bytes.size());
  return to_string(hash.result());
}

}  // namespace decksat
