// The first use of a function's static variable holds a lock, which a forked child may inherit.
// The linker's --wrap sends every such use in the module through here, where it delays a fork.
// The three functions are those of the Itanium C++ ABI, section 3.3.3.
#include "support/fork_delay.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names
extern "C" {

int __real___cxa_guard_acquire(void* guard);
void __real___cxa_guard_release(void* guard);
void __real___cxa_guard_abort(void* guard);

// Gives 0 if another thread has made the variable meanwhile.
int __wrap___cxa_guard_acquire(void* guard) {
  decksat::ForkDelay::begin();
  const int is_ours = __real___cxa_guard_acquire(guard);
  if (is_ours == 0) decksat::ForkDelay::end();
  return is_ours;
}

void __wrap___cxa_guard_release(void* guard) {
  __real___cxa_guard_release(guard);
  decksat::ForkDelay::end();
}

void __wrap___cxa_guard_abort(void* guard) {
  __real___cxa_guard_abort(guard);
  decksat::ForkDelay::end();
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
