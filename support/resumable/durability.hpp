#pragma once

#include "support/files.hpp"

// What makes results survive a kill or a loss of power.
namespace decksat {

// As write_file, but the bytes are on the disk before they get the name. So even after a loss of
// power the file is whole: either as it was, or as it is meant to be.
void write_durably(const Path& path, std::string_view bytes);

// Waits until all that was written to the stream is on the disk. `path` names it in an error.
void sync_stream(std::FILE* stream, const Path& path);
// Waits until a file's bytes, or a folder's list of names, are on the disk.
void sync_path(const Path& path);
// The same for a folder and all that it holds.
void sync_tree(const Path& folder);

// Removes the drafts that the AtomicFiles of killed runs left under the folder. A lock tells those
// of live runs apart; where the file system has none, drafts go only if `even_without_locks`.
void remove_dead_drafts(const Path& folder, bool even_without_locks);

}  // namespace decksat
