#include "support/ordered_jobs.hpp"

#include <utility>

namespace decksat {

OrderedJobs::~OrderedJobs() {
  stop_.request();
  const std::scoped_lock lock(mutex_);
  closing_ = true;
  for_workers_.notify_all();
}

void OrderedJobs::add(Job job) {
  if (threads_ == 1) {
    job([](const Report& report) { report(); }, stop_);
    return;
  }
  {
    const std::scoped_lock lock(mutex_);
    slots_.push_back({std::move(job)});
    if (workers_.size() < std::min(threads_, slots_.size()))
      workers_.emplace_back([this] { work(); });
  }
  for_workers_.notify_all();
  constexpr std::size_t slots_for_a_thread = 64;
  report_until(slots_for_a_thread * threads_);
}

void OrderedJobs::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    for_workers_.wait(lock, [&] { return closing_ || started_ < slots_.size(); });
    if (closing_) return;
    Slot& slot = slots_[started_++];
    lock.unlock();
    try {
      std::exchange(slot.job, {})([&](Report report) { post(slot, std::move(report)); }, stop_);
    } catch (...) {
      slot.failure = std::current_exception();
    }
    lock.lock();
    slot.done = true;
    for_caller_.notify_one();
  }
}

void OrderedJobs::post(Slot& slot, Report report) {
  constexpr std::size_t most_waiting_reports = 20'000;
  std::unique_lock lock(mutex_);
  // The first job's reports are the ones that can be run, so it never waits for the others'.
  for_workers_.wait(lock, [&] {
    return closing_ || (&slot == &slots_.front() ? slot.reports.size() : waiting_reports_) <
                           most_waiting_reports;
  });
  if (closing_) throw Stopped();
  slot.reports.push_back(std::move(report));
  ++waiting_reports_;
  for_caller_.notify_one();
}

void OrderedJobs::report_until(std::size_t most_slots) {
  std::unique_lock lock(mutex_);
  while (!slots_.empty()) {
    Slot& first = slots_.front();
    if (!first.reports.empty()) {
      const std::vector<Report> reports = std::exchange(first.reports, {});
      waiting_reports_ -= reports.size();
      for_workers_.notify_all();
      lock.unlock();
      for (const Report& report : reports) report();
      lock.lock();
    } else if (first.done) {
      if (first.failure) std::rethrow_exception(first.failure);
      slots_.pop_front();
      --started_;
      for_workers_.notify_all();
    } else if (slots_.size() > most_slots) {
      for_caller_.wait(lock);
    } else {
      return;
    }
  }
}

}  // namespace decksat
