#include "solver/proofs.hpp"

#include <format>

#include "decoder/format2/stored.hpp"
#include "support/error.hpp"

namespace decksat {
namespace {

template <typename Check>
auto must_pass(const Check& check) try {
  return check();
} catch (const Rejected& fault) {
  throw InternalError(std::format("the checker rejects the search's proof: {}", fault.what()));
}

// Counting gives a short argument even after the time limit, and then its check must be made too.
Stop with_grace(const Stop& stop) {
  constexpr double seconds = 0.1;
  return stop.fired() ? Stop().after(seconds) : stop;
}

}  // namespace

std::optional<Path> Proofs::path_of(const std::string& name) const {
  return cases_ ? std::optional(*cases_ / name) : std::nullopt;
}

std::optional<Path> Proofs::whole_proof_path(Cell cell) const {
  return path_of(format2::cell_name(cell) + "/whole.lrat");
}

std::optional<Path> Proofs::formula_path(Cell cell, std::int64_t number) const {
  return path_of(format2::formula_name(cell, number) + ".lrat");
}

void Proofs::add_formula(const Recipe& recipe, std::int64_t number) {
  json::object entry = to_json(recipe);
  entry["proof"] = number;
  must_pass([&] { refutation_.check_recipe(entry, [](const Recipe&, const std::string&) {}); });
  const std::scoped_lock lock(mutex_);
  if (keeps_cells_) formulas_.emplace_back(std::move(entry));
}

format2::Duties Proofs::add_cell(Cell cell, json::object proof, const Stop& stop) {
  const auto checked_when_made = [](const DeckFormula&, const std::string&) {};
  format2::Duties duties = must_pass(
      [&] { return refutation_.check_cell(cell, proof, checked_when_made, with_grace(stop)); });
  const std::scoped_lock lock(mutex_);
  if (keeps_cells_) cells_[cell] = std::move(proof);
  return duties;
}

// The formula of a known deck is small, so the checker's own copy is solved once more.
format2::Duties Proofs::check_tree(const std::shared_ptr<const format2::Duty>& duty,
                                   std::string_view bytes, const Stop& stop) {
  const auto refute = [&](const DeckFormula& formula, const std::string& name) {
    const SatResult result = solve_with_proof(formula.cnf, no_conflict_limit, stop,
                                              path_of(name + ".lrat"), {.log = &log});
    stop.check();
    if (result.status != SatStatus::unsatisfiable) throw Rejected("a formula is satisfiable");
  };
  return refutation_.check_tree(duty, bytes, refute, stop);
}

format2::Duties Proofs::add_tree(const std::shared_ptr<const format2::Duty>& duty,
                                 std::string_view bytes, const Stop& stop) {
  format2::Duties parts = must_pass([&] { return check_tree(duty, bytes, stop); });
  if (const auto path = path_of(duty->name + ".tree")) {
    create_folders(path->parent_path());
    write_file(*path, bytes);
  }
  return parts;
}

std::optional<format2::Duties> Proofs::reuse_tree(const std::shared_ptr<const format2::Duty>& duty,
                                                  const Stop& stop) {
  const auto path = path_of(duty->name + ".tree");
  if (!path || !std::filesystem::exists(*path)) return std::nullopt;
  try {
    return check_tree(duty, read_file(*path, format2::most_tree_bytes), stop);
  } catch (const Rejected&) {
    return std::nullopt;
  }
}

CheckedRefutation Proofs::conclude(const Stop& stop) const {
  return must_pass([&] { return refutation_.conclude(with_grace(stop)); });
}

json::object Proofs::cells() const {
  json::object named;
  for (const auto& [cell, proof] : cells_) named[format2::cell_name(cell)] = proof;
  return named;
}

}  // namespace decksat
