#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "support/stop.hpp"

namespace decksat {

// Runs jobs on several threads, and the reports that they post on the caller's thread, in the order
// that one thread would give. A job waits while too many reports do.
class OrderedJobs {
 public:
  using Report = std::function<void()>;
  using Post = std::function<void(Report)>;
  using Job = std::function<void(const Post&, const Stop&)>;

  OrderedJobs(int threads, const Stop& stop) : threads_(threads), stop_(stop.child()) {}
  // Stops the jobs, and waits for them.
  ~OrderedJobs();
  OrderedJobs(const OrderedJobs&) = delete;
  OrderedJobs& operator=(const OrderedJobs&) = delete;

  // Both run reports, and throw what a job threw once its reports have run.
  void add(Job job);
  void finish() { report_until(0); }

 private:
  struct Slot {
    Job job;
    std::vector<Report> reports;
    bool done = false;
    std::exception_ptr failure;
  };

  void work();
  void post(Slot& slot, Report report);
  void report_until(std::size_t most_slots);

  std::size_t threads_;
  Stop stop_;
  std::mutex mutex_;
  std::condition_variable for_workers_;
  std::condition_variable for_caller_;
  std::deque<Slot> slots_;
  std::size_t started_ = 0;
  std::size_t waiting_reports_ = 0;
  bool closing_ = false;
  std::vector<std::jthread> workers_;
};

}  // namespace decksat
