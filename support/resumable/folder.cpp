#include "support/resumable/folder.hpp"

#include <algorithm>
#include <format>
#include <optional>

#include "support/error.hpp"
#include "support/resumable/durability.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

// Nothing if the file is not there. A run that shares the folder may remove it at any moment.
std::optional<json::object> header_if_present(const Path& file, const FolderFormat& format) try {
  return read_header(file, format);
} catch (const Error&) {
  if (std::filesystem::exists(file)) throw;
  return std::nullopt;
}

bool ask_the_same(const json::object& one, const json::object& other, const FolderFormat& format) {
  return std::ranges::all_of(format.question_keys, [&](std::string_view key) {
    if (!one.contains(key) || !other.contains(key)) return one.contains(key) == other.contains(key);
    return one.at(key) == other.at(key);
  });
}

}  // namespace

std::vector<Path> names_in(const Path& folder) {
  std::error_code failure;
  std::vector<Path> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
    if (!AtomicFile::is_leftover(entry.path())) names.push_back(entry.path().filename());
  }
  errno = failure.value();
  if (failure) throw_file_error("read the folder", folder);
  std::ranges::sort(names);
  return names;
}

json::object read_header(const Path& file, const FolderFormat& format) {
  json::object header = parse_json_object(read_file(file, most_header_bytes), quote(file.string()));
  try {
    read_format_version(header, format.name, format.newest_version);
  } catch (const Error& fault) {
    throw Error(std::format("{}: {}", quote(file.string()), fault.what()));
  }
  return header;
}

json::object claim_folder(const Path& folder, const FolderFormat& format,
                          const json::object& header,
                          const std::function<std::string(const json::object&)>& question_of) {
  create_folders(folder);
  // Listed first: a shard that starts at the same time writes the header before all else.
  const std::vector<Path> names = names_in(folder);
  std::optional<json::object> first;
  for (const std::string_view file : format.header_files) {
    std::optional<json::object> stored = header_if_present(folder / file, format);
    if (stored && !ask_the_same(*stored, header, format))
      refuse_folder(folder,
                    std::format("was made for another question ({})", question_of(*stored)));
    if (!first) first = std::move(stored);
  }
  if (first) return std::move(*first);
  for (const Path& name : names) {
    if (std::ranges::count(format.header_files, name.string()) == 0) {
      refuse_folder(folder, std::format("holds {} and is not the folder of a {}",
                                        quote(name.string()), format.noun));
    }
  }
  write_durably(folder / format.header_files.front(), json::serialize(header) + "\n");
  return header;
}

void refuse_folder(const Path& folder, std::string_view reason) {
  throw Error(std::format("{} {}; name a new or empty folder", quote(folder.string()), reason));
}

}  // namespace decksat
