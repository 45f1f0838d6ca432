#include "sweep/workers/requests.hpp"

#include "support/error.hpp"
#include "sweep/proofs.hpp"

namespace decksat::sweep {
namespace {

using SendAnswer = std::function<void(const json::object&)>;

double seconds_in(const json::object& request) {
  return member(request, "seconds").to_number<double>();
}

void answer_search(const Table& table, const Path& folder, const json::object& request,
                   const SendAnswer& answer) {
  const Row cell = row_in(request);
  const Effort effort{.seed = cell.seed,
                      .stop = Stop().after(seconds_in(request)),
                      .certificate = prepare_certificate(folder, cell)};
  const Row found{table.search(cell, effort), cell.parameters, cell.method, cell.seed};
  answer({{"row", to_json(found)}, {"timed_out", effort.stop.fired()}});
}

void answer_neighbours(const Table& table, const json::object& request, const SendAnswer& answer) {
  std::vector<Row> rows;
  for (const json::value& start : array_at(request, "starts"))
    rows.push_back(row_from_json(start.as_object()));
  std::vector<const Row*> starts;
  starts.reserve(rows.size());
  for (const Row& row : rows) starts.push_back(&row);
  const auto open = json::value_to<std::vector<Parameters>>(member(request, "open"));
  const Effort effort{.seed = member(request, "seed").to_number<std::uint64_t>(),
                      .stop = Stop().after(seconds_in(request))};
  table.search_neighbours(starts, open, effort,
                          [&](const Parameters& cell, const Finding& finding) {
                            answer({{"row", to_json(Row{finding, cell})}});
                          });
}

void answer_estimate(const Table& table, const json::object& request, const SendAnswer& answer) {
  Row row = row_in(request);
  const double seconds = seconds_in(request);
  row.estimate = {table.estimate(row, {.seed = row.seed, .stop = Stop().after(seconds)}), seconds};
  answer({{"row", to_json(row)}});
}

void answer_record(const Table& table, const Path& folder, const json::object& request,
                   const SendAnswer& answer) {
  Row row = row_in(request);
  row.recorded = record_certificate(table, folder, row);
  row.has_certificate = false;
  answer({{"row", to_json(row)}});
}

}  // namespace

json::object search_request(const Row& cell, double seconds) {
  return {{"job", "search"}, {"row", to_json(cell)}, {"seconds", seconds}};
}

json::object neighbours_request(const std::vector<const Row*>& starts,
                                const std::vector<Parameters>& open, std::uint64_t seed,
                                double seconds) {
  json::object request{{"job", "neighbours"}, {"seed", seed}, {"seconds", seconds}};
  request["open"] = json::array(open.begin(), open.end());
  json::array& rows = request["starts"].emplace_array();
  for (const Row* start : starts) rows.push_back(to_json(*start));
  return request;
}

json::object estimate_request(const Row& cell, double seconds) {
  return {{"job", "estimate"}, {"row", to_json(cell)}, {"seconds", seconds}};
}

json::object record_request(const Row& cell) {
  return {{"job", "record"}, {"row", to_json(cell)}};
}

Row row_in(const json::object& answer) {
  return row_from_json(object_at(answer, "row"));
}

void answer_request(const Table& table, const Path& folder, const json::object& request,
                    const SendAnswer& answer) {
  const std::string job = string_at(request, "job");
  if (job == "search") return answer_search(table, folder, request, answer);
  if (job == "neighbours") return answer_neighbours(table, request, answer);
  if (job == "estimate") return answer_estimate(table, request, answer);
  if (job == "record") return answer_record(table, folder, request, answer);
  throw InternalError("a worker was asked for the unknown job " + job);
}

}  // namespace decksat::sweep
