#include "solver/long_job.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/range.hpp"

namespace decksat::long_job_test {
namespace {

TEST_CASE("a long job goes on where its last turn ended") {
  int steps = 0;
  LongJob job(
      [&](const Meter& meter, const Stop&) {
        while (++steps < 10) meter(10);
      },
      {});
  CHECK(steps == 0);
  CHECK(job.run_for(25) == 30);
  CHECK(steps == 3);
  CHECK(job.run_for(10) == 10);
  CHECK(steps == 4);
  CHECK_FALSE(job.done());
  CHECK(job.run_for(Range::unbounded) == 50);
  CHECK(job.done());
  CHECK(job.run_for(10) == 0);
}

TEST_CASE("all threads of a long job wait between turns, and end with it") {
  std::atomic<int> steps = 0;
  {
    LongJob job(
        [&](const Meter& meter, const Stop& stop) {
          parallel_for(3, 3, stop, [&](std::int64_t, const Stop&) {
            for (;; ++steps) meter(1);
          });
        },
        {});
    for (int turn = 0; turn < 20; ++turn) REQUIRE(job.run_for(50) >= 50);
  }
  CHECK(steps >= 20 * 50 - 3);
  CHECK(steps <= 20 * (50 + 3));
}

TEST_CASE("a long job's failure and its stop reach the caller") {
  LongJob failing([](const Meter&, const Stop&) { throw Error("no room"); }, {});
  CHECK_THROWS_AS(failing.run_for(1), Error);
  const Stop stop;
  LongJob endless(
      [](const Meter& meter, const Stop&) {
        for (;;) meter(1);
      },
      stop);
  endless.run_for(5);
  stop.request();
  CHECK_THROWS_AS(endless.run_for(5), Stopped);
}

}  // namespace
}  // namespace decksat::long_job_test
