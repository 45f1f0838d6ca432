#include "sweep/workers.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <format>
#include <system_error>
#include <vector>

#include "support/error.hpp"
#include "support/linux.hpp"
#include "sweep/child_process.hpp"

namespace decksat::sweep {
namespace {

// A child's last words, which take no memory to say. Its exit status would not do, as the program
// may ignore or collect the statuses of all its children.
constexpr std::string_view done_line = R"({"end":"done"})"
                                       "\n";
constexpr std::string_view out_of_memory_line = R"({"end":"out_of_memory"})"
                                                "\n";

void send_line(int pipe, std::string_view line) {
  while (!line.empty()) {
    const ssize_t written = write(pipe, line.data(), line.size());
    if (written < 0 && errno != EINTR) _exit(1);
    if (written > 0) line.remove_prefix(written);
  }
}

void send_to_parent(int pipe, const json::object& envelope) {
  send_line(pipe, json::serialize(envelope) + "\n");
}

[[noreturn]] void end_child(int pipe, std::string_view last_words) {
  send_line(pipe, last_words);
  _exit(0);
}

[[noreturn]] void run_as_child(const Job& job, int pipe,
                               std::optional<std::int64_t> memory_limit) noexcept {
  try {
    if (memory_limit) limit_allocations(*memory_limit);
    job.work([&](const json::object& message) { send_to_parent(pipe, {{"message", message}}); });
  } catch (const std::bad_alloc&) {
    end_child(pipe, out_of_memory_line);
  } catch (const Stopped&) {
    end_child(pipe, done_line);
  } catch (const TooLarge& refusal) {
    send_to_parent(pipe, {{"too_large", refusal.what()}});
  } catch (const Error& fault) {
    send_to_parent(pipe, {{"error", fault.what()}});
  } catch (const std::system_error& fault) {
    // A thread's stack counts against the limit too.
    if (memory_limit && fault.code().value() == EAGAIN) end_child(pipe, out_of_memory_line);
    send_to_parent(pipe, {{"error", fault.what()}});
  } catch (const std::exception& fault) {
    send_to_parent(pipe, {{"internal_error", fault.what()}});
  }
  end_child(pipe, done_line);
}

int reap_child(pid_t child, int pipe) {
  close(pipe);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

Ending crash(int status) {
  return {Ending::Kind::crashed, WIFSIGNALED(status)
                                     ? std::format("signal {}", WTERMSIG(status))
                                     : std::format("exit status {}", WEXITSTATUS(status))};
}

[[noreturn]] void throw_start_error(int cause) {
  throw Error(std::format("cannot start a process: {}; try fewer --jobs",
                          std::generic_category().message(cause)));
}

}  // namespace

Workers::~Workers() {
  for (const Child& child : children_) kill(child.id, SIGKILL);
  for (const Child& child : children_) reap_child(child.id, child.pipe);
}

void Workers::start(Job job) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_start_error(errno);
  const pid_t id = fork_apart(ends[1]);
  if (id == 0) run_as_child(job, ends[1], memory_limit_);
  const int cause = errno;
  close(ends[1]);
  if (id < 0) {
    close(ends[0]);
    throw_start_error(cause);
  }
  children_.push_back({.job = std::move(job), .id = id, .pipe = ends[0]});
}

bool Workers::listen(Child& child) {
  std::array<char, 1 << 16> buffer{};
  const ssize_t got = read(child.pipe, buffer.data(), buffer.size());
  if (got <= 0) return got < 0 && errno == EINTR;
  child.unread.append(buffer.data(), got);
  for (std::size_t end = 0; (end = child.unread.find('\n')) != std::string::npos;) {
    const json::object envelope =
        parse_json_object(std::string_view(child.unread).substr(0, end), "a worker's message");
    child.unread.erase(0, end + 1);
    if (envelope.contains("error")) throw Error(string_at(envelope, "error"));
    if (envelope.contains("internal_error")) {
      throw InternalError(string_at(envelope, "internal_error"));
    }
    if (envelope.contains("too_large")) {
      child.ending = Ending{Ending::Kind::too_large, string_at(envelope, "too_large")};
    } else if (envelope.contains("end")) {
      const bool done = string_at(envelope, "end") == "done";
      child.ending = Ending{done ? Ending::Kind::done : Ending::Kind::out_of_memory};
    } else {
      child.job.receive(object_at(envelope, "message"));
    }
    if (child.ending) return false;
  }
  return true;
}

void Workers::attend() {
  std::vector<pollfd> watched;
  for (const Child& child : children_) watched.push_back({.fd = child.pipe, .events = POLLIN});
  poll(watched.data(), watched.size(), 100);
  auto child = children_.begin();
  for (const pollfd& state : watched) {
    if (state.revents == 0 || listen(*child)) {
      if (!child->job.is_needless()) {
        ++child;
        continue;
      }
      kill(child->id, SIGKILL);
      child->ending = Ending{Ending::Kind::cancelled};
    }
    Child ended = std::move(*child);
    child = children_.erase(child);
    const int status = reap_child(ended.id, ended.pipe);
    if (!ended.ending && WIFSIGNALED(status) && WTERMSIG(status) == bad_start_signal) {
      start(std::move(ended.job));
      return;
    }
    Ending ending = ended.ending.value_or(crash(status));
    ending.seconds = ended.clock.seconds();
    ended.job.end(ending);
  }
}

}  // namespace decksat::sweep
