#include "python/job.hpp"

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>
#include <utility>

namespace decksat::python {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

// Waking a thread costs as much as finding a deck, so classes go to Python in batches. These start
// with one class and double, and none is kept waiting long for the rest of its batch.
constexpr std::size_t largest_batch = 512;
constexpr milliseconds time_to_fill_a_batch{20};
constexpr milliseconds time_between_polls{100};
// Work that ignores a stop for so long is waiting for input, and can do no harm.
constexpr milliseconds time_to_stop_at_exit{3000};

// Never destroyed, as Python may drop a job at any time.
std::set<Job*>& all_jobs() {
  static auto* const jobs = new std::set<Job*>;
  return *jobs;
}

}  // namespace

class Job::Worker : public operations::FrontEnd {
 public:
  Worker(const operations::Operation& operation, operations::Arguments arguments)
      : thread_(&Worker::run, this, std::cref(operation), std::move(arguments)) {}

  bool is_terminal() const override { return false; }

  void connect(api::Options& options) override {
    options.stop = stop_.get_token();
    options.progress = [this](const std::string& status) {
      const std::scoped_lock lock(mutex_);
      news_.progress = status;
    };
    options.remark = [this](const std::string& text) {
      const std::scoped_lock lock(mutex_);
      news_.remarks.push_back(text);
      changed_.notify_all();
    };
  }

  void give(api::DeckClass found) override {
    std::unique_lock lock(mutex_);
    if (stop_.stop_requested()) return;
    news_.classes.push_back(std::move(found));
    if (news_.classes.size() < wanted_) return;
    changed_.notify_all();
    changed_.wait(lock, [&] { return news_.classes.size() < wanted_ || stop_.stop_requested(); });
  }

  News poll() {
    std::unique_lock lock(mutex_);
    const auto is_worth_telling = [&] {
      return has_ended_ || !news_.remarks.empty() || news_.classes.size() >= wanted_;
    };
    wanted_ = batch_;
    changed_.notify_all();
    changed_.wait_for(lock, time_to_fill_a_batch, is_worth_telling);
    wanted_ = 1;
    changed_.wait_for(lock, time_between_polls - time_to_fill_a_batch, is_worth_telling);
    wanted_ = 0;
    if (news_.classes.size() >= batch_) batch_ = std::min(2 * batch_, largest_batch);
    return std::exchange(news_, {});
  }

  void request_stop() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
    changed_.notify_all();
  }

  void wait_for_end() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return has_ended_; });
  }

  void wait_for_end(steady_clock::time_point deadline) {
    std::unique_lock lock(mutex_);
    changed_.wait_until(lock, deadline, [&] { return has_ended_; });
  }

  void join() {
    if (thread_.joinable()) thread_.join();
  }

 private:
  void run(const operations::Operation& operation, operations::Arguments arguments) try {
    operations::Call call(operation, std::move(arguments), *this);
    end(operation.run(call));
  } catch (const api::Stopped& stopped) {
    end({}, "TimeoutError", stopped.what());
  } catch (const std::bad_alloc&) {
    end({}, "MemoryError", "out of memory");
  } catch (const std::runtime_error& failure) {
    end({}, "ValueError", failure.what());
  } catch (const std::exception& failure) {
    end({}, "RuntimeError", std::string("internal error, please report it: ") + failure.what());
  }

  void end(std::optional<api::Output> result, std::string error = {}, std::string message = {}) {
    const std::scoped_lock lock(mutex_);
    news_.result = std::move(result);
    news_.error = std::move(error);
    news_.message = std::move(message);
    has_ended_ = true;
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  News news_;
  // The work pauses once it has so many classes. It is 0 between polls.
  std::size_t wanted_ = 0;
  std::size_t batch_ = 1;
  bool has_ended_ = false;
  std::stop_source stop_;
  std::thread thread_;
};

Job::Job(const operations::Operation& operation, operations::Arguments arguments)
    : worker_(std::make_unique<Worker>(operation, std::move(arguments))) {
  all_jobs().insert(this);
}

Job::~Job() {
  close();
  all_jobs().erase(this);
  // Even its destructor would wait for the thread that a child lacks.
  if (!is_in_own_process()) std::ignore = worker_.release();
}

News Job::poll() {
  if (is_in_own_process()) return worker_->poll();
  return {.error = "RuntimeError",
          .message = "this call was begun before a fork, and goes on only in the parent process"};
}

void Job::stop() {
  if (!is_in_own_process()) return;
  worker_->request_stop();
  worker_->wait_for_end();
}

void Job::close() {
  stop();
  if (is_in_own_process()) worker_->join();
}

void Job::stop_all() {
  const auto deadline = steady_clock::now() + time_to_stop_at_exit;
  for (const Job* const job : all_jobs()) {
    if (job->is_in_own_process()) job->worker_->request_stop();
  }
  for (const Job* const job : all_jobs()) {
    if (job->is_in_own_process()) job->worker_->wait_for_end(deadline);
  }
}

}  // namespace decksat::python
