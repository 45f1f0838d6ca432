#pragma once

#include <set>
#include <string>

#include "verifier/sweep/stored.hpp"

// What only a run needs of a sweep's folder. No two shards write different bytes under one name, so
// copying their folders together merges them.
namespace decksat::sweep {

// Where the row's finished cases wait until its certificate is whole.
Path work_folder(const Path& folder, const Row& row);
// The cells that have a folder there or under proofs/, as certificate_name gives them without a
// method.
std::set<std::string> certificate_names(const Path& folder);
// Removes the drafts of killed runs, and an empty work/. Requires that no other run uses the
// folder.
void remove_leftovers(const Path& folder);

}  // namespace decksat::sweep
