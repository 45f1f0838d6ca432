#include "support/linux.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>

#include "support/error.hpp"

namespace decksat {

int cores_in_affinity_mask() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 0;
}

std::vector<int> open_descriptors() {
  std::vector<int> descriptors;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd", ignored)) {
    descriptors.push_back(std::stoi(entry.path().filename()));
  }
  return descriptors;
}

std::filesystem::path file_of_this_code() {
  const auto here = reinterpret_cast<std::uintptr_t>(&file_of_this_code);
  std::ifstream maps("/proc/self/maps");
  // Each line is "START-END PERMISSIONS OFFSET DEVICE INODE PATH".
  std::uintptr_t start = 0;
  std::uintptr_t end = 0;
  char dash = 0;
  for (std::string rest; maps >> std::hex >> start >> dash >> end && std::getline(maps, rest);) {
    if (start <= here && here < end && rest.find('/') != std::string::npos)
      return rest.substr(rest.find('/'));
  }
  return {};
}

void die_with_parent() {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void limit_allocations(std::int64_t bytes) {
  std::ifstream statistics("/proc/self/statm");
  std::int64_t data_pages = 0;
  for (int field = 0; field < 6; ++field) statistics >> data_pages;
  rlimit limit{};
  getrlimit(RLIMIT_DATA, &limit);
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, (data_pages * sysconf(_SC_PAGESIZE)) + bytes);
  if (setrlimit(RLIMIT_DATA, &limit) != 0) throw Error("cannot set the memory limit");
}

Lock lock_file(int descriptor) {
  struct flock whole{.l_type = F_WRLCK, .l_whence = SEEK_SET};
  if (fcntl(descriptor, F_OFD_SETLK, &whole) == 0) return Lock::ours;
  // Lustre without locks gives ENOSYS, and NFS without them ENOLCK.
  return errno == EAGAIN || errno == EACCES ? Lock::taken : Lock::unsupported;
}

bool is_locked(int descriptor) {
  struct flock whole{.l_type = F_WRLCK, .l_whence = SEEK_SET};
  return fcntl(descriptor, F_OFD_GETLK, &whole) == 0 && whole.l_type != F_UNLCK;
}

}  // namespace decksat
