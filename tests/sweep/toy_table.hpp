#pragma once

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <thread>

#include "support/error.hpp"
#include "sweep/deck_table.hpp"

namespace decksat::sweep {

// What the search of a toy cell does.
enum class Script { found, slow, slow_once, greedy, killed, too_large, hopeless, failing, endless };

// A table whose cells do as a test says, so that no solver's speed matters. Cell i is {"i": i}. It
// borrows the claim of order 3, since a folder must name a known game.
struct ToyTable : Table {
  explicit ToyTable(std::string log_file) : log(std::move(log_file)) {}
  explicit ToyTable(const json::object& description)
      : log(string_at(description, "log")), neighbours(bool_at(description, "neighbours")) {
    scripts.clear();
    for (const json::value& script : array_at(description, "scripts"))
      scripts.push_back(static_cast<Script>(script.as_int64()));
  }

  // Searches run in other processes, so they sign this file.
  std::string log;
  bool neighbours = false;
  std::vector<Script> scripts{4, Script::found};

  static int number(const Parameters& cell) { return static_cast<int>(integer_at(cell, "i")); }
  static Finding example() { return {{Verdict::exists, Evidence::deck, "found"}}; }

  // The cells that were searched since the last call.
  std::string searched() const {
    std::string cells = std::filesystem::exists(log) ? read_file(log, 1000) : "";
    std::filesystem::remove(log);
    return cells;
  }

  json::object description() const override {
    json::array numbers;
    for (const Script script : scripts) numbers.push_back(static_cast<int>(script));
    return {{"log", log}, {"neighbours", neighbours}, {"scripts", numbers}};
  }
  int version() const override { return newest_sweep_version; }
  json::object claim() const override {
    return DeckTable(Question{.order = Range::only(3)}).claim();
  }
  std::string sweep_command() const override { return "toy"; }
  std::vector<Parameters> cells() const override {
    std::vector<Parameters> cells(scripts.size());
    for (int i = 0; i < std::ssize(cells); ++i) cells[i]["i"] = i;
    return cells;
  }
  Finding search(const Row& row, const Effort& effort) const override {
    const int cell = number(row.parameters);
    std::ofstream(log, std::ios::app) << cell;
    switch (scripts[cell]) {
      case Script::found:
        return example();
      case Script::slow_once:
        if (std::ranges::count(read_file(log, 1000), '0' + cell) > 1) return example();
        [[fallthrough]];
      case Script::slow:
        while (!effort.stop.fired()) std::this_thread::sleep_for(std::chrono::milliseconds(2));
        return {};
      case Script::greedy:
        return std::string(64'000'000, 'x').find('y') == std::string::npos ? example() : Finding{};
      case Script::killed:
        raise(SIGKILL);
        return {};
      case Script::too_large:
        throw TooLarge("too many clauses");
      case Script::hopeless:
        return {};
      case Script::failing:
        throw Error("the disk is full");
      case Script::endless:
        break;
    }
    for (;;) pause();
  }
  bool has_neighbours(Method /*method*/) const override { return neighbours; }
  void search_neighbours(const std::vector<const Row*>& starts, const std::vector<Parameters>& open,
                         const Effort& /*effort*/, const Found& found) const override {
    for (const Row* start : starts) {
      for (const Parameters& cell : open) {
        if (number(cell) == number(start->parameters) + 1) found(cell, example());
      }
    }
  }
  CostEstimate estimate(const Row& cell, const Effort& /*effort*/) const override {
    return {.samples = 1, .core_hours = 1000.0 * number(cell.parameters)};
  }
  std::vector<std::string_view> detail_keys() const override { return {}; }
  CheckedLine check_line(const Row& /*row*/, const Stop& /*stop*/) const override { return {}; }
  void check_certificate(const Row& /*row*/, const Verification& /*certificate*/) const override {}
  std::string cell_command(const Row& /*row*/) const override { return "toy cell"; }
};

}  // namespace decksat::sweep
