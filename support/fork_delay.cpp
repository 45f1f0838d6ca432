#include "support/fork_delay.hpp"

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <thread>

namespace decksat {
namespace {

// The number of delays, or `fork_is_under_way`. It is no mutex, as the child must release it.
constinit std::atomic<int> fork_delays = 0;
constexpr int fork_is_under_way = -1;

void wait_a_moment() {
  std::this_thread::sleep_for(std::chrono::microseconds(100));
}

void before_fork() {
  for (int none = 0; !fork_delays.compare_exchange_strong(none, fork_is_under_way); none = 0)
    wait_a_moment();
}

void after_fork() {
  fork_delays = 0;
}

}  // namespace

void ForkDelay::begin() {
  for (;;) {
    int seen = fork_delays;
    if (seen == fork_is_under_way) {
      wait_a_moment();
    } else if (fork_delays.compare_exchange_weak(seen, seen + 1)) {
      return;
    }
  }
}

void ForkDelay::end() {
  --fork_delays;
}

void ForkDelay::enforce() {
  pthread_atfork(before_fork, after_fork, after_fork);
}

}  // namespace decksat
