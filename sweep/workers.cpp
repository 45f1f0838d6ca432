#include "sweep/workers.hpp"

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

namespace decksat::sweep {
namespace {

// Told by the exit status, as a message would need memory.
constexpr int out_of_memory_status = 99;

void send_to_parent(int pipe, const json::object& envelope) {
  const std::string line = json::serialize(envelope) + "\n";
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t written = write(pipe, rest.data(), rest.size());
    if (written < 0 && errno != EINTR) _exit(1);
    if (written > 0) rest.remove_prefix(written);
  }
}

[[noreturn]] void run_as_child(const Job& job, int pipe, pid_t parent,
                               std::optional<std::int64_t> memory_limit) noexcept {
  die_with_parent();
  if (getppid() != parent) _exit(1);
  // Ctrl-C reaches the whole process group, and the parent decides what follows.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGTERM, SIG_IGN);
  try {
    if (memory_limit) limit_allocations(*memory_limit);
    job.work([&](const json::object& message) { send_to_parent(pipe, {{"message", message}}); });
  } catch (const std::bad_alloc&) {
    _exit(out_of_memory_status);
  } catch (const Stopped&) {
    _exit(0);
  } catch (const TooLarge& refusal) {
    send_to_parent(pipe, {{"too_large", refusal.what()}});
  } catch (const Error& fault) {
    send_to_parent(pipe, {{"error", fault.what()}});
  } catch (const std::system_error& fault) {
    // A thread's stack counts against the limit too.
    if (memory_limit && fault.code().value() == EAGAIN) _exit(out_of_memory_status);
    send_to_parent(pipe, {{"error", fault.what()}});
  } catch (const std::exception& fault) {
    send_to_parent(pipe, {{"internal_error", fault.what()}});
  }
  _exit(0);
}

int reap_child(pid_t child, int pipe) {
  close(pipe);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

void note_exit_status(Ending& ending, int status) {
  if (ending.kind != Ending::Kind::done || status == 0) return;
  const bool killed = WIFSIGNALED(status);
  ending.kind = !killed && WEXITSTATUS(status) == out_of_memory_status ? Ending::Kind::out_of_memory
                                                                       : Ending::Kind::crashed;
  ending.cause = killed ? std::format("signal {}", WTERMSIG(status))
                        : std::format("exit status {}", WEXITSTATUS(status));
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
  if (pipe(ends.data()) != 0) throw_start_error(errno);
  const pid_t parent = getpid();
  const pid_t id = fork();
  if (id == 0) run_as_child(job, ends[1], parent, memory_limit_);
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
      child.ending = {Ending::Kind::too_large, string_at(envelope, "too_large")};
    } else {
      child.job.receive(object_at(envelope, "message"));
    }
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
      child->ending.kind = Ending::Kind::cancelled;
    }
    Child ended = std::move(*child);
    child = children_.erase(child);
    note_exit_status(ended.ending, reap_child(ended.id, ended.pipe));
    ended.ending.seconds = ended.clock.seconds();
    ended.job.end(ended.ending);
  }
}

}  // namespace decksat::sweep
