#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "support/stop.hpp"

namespace decksat {

// Work is counted in ticks of about a microsecond, never read from a clock, so that a seed fixes
// the result. A meter is told of work done. It may pause the caller, or throw Stopped.
using Meter = std::function<void(std::int64_t ticks)>;

inline void ignore_work(std::int64_t /*ticks*/) {}

// A meter for one thread's inner loop: now and then it pays `shared`, and checks `stop`.
inline Meter batched(Meter shared, const Stop& stop) {
  return [shared = std::move(shared), stop, unpaid = std::int64_t{0}](std::int64_t ticks) mutable {
    constexpr std::int64_t ticks_between_polls = 500;
    unpaid += ticks;
    if (unpaid < ticks_between_polls) return;
    shared(std::exchange(unpaid, 0));
    stop.check();
  };
}

// For work that comes in steps of about a nanosecond. It pays each whole tick.
class StepMeter {
 public:
  static constexpr std::int64_t steps_per_tick = 1000;

  explicit StepMeter(Meter meter) : meter_(std::move(meter)) {}
  void operator()(std::int64_t steps) {
    unpaid_ += steps;
    if (unpaid_ >= steps_per_tick)
      meter_(std::exchange(unpaid_, unpaid_ % steps_per_tick) / steps_per_tick);
  }

 private:
  Meter meter_;
  std::int64_t unpaid_ = 0;
};

// A meter for one thread that throws Stopped after `most_ticks`.
inline Meter limited_to(std::int64_t most_ticks) {
  return [most_ticks](std::int64_t ticks) mutable {
    most_ticks -= ticks;
    if (most_ticks < 0) throw Stopped();
  };
}

// A meter that only checks `stop`.
inline Meter watching(const Stop& stop) {
  return [stop](std::int64_t) { stop.check(); };
}

}  // namespace decksat
