#include "sweep/stored_rows.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "decoder/certificate.hpp"
#include "support/error.hpp"
#include "verifier/sweep/stored.hpp"

namespace decksat::sweep {
namespace {

[[noreturn]] void refuse_line(const Row& row, std::string_view fault) {
  throw Error(std::format("the line of {} is wrong: {}; delete it, and sweep again to replace it",
                          cell_label(row.parameters), fault));
}

// A recipe is the cell's question, and then options that say how to search.
bool has_own_recipe(const Table& table, const Row& row, std::string_view recipe) {
  const std::string question = table.cell_command({.parameters = row.parameters});
  return std::ranges::any_of(
      std::array{" --method ", " --seed ", " --time-limit ", " --threads "},
      [&](const char* option) { return recipe.starts_with(question + option); });
}

}  // namespace

void require_true_line(const Table& table, const Row& row, const Stop& stop) try {
  if (table.check_line(row, stop).needs_proof && !row.has_certificate && !row.recorded)
    refuse_line(row, "it names no certificate");
} catch (const Rejected& fault) {
  refuse_line(row, fault.what());
}

bool has_own_certificate(const Table& table, const Path& folder, const Row& row) try {
  const json::object manifest = read_manifest(proof_folder(folder, row));
  return !manifest.contains("objective") &&
         object_at(manifest, "question") == table.cell_question(row.parameters);
} catch (const Error&) {
  return false;
}

void require_own_proof(const Table& table, const Path& folder, const Row& row) {
  if (row.recorded && !has_own_recipe(table, row, row.recorded->recipe))
    refuse_line(row, "its record is of a proof for another question");
  const Path certificate = proof_folder(folder, row);
  if (row.has_certificate && std::filesystem::exists(certificate / manifest_name) &&
      !has_own_certificate(table, folder, row)) {
    throw Error(
        std::format("proofs/{} is damaged, or is for another question; sweep again to "
                    "replace it",
                    certificate_name(row)));
  }
}

}  // namespace decksat::sweep
