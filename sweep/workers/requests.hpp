#pragma once

#include <functional>
#include <vector>

#include "sweep/table.hpp"

// What a sweep asks of a worker. Each answer has a "row".
namespace decksat::sweep {

// Table::search, with the row's method and seed. The answer also says whether it "timed_out".
json::object search_request(const Row& cell, double seconds);
// Table::search_neighbours. There is an answer for each cell that it settles.
json::object neighbours_request(const std::vector<const Row*>& starts,
                                const std::vector<Parameters>& open, std::uint64_t seed,
                                double seconds);
// The row again, with the result of Table::estimate.
json::object estimate_request(const Row& cell, double seconds);
// The row again, with a record in place of its stored certificate, which is verified first.
json::object record_request(const Row& cell);

Row row_in(const json::object& answer);

// The worker's side of all these. `folder` is the sweep's.
void answer_request(const Table& table, const Path& folder, const json::object& request,
                    const std::function<void(const json::object&)>& answer);

}  // namespace decksat::sweep
