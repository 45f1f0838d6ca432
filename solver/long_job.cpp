#include "solver/long_job.hpp"

#include <algorithm>
#include <limits>
#include <system_error>

namespace decksat {

LongJob::~LongJob() {
  {
    const std::scoped_lock lock(mutex_);
    stop_.request();
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

std::int64_t LongJob::run_for(std::int64_t ticks) {
  std::unique_lock lock(mutex_);
  allowed_ = spent_ + std::min(ticks, std::numeric_limits<std::int64_t>::max() - spent_);
  try {
    if (!thread_.joinable()) thread_ = std::thread([this] { run(); });
  } catch (const std::system_error&) {
    throw std::bad_alloc();  // no room for its stack
  }
  changed_.notify_all();
  changed_.wait(lock, [&] { return ended_ || spent_ >= allowed_; });
  if (failure_) std::rethrow_exception(failure_);
  seen_done_ = ended_;
  return spent_ - std::exchange(reported_, spent_);
}

void LongJob::run() {
  std::exception_ptr failure;
  try {
    pay(0);
    work_([this](std::int64_t ticks) { pay(ticks); }, stop_);
  } catch (...) {
    failure = std::current_exception();
  }
  const std::scoped_lock lock(mutex_);
  failure_ = std::move(failure);
  ended_ = true;
  changed_.notify_all();
}

void LongJob::pay(std::int64_t ticks) {
  std::unique_lock lock(mutex_);
  spent_ += ticks;
  if (spent_ >= allowed_) {
    changed_.notify_all();
    changed_.wait(lock, [&] { return spent_ < allowed_ || stop_.fired(); });
  }
  lock.unlock();
  stop_.check();
}

}  // namespace decksat
