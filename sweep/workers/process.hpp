#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "support/json.hpp"

namespace decksat::sweep {

// decksat-worker beside the program or Python module that holds this code, or else where CMake has
// told a user of the library that it is. Throws Error if it is in neither place.
Path find_worker_program();

// A running worker, whose standard input is a socket that serves both ways. The destructor kills
// it. None of this takes a signal, a handler or the child's exit status, which are the host's
// affairs.
class WorkerProcess {
 public:
  // `folder` is the sweep's.
  WorkerProcess(Path program, const Path& folder);
  ~WorkerProcess();
  WorkerProcess(const WorkerProcess&) = delete;
  WorkerProcess& operator=(const WorkerProcess&) = delete;

  int socket() const { return socket_; }
  // If the process has ended, `receive` will say so.
  void send(const json::object& request) const;
  // The whole lines that have come, or nothing if the process has ended. It waits unless the socket
  // is ready to be read.
  std::optional<std::vector<json::object>> receive();
  // Once it has ended: "signal 9". Throws Error if the program could not even begin.
  std::string cause_of_end();

 private:
  int wait_for_end();

  Path program_;
  pid_t id_ = 0;
  int socket_ = -1;
  std::string unread_;
  // Its first line gives its version.
  bool has_begun_ = false;
};

// Writes all of the text, unless the other end is closed. That raises no signal.
bool send_text(int socket, std::string_view text);

}  // namespace decksat::sweep
