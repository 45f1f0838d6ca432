#include "verifier/sweep/row.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::sweep {
namespace {

constexpr std::array<std::string_view, 12> row_keys{
    "cells", "parameters",  "answer",   "evidence",   "reason",         "method",
    "seed",  "certificate", "recorded", "time_limit", "outgrown_bytes", "estimate"};

std::string joined_values(const Parameters& cell, std::string_view separator) {
  std::vector<std::string> values;
  for (const auto& entry : cell) values.push_back(json::serialize(entry.value()));
  return join(values, separator);
}

double amount_at(const json::object& object, std::string_view key) {
  boost::system::error_code failure;
  const auto amount = member(object, key).to_number<double>(failure);
  if (failure || !std::isfinite(amount) || amount < 0) {
    throw Error(std::format("{} must be a number of 0 or more", quote(key)));
  }
  return amount;
}

json::object cost_to_json(const SampledCost& cost) {
  const auto figure = [&](double amount) -> json::value {
    if (cost.samples == 0) return nullptr;
    return std::isfinite(amount) ? amount : 1e300;  // JSON has no infinity
  };
  return {{"core_hours", figure(cost.core_hours)},
          {"cubes", figure(cost.cubes)},
          {"profiles", cost.profiles},
          {"samples", cost.samples},
          {"time_limit", cost.time_limit}};
}

SampledCost cost_from_json(const json::object& stored) {
  require_only_keys(stored, {"core_hours", "cubes", "profiles", "samples", "time_limit"},
                    "an estimate");
  SampledCost cost{
      {.profiles = integer_at(stored, "profiles"), .samples = integer_at(stored, "samples")},
      amount_at(stored, "time_limit")};
  if (cost.samples > 0) {
    cost.cubes = amount_at(stored, "cubes");
    cost.core_hours = amount_at(stored, "core_hours");
  }
  return cost;
}

Method method_from_json(const json::object& stored) {
  if (!stored.contains("method")) return Method::automatic;
  const std::string name = string_at(stored, "method");
  if (name == "cnf") return Method::cnf;
  if (name != "sat") throw Error(std::format("{} is no known method", quote(name)));
  return Method::search;
}

// The name follows from the cell, so that no line can point outside the sweep. A tool such as jq
// may have sorted the parameters.
void require_own_certificate(const Row& row, std::string_view path) {
  constexpr std::string_view place = "proofs/";
  const std::string name = certificate_name(row);
  if (!path.starts_with(place) ||
      !std::ranges::is_permutation(split(path.substr(place.size()), '-'), split(name, '-'))) {
    throw Error(std::format("{} is not the folder of this line's certificate", quote(path)));
  }
}

void require_keys_in_place(const Row& row, const json::object& stored) {
  const auto refuse = [&](std::string_view key, std::string_view line) {
    if (stored.contains(key))
      throw Error(std::format("the key {} has no place in {}", quote(key), line));
  };
  for (const std::string_view key : {"time_limit", "outgrown_bytes", "estimate"}) {
    if (row.settled()) refuse(key, "the line of a settled cell");
  }
  if (row.verdict != Verdict::impossible) refuse("cells", "a line that refutes nothing");
  if (row.has_certificate) {
    for (const std::string_view key : {"cells", "recorded"})
      refuse(key, "a line with a certificate");
    require_own_certificate(row, string_at(stored, "certificate"));
  }
}

}  // namespace

std::string cell_label(const Parameters& cell) {
  return std::format("({})", joined_values(cell, ","));
}

std::string certificate_name(const Row& row) {
  return joined_values(row.parameters, "-") + (row.method == Method::search ? "-sat" : "") +
         (row.method == Method::cnf ? "-cnf" : "");
}

json::object to_json(const Row& row) {
  json::object stored{{"parameters", row.parameters}};
  for (const auto& entry : to_json(static_cast<const Conclusion&>(row))) stored.insert(entry);
  if (row.reason.empty()) stored.stable_erase("reason");
  if (row.method == Method::search) stored["method"] = "sat";
  if (row.method == Method::cnf) stored["method"] = "cnf";
  if (row.seed != 0) stored["seed"] = row.seed;
  if (row.has_certificate) stored["certificate"] = "proofs/" + certificate_name(row);
  if (!row.cells.empty()) stored["cells"] = row.cells;
  if (row.recorded) {
    stored["recorded"] = {{"recipe", row.recorded->recipe},
                          {"bytes", row.recorded->bytes},
                          {"sha256", row.recorded->sha256}};
  }
  if (!row.settled()) stored["time_limit"] = row.attempt.time_limit;
  if (row.attempt.outgrown_bytes > 0) stored["outgrown_bytes"] = row.attempt.outgrown_bytes;
  if (row.estimate) stored["estimate"] = cost_to_json(*row.estimate);
  stored.insert(row.details.begin(), row.details.end());
  return stored;
}

Row row_from_json(const json::object& stored) {
  Row row;
  static_cast<Conclusion&>(row) =
      conclusion_from_json({{"answer", member(stored, "answer")},
                            {"evidence", member(stored, "evidence")},
                            {"reason", stored.contains("reason") ? stored.at("reason") : ""}});
  row.parameters = object_at(stored, "parameters");
  row.method = method_from_json(stored);
  if (stored.contains("seed")) row.seed = integer_at(stored, "seed");
  row.has_certificate = stored.contains("certificate");
  if (stored.contains("cells")) row.cells = object_at(stored, "cells");
  if (stored.contains("recorded")) {
    const json::object& record = object_at(stored, "recorded");
    require_only_keys(record, {"recipe", "bytes", "sha256"}, "a record");
    row.recorded = {string_at(record, "recipe"), integer_at(record, "bytes"),
                    string_at(record, "sha256")};
  }
  if (stored.contains("time_limit")) row.attempt.time_limit = amount_at(stored, "time_limit");
  if (stored.contains("outgrown_bytes")) {
    row.attempt.outgrown_bytes = integer_at(stored, "outgrown_bytes");
  }
  if (stored.contains("estimate")) row.estimate = cost_from_json(object_at(stored, "estimate"));
  for (const auto& entry : stored) {
    if (std::ranges::count(row_keys, std::string_view(entry.key())) == 0) row.details.insert(entry);
  }
  require_keys_in_place(row, stored);
  return row;
}

}  // namespace decksat::sweep
