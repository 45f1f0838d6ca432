#pragma once

#include <functional>
#include <memory>

#include "sweep/table.hpp"

namespace decksat::sweep {

// Makes the table that Table::description stands for.
using TableMaker = std::function<std::unique_ptr<Table>(const json::object&)>;

// The whole life of a worker: it answers the requests on its standard input until that is closed.
// It takes the process for its own, so only a `main` may call it. Returns false if standard input
// is not the socket of a sweep.
bool serve_requests(const Path& folder, const TableMaker& make_table);

}  // namespace decksat::sweep
