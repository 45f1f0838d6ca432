#include "sweep/workers/workers.hpp"

#include <poll.h>

#include "support/error.hpp"

namespace decksat::sweep {
namespace {

// A process serves again only after a short job. After a long one it may hold much memory, and a
// new process costs little beside it.
constexpr double longest_job_before_reuse = 1;

Ending ending_in(const json::object& last_line) {
  const std::string end = string_at(last_line, "end");
  if (end == "done") return {Ending::Kind::done};
  if (end == "out_of_memory") return {Ending::Kind::out_of_memory};
  const std::string cause = string_at(last_line, "cause");
  if (end == "too_large") return {Ending::Kind::too_large, cause};
  if (end == "error") throw Error(cause);
  throw InternalError(cause);
}

}  // namespace

Workers::Workers(Path program, Path folder, json::object table,
                 std::optional<std::int64_t> memory_limit)
    : program_(std::move(program)),
      folder_(std::move(folder)),
      table_(std::move(table)),
      memory_limit_(memory_limit) {}

void Workers::start(Job job) {
  if (idle_.empty()) {
    if (program_.empty()) program_ = find_worker_program();
    idle_.push_back(std::make_unique<WorkerProcess>(program_, folder_));
  }
  json::object request = std::move(job.request);
  request["table"] = table_;
  if (memory_limit_) request["memory_limit"] = *memory_limit_;
  running_.push_back({std::move(job), std::move(idle_.back())});
  idle_.pop_back();
  running_.back().process->send(request);
}

std::optional<Ending> Workers::listen(RunningJob& running) {
  const auto lines = running.process->receive();
  if (!lines) return Ending{Ending::Kind::crashed, running.process->cause_of_end()};
  for (const json::object& line : *lines) {
    if (line.contains("end")) return ending_in(line);
    running.job.receive(object_at(line, "answer"));
  }
  return std::nullopt;
}

void Workers::attend() {
  constexpr int most_milliseconds = 100;
  std::vector<pollfd> watched;
  for (const RunningJob& running : running_)
    watched.push_back({.fd = running.process->socket(), .events = POLLIN});
  poll(watched.data(), watched.size(), most_milliseconds);
  auto running = running_.begin();
  for (const pollfd& state : watched) {
    std::optional<Ending> ending = state.revents != 0 ? listen(*running) : std::nullopt;
    if (!ending && running->job.is_needless()) ending = {Ending::Kind::cancelled};
    if (!ending) {
      ++running;
      continue;
    }
    ending->seconds = running->clock.seconds();
    // Under a memory limit each job gets a new process, so that none pays for an earlier one.
    if (ending->kind == Ending::Kind::done && ending->seconds < longest_job_before_reuse &&
        !memory_limit_)
      idle_.push_back(std::move(running->process));
    const Job job = std::move(running->job);
    running = running_.erase(running);
    job.end(*ending);
  }
}

}  // namespace decksat::sweep
