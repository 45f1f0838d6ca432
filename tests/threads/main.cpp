// Short searches of each kind that uses threads.
#include <cstdio>

#include "solver/enumerate.hpp"
#include "solver/solve.hpp"

namespace decksat::threads_test {
namespace {

Question cell(int order, int cards, int symbols) {
  return {
      .order = Range::only(order), .cards = Range::only(cards), .symbols = Range::only(symbols)};
}

// The first search with a wrong result, or null.
const char* first_failure() {
  Effort effort{.threads = 3};
  if (solve(cell(6, 13, 29), Method::search, effort).verdict != Verdict::impossible)
    return "refuting";
  if (solve(cell(6, 18, 31), Method::search, effort).verdict != Verdict::exists) return "finding";
  if (enumerate(cell(7, 15, 35), effort, {}, [](const DeckClass&) {}).classes != 80)
    return "listing";
  // Long enough for every stage to have all threads at work.
  constexpr double seconds = 10;
  effort.stop = Stop().after(seconds);
  return solve(cell(7, 24, 43), Method::automatic, effort).verdict == Verdict::exists ? "stopping"
                                                                                      : nullptr;
}

}  // namespace
}  // namespace decksat::threads_test

int main() {
  const char* const failure = decksat::threads_test::first_failure();
  if (failure != nullptr) std::fprintf(stderr, "%s gave a wrong result\n", failure);
  return failure != nullptr ? 1 : 0;
}
