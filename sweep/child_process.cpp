#include "sweep/child_process.hpp"

#include <unistd.h>

#include "constructions/table.hpp"
#include "solver/sat/sat_solver.hpp"
#include "support/linux.hpp"

namespace decksat::sweep {
namespace {

void drop_signal_handlers() {
  for (int number = 1; number < NSIG; ++number) {
    if (std::signal(number, SIG_DFL) == SIG_IGN) std::signal(number, SIG_IGN);
  }
  // Ctrl-C reaches the whole process group, and the parent decides what follows.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  std::signal(bad_start_signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
}

// A pipe or socket that stayed open here would keep its other end waiting.
void close_files_but(int kept) {
  for (const int file : open_descriptors()) {
    if (file > STDERR_FILENO && file != kept) close(file);
  }
}

// A lock that another thread held at the fork is never released. The C library renews its own,
// except the loader's, which a throw takes. The others guard shared tables and CaDiCaL.
void try_shared_locks() {
  alarm(1);
  try {
    designs_of(2);
    const SatSolver solver{Cnf()};
    throw Stopped();
  } catch (const Stopped&) {
    alarm(0);
  }
}

void set_up_child(pid_t parent, int kept) noexcept {
  die_with_parent();
  if (getppid() != parent) _exit(1);
  drop_signal_handlers();
  close_files_but(kept);
  try_shared_locks();
}

}  // namespace

pid_t fork_apart(int kept) {
  // No handler may run in the child before it has dropped them.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t parent = getpid();
  const pid_t id = fork();
  if (id == 0) {
    set_up_child(parent, kept);
  } else {
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
  }
  return id;
}

}  // namespace decksat::sweep
