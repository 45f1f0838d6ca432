#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "decksat/common.hpp"

namespace decksat::python {

struct Message {
  // "progress", "remark", "result" (with JSON), "document", "end", the name of an exception to
  // raise, or empty if there is no news.
  std::string kind;
  std::string text;
  api::Output output;
};

// Work on a thread of its own, which never touches Python. Python polls it, and between polls is
// free to notice Ctrl-C and to call the user's functions.
class Job {
 public:
  explicit Job(std::function<void(Job&)> work);
  ~Job() { close(); }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  // Waits a tenth of a second at most.
  Message poll();
  // Stops the work, and waits for it to end.
  void close();

  // The rest is for the work. These options carry the job's stop, progress and remarks.
  api::Options options();
  // Returns only when Python asks for more, which makes a list lazy.
  void give(const api::Output& output);
  void give(std::string document);

 private:
  void run(const std::function<void(Job&)>& work);
  void post(Message message);

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Message> messages_;
  // Only the latest is worth telling.
  std::string progress_;
  bool wants_more_ = false;
  std::stop_source stop_;
  std::jthread thread_;
};

}  // namespace decksat::python
