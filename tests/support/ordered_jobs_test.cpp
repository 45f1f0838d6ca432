#include "support/ordered_jobs.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <numeric>

namespace decksat {

TEST_CASE("reports run in order, even if more are posted than may wait, up to a job's failure") {
  constexpr int reports_of_a_job = 25'000;
  constexpr int failing_job = 3;
  std::vector<int> reported;
  const auto run_jobs = [&, threads = GENERATE(1, 3)] {
    OrderedJobs jobs(threads, {});
    for (int job = 0; job < 300; ++job) {
      jobs.add([job, &reported](const OrderedJobs::Post& post, const Stop&) {
        for (int at = 0; at < reports_of_a_job; ++at)
          post([&reported, number = (job * reports_of_a_job) + at] { reported.push_back(number); });
        if (job == failing_job) throw std::domain_error("failed");
      });
    }
    jobs.finish();
  };
  CHECK_THROWS_AS(run_jobs(), std::domain_error);
  std::vector<int> expected(std::size_t{failing_job + 1} * reports_of_a_job);
  std::iota(expected.begin(), expected.end(), 0);
  CHECK((reported == expected));
}

}  // namespace decksat
