#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/json.hpp"
#include "support/stop.hpp"
#include "sweep/workers/process.hpp"

// Searches run in processes of their own, because only a process can be held to a memory limit, be
// ended at once, and crash without taking the sweep along. The library may be a guest in a program
// with threads, which is unsafe to fork. So the processes run another program, decksat-worker,
// which reads a request, answers it, and waits for the next. Both sides speak JSON Lines.
//
//   workers.*   gives the jobs to processes, and passes on their answers
//   process.*   finds the worker program, starts it and ends it
//   requests.*  what a sweep asks of a worker, and what the worker does about it
//   serving.*   the worker's main loop
namespace decksat::sweep {

struct Ending {
  enum class Kind { done, out_of_memory, too_large, crashed, cancelled };
  Kind kind = Kind::done;
  // For `too_large` and `crashed`.
  std::string cause;
  double seconds = 0;
};

struct Job {
  // One of those of requests.hpp.
  json::object request;
  // Called with each answer.
  std::function<void(const json::object&)> receive;
  std::function<void(const Ending&)> end = [](const Ending&) {};
  // Once this holds, the job's process is ended.
  std::function<bool()> is_needless = [] { return false; };
};

// For one thread, which no worker outlives. The process may have others.
class Workers {
 public:
  // `memory_limit` bounds what each job may allocate, in bytes. `table` is Table::description.
  Workers(Path program, Path folder, json::object table, std::optional<std::int64_t> memory_limit);

  int running() const { return static_cast<int>(running_.size()); }
  void start(Job job);
  // Waits a tenth of a second at most, and passes on what the workers have sent. An Error or
  // InternalError in a worker is thrown again here.
  void attend();

 private:
  struct RunningJob {
    Job job;
    std::unique_ptr<WorkerProcess> process;
    Stopwatch clock;
  };
  // Nothing while the job goes on.
  static std::optional<Ending> listen(RunningJob& running);

  Path program_;
  Path folder_;
  json::object table_;
  std::optional<std::int64_t> memory_limit_;
  std::list<RunningJob> running_;
  std::vector<std::unique_ptr<WorkerProcess>> idle_;
};

}  // namespace decksat::sweep
