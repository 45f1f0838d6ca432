#include "solver/census/trial.hpp"

#include "solver/census/parts.hpp"
#include "support/error.hpp"

namespace decksat::census {

Trial::Trial(const counting::OpenCell& open, QuestionFilter filter, std::int64_t wanted_classes,
             const Stop& stop)
    : filter_(std::move(filter)),
      wanted_classes_(wanted_classes),
      job_([this, &open](const Meter& meter,
                         const Stop& own) { list(open, batched(meter, own), own); },
           stop) {}

void Trial::list(const counting::OpenCell& open, const Meter& meter, const Stop& stop) {
  struct Enough {};
  const auto count = [&](const search::PartialDeck& deck, std::int64_t automorphisms) {
    if (filter_.take(deck, automorphisms, stop) && ++classes_ == wanted_classes_) throw Enough{};
  };
  listing::DoubleCount unused;
  try {
    for_each_part(open, meter, [&](const Part& part) { part.list(count, unused, meter); });
  } catch (const TooLarge&) {
    is_too_large_ = true;
  } catch (const search::TooWide&) {
    is_too_wide_ = true;
  } catch (const Enough&) {
    return;
  }
}

bool Trial::is_slow() {
  constexpr std::int64_t ticks_of_a_moment = 200'000;
  job_.run_for(ticks_of_a_moment);
  return !job_.done() || is_too_large_ || is_too_wide_;
}

bool Trial::is_barren() {
  constexpr std::int64_t ticks_of_a_turn = 100'000;
  constexpr int turns = 30;
  for (int turn = 0; turn < turns && classes_ == 0 && !job_.done(); ++turn)
    job_.run_for(ticks_of_a_turn);
  return job_.done() ? is_too_wide_ : classes_ == 0;
}

}  // namespace decksat::census
