#include "sweep/stages/follow_ups.hpp"

#include <format>

#include "support/text.hpp"
#include "sweep/proofs.hpp"
#include "sweep/rounds.hpp"
#include "sweep/workers/requests.hpp"

namespace decksat::sweep {

void FollowUps::note(int cell) {
  const Settings& settings = run_.settings;
  const Row& row = *run_.results().row(cell);
  if (settings.keep_proofs && may_be_recorded(row) &&
      certificate_bytes(proof_folder(settings.folder, row)) > *settings.keep_proofs) {
    to_record_.push_back(cell);
  }
  if (settings.estimate && !row.settled() &&
      (!row.estimate || is_longer(*settings.estimate, row.estimate->time_limit))) {
    to_estimate_.push_back(cell);
  }
}

bool FollowUps::start_one() {
  if (!to_record_.empty()) {
    start_record(to_record_.front());
    to_record_.pop_front();
    return true;
  }
  if (to_estimate_.empty()) return false;
  run_.activity = std::format("{} to estimate", counted(std::ssize(to_estimate_), "cell"));
  start_estimate(to_estimate_.front());
  to_estimate_.pop_front();
  return true;
}

void FollowUps::start_record(int cell) {
  const auto receive = [=, this](const json::object& answer) {
    Row row = *run_.results().row(cell);
    row.recorded = row_in(answer).recorded;
    row.has_certificate = false;
    run_.journal.enter(cell, row);
    remove_spare_certificates(run_.settings.folder, row);
  };
  run_.workers.start({record_request(*run_.results().row(cell)), receive});
}

void FollowUps::start_estimate(int cell) {
  const auto receive = [=, this](const json::object& answer) {
    Row row = *run_.results().row(cell);
    row.estimate = row_in(answer).estimate;
    run_.journal.enter(cell, std::move(row));
  };
  run_.workers.start({estimate_request(run_.renewed_row(cell), *run_.settings.estimate), receive});
}

}  // namespace decksat::sweep
