#pragma once

#include <sys/types.h>

#include <csignal>

// Forking inside a program that is not ours, such as Python, which has threads, signal handlers
// and open files of its own.
namespace decksat::sweep {

// Ends a child that was forked while another thread held a lock that it needs. It had begun no
// work, so can be started again.
inline constexpr int bad_start_signal = SIGALRM;

// As fork(). The child dies with the calling thread, runs none of the program's signal handlers,
// and keeps no open file but the standard streams and `kept`.
pid_t fork_apart(int kept);

}  // namespace decksat::sweep
