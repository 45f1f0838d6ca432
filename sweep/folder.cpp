#include "sweep/folder.hpp"

#include <algorithm>

#include "support/resumable/durability.hpp"

namespace decksat::sweep {

Path work_folder(const Path& folder, const Row& row) {
  return folder / "work" / certificate_name(row);
}

std::set<std::string> certificate_names(const Path& folder) {
  std::set<std::string> names;
  for (const Path& place : {folder / "proofs", folder / "work"}) {
    if (!std::filesystem::is_directory(place)) continue;
    for (const Path& name : names_in(place)) {
      const std::string text = name.string();
      names.insert(text.substr(0, std::min(text.find("-sat"), text.find("-cnf"))));
    }
  }
  return names;
}

void remove_leftovers(const Path& folder) {
  remove_dead_drafts(folder, true);
  std::error_code ignored;
  std::filesystem::remove(folder / "work", ignored);
}

}  // namespace decksat::sweep
