#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"
#include "support/json.hpp"

// Work that can be stopped, resumed and shared among machines keeps its results in a folder:
// certificates, sweeps and censuses all do. There is no database and no server, because clusters
// share folders over NFS, where a database's locking is unsafe. Instead, a header says whose the
// folder is, every file either appears whole or only grows, and each shard works out from the
// question alone which jobs are its own. The parts are:
//
//   folder.*       the header, with the format, its version and the question
//   shard.*        which jobs belong to shard I/N
//   locked_file.*  a file that grows, and that only one run may write
//   durability.*   what must survive a kill or a loss of power
//   checksum.*     hashes of files, folders and JSON objects
namespace decksat {

// What all folders of one kind have in common.
struct FolderFormat {
  // For messages: "sweep".
  std::string_view noun;
  // The header's "format", and the greatest "version" that this release reads.
  std::string_view name;
  int newest_version = 1;
  // The files that may hold the header. A new folder gets the first.
  std::vector<std::string_view> header_files;
  // The keys of the header that tell one question from another.
  std::vector<std::string_view> question_keys;
};

inline constexpr std::size_t most_header_bytes = 256'000'000;

// What a folder holds, sorted, without the drafts of files.
std::vector<Path> names_in(const Path& folder);

// Throws Error, which names the file, if it is unreadable, of another format or of a newer version.
json::object read_header(const Path& file, const FolderFormat& format);

// Gives a new or empty folder this header, and returns the header that the folder then has.
// Throws Error, and changes nothing, if the folder holds other files or was made for another
// question. `question_of` puts the question of a stored header into words for that message.
json::object claim_folder(const Path& folder, const FolderFormat& format,
                          const json::object& header,
                          const std::function<std::string(const json::object&)>& question_of);

// Throws Error: "'<folder>' <reason>; name a new or empty folder".
[[noreturn]] void refuse_folder(const Path& folder, std::string_view reason);

}  // namespace decksat
