#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "support/stop.hpp"

namespace decksat {

// parallel_for for jobs that may add more jobs. With one thread their order is fixed. Where results
// must come in one order whatever the threads, use OrderedJobs.
class JobQueue {
 public:
  using Job = std::function<void(const Stop&)>;

  void add_last(Job job);
  // For the parts of a running job, so that few jobs are half done at once.
  void add_first(Job job);

  // Runs until no job is left or the jobs' stop, a child of `stop`, fires. The first exception
  // fires it too, and is thrown again here.
  void run(int threads, const Stop& stop);

 private:
  void work(const Stop& stop);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;
  int running_ = 0;
};

}  // namespace decksat
