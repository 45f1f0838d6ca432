#include "python/job.hpp"

#include <utility>

namespace decksat::python {

Job::Job(std::function<void(Job&)> work) : thread_([this, kept = std::move(work)] { run(kept); }) {}

void Job::run(const std::function<void(Job&)>& work) try {
  work(*this);
  post({"end"});
} catch (const api::Stopped& stopped) {
  post({"TimeoutError", stopped.what()});
} catch (const std::bad_alloc&) {
  post({"MemoryError", "out of memory"});
} catch (const std::runtime_error& failure) {
  post({"ValueError", failure.what()});
} catch (const std::exception& failure) {
  post({"RuntimeError", std::string("internal error, please report it: ") + failure.what()});
}

Message Job::poll() {
  std::unique_lock lock(mutex_);
  if (messages_.empty()) {
    wants_more_ = true;
    changed_.notify_all();
    changed_.wait_for(lock, std::chrono::milliseconds(100), [&] { return !messages_.empty(); });
  }
  if (!progress_.empty()) return {"progress", std::exchange(progress_, {})};
  if (messages_.empty()) return {};
  Message message = std::move(messages_.front());
  messages_.pop_front();
  return message;
}

void Job::close() {
  stop_.request_stop();
  if (thread_.joinable()) thread_.join();
}

api::Options Job::options() {
  const auto note_progress = [this](const std::string& status) {
    const std::scoped_lock lock(mutex_);
    progress_ = status;
  };
  return {.stop = stop_.get_token(),
          .progress = note_progress,
          .remark = [this](const std::string& text) { post({"remark", text}); }};
}

void Job::give(const api::Output& output) {
  if (stop_.stop_requested()) return;
  post({"result", output.json(), output});
  std::unique_lock lock(mutex_);
  changed_.wait(lock, stop_.get_token(), [&] { return wants_more_; });
}

void Job::give(std::string document) {
  post({"document", std::move(document)});
}

void Job::post(Message message) {
  const std::scoped_lock lock(mutex_);
  messages_.push_back(std::move(message));
  wants_more_ = false;
  changed_.notify_all();
}

}  // namespace decksat::python
