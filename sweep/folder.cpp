#include "sweep/folder.hpp"

#include <algorithm>
#include <format>

#include "support/durability.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::sweep {

void claim_folder(const Path& folder, const TableRules& table) {
  create_folders(folder);
  // Listed first: a shard that starts at the same time writes the header before all else.
  const std::vector<Path> names = names_in(folder);
  if (!is_sweep_folder(folder)) {
    if (!names.empty()) {
      throw Error(
          std::format("{} holds {} and is not the folder of a sweep; name a new or empty "
                      "folder",
                      quote(folder.string()), quote(names.front().string())));
    }
    json::object header{{"format", sweep_format}, {"version", table.version()}};
    for (const auto& entry : table.claim()) header.insert(entry);
    write_file(folder / sweep_header_name, json::serialize(header) + "\n");
    sync_path(folder / sweep_header_name);
  }
  const auto stored = read_rules(folder);
  if (stored->claim() != table.claim()) {
    throw Error(std::format("{} was made for another question ({}); name a new or empty folder",
                            quote(folder.string()), stored->sweep_command()));
  }
}

Path work_folder(const Path& folder, const Row& row) {
  return folder / "work" / certificate_name(row);
}

std::set<std::string> certificate_names(const Path& folder) {
  std::set<std::string> names;
  for (const Path& place : {folder / "proofs", folder / "work"}) {
    if (!std::filesystem::is_directory(place)) continue;
    for (const Path& name : names_in(place)) {
      names.insert(name.string().substr(0, name.string().find("-sat")));
    }
  }
  return names;
}

void remove_leftovers(const Path& folder) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (AtomicFile::is_leftover(entry.path())) std::filesystem::remove(entry.path(), ignored);
  }
  std::filesystem::remove(folder / "work", ignored);
}

}  // namespace decksat::sweep
