#pragma once

#include <unistd.h>

#include <memory>

#include "operations/call.hpp"

namespace decksat::python {

// What a job has to tell since it was last asked.
struct News {
  // Only the latest is worth telling.
  std::string progress;
  std::vector<std::string> remarks;
  std::vector<api::DeckClass> classes;
  // At the end there is a result, or the name of a Python exception with its message.
  std::optional<api::Output> result;
  std::string error;
  std::string message;
};

// An operation on a thread of its own, which never touches Python. Python polls it, and between
// polls is free to notice Ctrl-C and to call the user's functions.
//
// Hold the GIL for all but poll() and stop(): it guards the list of all jobs.
class Job {
 public:
  Job(const operations::Operation& operation, operations::Arguments arguments);
  ~Job();
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // Waits a tenth of a second at most. A list goes on only while it is polled, and then up to its
  // next class.
  News poll();
  // Stops the work, and waits for it to end.
  void stop();
  // The same, and then releases the thread.
  void close();

  // For the end of the process, whose static objects a running job may be using.
  static void stop_all();

 private:
  class Worker;

  // False in a forked child, which lacks the thread and may find its mutex locked.
  bool is_in_own_process() const { return getpid() == process_; }

  pid_t process_ = getpid();
  std::unique_ptr<Worker> worker_;
};

}  // namespace decksat::python
