#include "support/stop.hpp"

#include <algorithm>

namespace decksat {

Stop::Stop() : state_(std::make_shared<State>()) {}

Stop::Stop(std::stop_token token) : Stop() {
  state_->token = std::move(token);
}

Stop Stop::child() const {
  Stop stop;
  stop.state_->parent = state_;
  stop.state_->deadline = state_->deadline;
  return stop;
}

Stop Stop::after(double seconds) const {
  constexpr double century = 3.2e9;  // more would overflow the clock
  const std::chrono::duration<double> span(std::min(seconds, century));
  Stop stop = child();
  stop.state_->deadline =
      std::min(state_->deadline, Clock::now() + std::chrono::duration_cast<Clock::duration>(span));
  return stop;
}

bool Stop::requested() const {
  for (const State* state = state_.get(); state != nullptr; state = state->parent.get()) {
    if (state->requested.load(std::memory_order_relaxed) || state->token.stop_requested()) {
      return true;
    }
  }
  return false;
}

bool Stop::fired() const {
  return fires_within(0);
}

bool Stop::fires_within(double seconds) const {
  if (requested()) return true;
  return state_->deadline != Clock::time_point::max() &&
         std::chrono::duration<double>(state_->deadline - Clock::now()).count() <= seconds;
}

}  // namespace decksat
