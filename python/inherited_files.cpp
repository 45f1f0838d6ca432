// A forked child inherits the files that a call in another thread has open. It would keep their
// locks, and at its exit write their buffers a second time, into the parent's proof or census. So
// the linker's --wrap lets the module list its open files, and a child gives them all up.
#include "python/inherited_files.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <cstdio>
#include <mutex>
#include <set>

#include "support/fork_delay.hpp"

namespace decksat::python {
namespace {

std::mutex open_files_mutex;

// Never destroyed, as a file may be closed at any time.
std::set<std::FILE*>& open_files() {
  static auto* const files = new std::set<std::FILE*>;
  return *files;
}

std::FILE* remember(std::FILE* file) {
  if (file == nullptr) return nullptr;  // and errno still says why
  const ForkDelay delay;
  const std::scoped_lock lock(open_files_mutex);
  open_files().insert(file);
  return file;
}

void forget(std::FILE* file) {
  const std::scoped_lock lock(open_files_mutex);
  open_files().erase(file);
}

// Each descriptor stays open, on nothing, as its buffer must not go to a file that takes its
// number.
void give_up_files() {
  const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  for (std::FILE* const file : open_files()) {
    dup2(nothing, fileno(file));
    fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
  }
  close(nothing);
  open_files().clear();
}

}  // namespace

void keep_files_from_children() {
  open_files();
  pthread_atfork(nullptr, nullptr, give_up_files);
}

}  // namespace decksat::python

extern "C" {

std::FILE* __real_fopen(const char* path, const char* mode);
std::FILE* __real_fdopen(int descriptor, const char* mode);
int __real_fclose(std::FILE* file);

std::FILE* __wrap_fopen(const char* path, const char* mode) {
  return decksat::python::remember(__real_fopen(path, mode));
}

std::FILE* __wrap_fdopen(int descriptor, const char* mode) {
  return decksat::python::remember(__real_fdopen(descriptor, mode));
}

int __wrap_fclose(std::FILE* file) {
  const decksat::ForkDelay delay;
  decksat::python::forget(file);
  return __real_fclose(file);
}
}
