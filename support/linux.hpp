#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

// Every call that only Linux has. The rest of decksat keeps to C++ and POSIX.
namespace decksat {

// 0 if that is not known.
int cores_in_affinity_mask();

// The open files of this process. One of them served to list the others, and is closed again.
std::vector<int> open_descriptors();

// The program or shared library that this function is linked into. Empty if that is not known.
std::filesystem::path file_of_this_code();

// Has this process killed when the thread that started it ends.
void die_with_parent();
// Lets this process allocate only so many bytes more than it has now.
void limit_allocations(std::int64_t bytes);

// A lock belongs to an open file and its duplicates, and ends when the last of them is closed. It
// holds against other threads too, and over NFS.
enum class Lock { ours, taken, unsupported };
// Requires a file that is open for writing.
Lock lock_file(int descriptor);
bool is_locked(int descriptor);

}  // namespace decksat
