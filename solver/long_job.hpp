#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

#include "solver/meter.hpp"

namespace decksat {

// Runs a blocking function in turns. The function has a thread of its own, and waits inside its
// meter between turns, so it needs no code to suspend itself. If it uses one thread, it never runs
// at the same time as the caller, and each turn ends at the same place in every run.
class LongJob {
 public:
  // Any of its threads may call the meter, which throws Stopped once the stop has fired.
  using Work = std::function<void(const Meter&, const Stop&)>;

  LongJob(Work work, const Stop& stop) : work_(std::move(work)), stop_(stop.child()) {}
  // Stops the work, and waits for it.
  ~LongJob();
  LongJob(const LongJob&) = delete;
  LongJob& operator=(const LongJob&) = delete;

  // Lets the work go on until it ends or has spent `ticks` more, and returns what it did spend,
  // which its last step may have taken past that. Throws what the work throws.
  std::int64_t run_for(std::int64_t ticks);
  // Whether the last turn saw the work return.
  bool done() const { return seen_done_; }

 private:
  void run();
  void pay(std::int64_t ticks);

  Work work_;
  Stop stop_;
  bool seen_done_ = false;
  std::int64_t reported_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::int64_t spent_ = 0;
  std::int64_t allowed_ = 0;
  bool ended_ = false;
  std::exception_ptr failure_;
  std::thread thread_;
};

}  // namespace decksat
