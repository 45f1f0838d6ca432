#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <list>
#include <optional>
#include <string>

#include "support/json.hpp"
#include "support/stop.hpp"

// Work in child processes. Only a process can be held to a memory limit, be ended at once, and
// crash without taking the sweep along.
namespace decksat::sweep {

struct Ending {
  enum class Kind { done, out_of_memory, too_large, crashed, cancelled };
  Kind kind = Kind::done;
  // For `too_large` and `crashed`.
  std::string cause;
  double seconds = 0;
};

struct Job {
  using Send = std::function<void(const json::object&)>;
  // Runs in the child.
  std::function<void(const Send&)> work;
  // These run in the parent.
  std::function<void(const json::object&)> receive;
  std::function<void(const Ending&)> end = [](const Ending&) {};
  // Once this holds, the child is ended.
  std::function<bool()> is_needless = [] { return false; };
};

// For one thread, which no child outlives. The process may have others.
class Workers {
 public:
  // `memory_limit` bounds what each child may allocate, in bytes.
  explicit Workers(std::optional<std::int64_t> memory_limit) : memory_limit_(memory_limit) {}
  ~Workers();
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  int running() const { return static_cast<int>(children_.size()); }
  void start(Job job);
  // Waits a tenth of a second at most, and passes on what the children have sent. An Error or
  // InternalError in a child is thrown again here.
  void attend();

 private:
  struct Child {
    Job job;
    pid_t id = 0;
    int pipe = -1;
    std::string unread;
    // Absent until it says how it ends, so also after a crash.
    std::optional<Ending> ending;
    Stopwatch clock;
  };
  // False once the child has ended.
  static bool listen(Child& child);

  std::optional<std::int64_t> memory_limit_;
  std::list<Child> children_;
};

}  // namespace decksat::sweep
