#include "decoder/format1/stored_cases.hpp"

#include <format>

#include "decoder/format1/cube_formula.hpp"
#include "decoder/lrat_checker.hpp"
#include "encoder/deck/header.hpp"
#include "support/error.hpp"

namespace decksat::format1 {
namespace {

template <typename Reading>
auto read_split(const Path& path, const Reading& read) {
  try {
    if (!std::filesystem::is_regular_file(path)) throw Rejected("this case is missing");
    return read(open_for_reading(path).get());
  } catch (const RejectedProof&) {
    throw;
  } catch (const Rejected& rejection) {
    throw Rejected(std::format("{}: {}", path.string(), rejection.what()));
  }
}

void check_stored_proof(const StoredCases& cases, const DeckFormula& formula, const Stem& stem,
                        int proof, const Stop& stop) {
  if (cases.cnf_folder) {
    const Path copy = *cases.cnf_folder / (proof_stem(stem, proof) + ".cnf");
    create_folders(copy.parent_path());
    write_file(copy, to_dimacs(formula, cases.question, true, "one case of a certificate"));
  }
  check_lrat_file(formula.cnf, cases.proof_path(stem, proof), stop);
}

}  // namespace

CheckedSplit StoredCases::check(const Frame& frame, const Stem& stem, Cubes cubes, bool is_root,
                                const Stop& stop) const {
  const ProofCheck check_proof = [&](const ProofDuty& duty) {
    check_stored_proof(*this, encode_cube(question, frame, duty.cards, duty.addable), stem,
                       duty.number, stop);
  };
  return read_split(split_path(stem), [&](std::FILE* file) {
    return check_split(frame, std::move(cubes), is_root, file, check_proof, stop);
  });
}

void StoredCases::check_whole_cell(Cell cell, const Stop& stop) const {
  const Stem stem = whole_cell_stem(cell);
  const ProofDuty duty = read_split(
      split_path(stem), [&](std::FILE* file) { return read_whole_cell_split(cell, file); });
  check_stored_proof(*this, encode_cells(question, {cell}, true, duty.addable, stop), stem, 0,
                     stop);
}

}  // namespace decksat::format1
