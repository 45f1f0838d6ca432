#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <memory>
#include <stop_token>

namespace decksat {

// Thrown by Stop::check, for work that has no partial result to return.
struct Stopped : std::exception {
  const char* what() const noexcept override { return "stopped before the work was done"; }
};

// Tells long work when to give up. Copies share one state, and any thread may use them.
class Stop {
 public:
  // Fires only on request().
  Stop();
  // Also fires when a stop is requested of `token`, which is only ever polled.
  explicit Stop(std::stop_token token);

  // A stop that fires when this one does, or on its own request().
  Stop child() const;
  // A child that also fires `seconds` from now.
  Stop after(double seconds) const;

  // Safe in a signal handler.
  void request() const { state_->requested = true; }
  bool fired() const;
  // Whether it has fired, or its deadline is at most `seconds` away.
  bool fires_within(double seconds) const;
  // Whether request(), and not a deadline, made this stop or an ancestor fire.
  bool requested() const;
  void check() const {
    if (fired()) throw Stopped();
  }

 private:
  using Clock = std::chrono::steady_clock;
  struct State {
    std::atomic<bool> requested = false;
    std::stop_token token;
    Clock::time_point deadline = Clock::time_point::max();
    std::shared_ptr<State> parent;
  };
  std::shared_ptr<State> state_;
};

class Stopwatch {
 public:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace decksat
