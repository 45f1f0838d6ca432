#include "verifier/sweep/tally.hpp"

#include <format>
#include <numeric>

#include "support/text.hpp"

namespace decksat::sweep {
namespace {

struct StatusWords {
  std::string_view name;
  std::string_view meaning;
};
constexpr std::array<StatusWords, all_statuses.size()> status_words{{
    {"exists", "exists"},
    {"counting", "impossible by counting"},
    {"search", "impossible by a checked search"},
    {"lrat", "impossible by checked LRAT proofs"},
    {"recorded", "recorded, proof not stored"},
    {"cited", "impossible by a cited result"},
    {"unknown", "unknown"},
    {"missing", "not yet tried"},
}};

}  // namespace

Status status_of(const Row& row) {
  if (!row.settled()) return Status::unknown;
  if (row.verdict == Verdict::exists) return Status::exists;
  if (row.evidence == Evidence::cited) return Status::cited;
  if (!needs_proof_files(row.evidence)) return Status::counting;
  if (row.recorded) return Status::recorded;
  return row.evidence == Evidence::lrat ? Status::lrat : Status::search;
}

std::string_view to_string(Status status) {
  return status_words.at(static_cast<std::size_t>(status)).name;
}

std::string_view meaning(Status status) {
  return status_words.at(static_cast<std::size_t>(status)).meaning;
}

std::int64_t Tally::cells() const {
  return std::reduce(counts_.begin(), counts_.end());
}

std::int64_t Tally::impossible() const {
  return cells() - open() - (*this)[Status::exists];
}

std::int64_t Tally::open() const {
  return (*this)[Status::unknown] + (*this)[Status::missing];
}

std::string to_string(const Tally& tally) {
  std::vector<std::string> grounds;
  for (const auto& [status, words] : {std::pair{Status::counting, "by counting"},
                                      {Status::search, "by a checked search"},
                                      {Status::lrat, "by checked LRAT proofs"},
                                      {Status::recorded, "by a proof that is not stored"},
                                      {Status::cited, "cited"}}) {
    if (tally[status] > 0) grounds.push_back(with_commas(tally[status]) + " " + words);
  }
  std::string text =
      std::format("{}: {} exist{}, {} impossible", counted(tally.cells(), "cell"),
                  with_commas(tally[Status::exists]), tally[Status::exists] == 1 ? "s" : "",
                  with_commas(tally.impossible()));
  if (!grounds.empty()) text += std::format(" ({})", join(grounds, ", "));
  text += std::format(", {} unknown", with_commas(tally.open()));
  if (tally[Status::missing] > 0) {
    text += std::format(" ({} not yet tried)", with_commas(tally[Status::missing]));
  }
  return text;
}

json::object to_json(const Tally& tally) {
  return {{"cells", tally.cells()},
          {"exists", tally[Status::exists]},
          {"impossible", tally.impossible()},
          {"unknown", tally.open()},
          {"counting", tally[Status::counting]},
          {"search", tally[Status::search]},
          {"lrat", tally[Status::lrat]},
          {"recorded", tally[Status::recorded]},
          {"cited", tally[Status::cited]},
          {"missing", tally[Status::missing]}};
}

}  // namespace decksat::sweep
