#include "support/parallel.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "support/linux.hpp"

namespace decksat {

int available_cores() {
  if (const int cores = cores_in_affinity_mask(); cores > 0) return cores;
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallel_for(std::int64_t count, int threads, const Stop& stop,
                  const std::function<void(std::int64_t, const Stop&)>& work) {
  const Stop shared = stop.child();
  std::atomic<std::int64_t> next = 0;
  std::exception_ptr failure;
  std::once_flag first_failure;
  const auto take_jobs = [&] {
    try {
      for (auto index = next++; index < count && !shared.fired(); index = next++) {
        work(index, shared);
      }
    } catch (...) {
      std::call_once(first_failure, [&] { failure = std::current_exception(); });
      shared.request();
    }
  };
  {
    std::vector<std::jthread> others;
    for (int thread = 1; thread < std::min<std::int64_t>(threads, count); ++thread) {
      try {
        others.emplace_back(take_jobs);
      } catch (const std::system_error&) {
        break;  // the threads that did start take all the jobs
      }
    }
    take_jobs();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace decksat
