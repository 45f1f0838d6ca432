#include "sweep/stages/follow_ups.hpp"

#include <format>

#include "support/text.hpp"
#include "sweep/proofs.hpp"
#include "sweep/rounds.hpp"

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
  const auto record = [=, this](const Job::Send& send) {
    Row row = *run_.results().row(cell);
    row.recorded = record_certificate(run_.table, run_.settings.folder, row);
    row.has_certificate = false;
    send(to_json(row));
  };
  const auto receive = [=, this](const json::object& message) {
    Row row = *run_.results().row(cell);
    row.recorded = row_from_json(message).recorded;
    row.has_certificate = false;
    run_.journal.enter(cell, row);
    remove_spare_certificates(run_.settings.folder, row);
  };
  run_.start({record, receive});
}

void FollowUps::start_estimate(int cell) {
  const auto estimate = [=, this](const Job::Send& send) {
    const double seconds = *run_.settings.estimate;
    Row row = run_.renewed_row(cell);
    row.estimate = {run_.table.estimate(row, {.seed = row.seed, .stop = Stop().after(seconds)}),
                    seconds};
    send(to_json(row));
  };
  const auto receive = [=, this](const json::object& message) {
    Row row = *run_.results().row(cell);
    row.estimate = row_from_json(message).estimate;
    run_.journal.enter(cell, std::move(row));
  };
  run_.start({estimate, receive});
}

}  // namespace decksat::sweep
