#pragma once

#include <atomic>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "decoder/solver_output.hpp"
#include "encoder/cnf.hpp"
#include "support/files.hpp"
#include "support/stop.hpp"

namespace decksat {

// What the runs of CaDiCaL for one question add up to. Any thread may add to it.
struct SatLog {
  std::atomic<std::int64_t> conflicts = 0;
  std::atomic<std::int64_t> proofs = 0;
  std::atomic<std::int64_t> outside_proofs = 0;
  // Told of each proof that is set aside.
  std::function<void(const std::string&)> remark;
};

struct SatSettings {
  std::uint64_t seed = 0;
  // CaDiCaL's own options, such as {"phase", 0}.
  std::vector<std::pair<const char*, int>> options;
  SatLog* log = nullptr;
};

// A budget in conflicts gives the same result on every machine, which one in seconds does not.
inline constexpr std::int64_t no_conflict_limit = -1;

// CaDiCaL, with its traps kept inside. Its "unsatisfiable" is unchecked: see solve_with_proof.
//
// Loading and freeing a large formula take seconds, and both keep to the stop. The formula is
// loaded by the first call that has one. Freeing cannot be interrupted, so a call that is near its
// deadline gives up early enough to free the formula in time; the solver then decides nothing more.
class SatSolver {
 public:
  // The formula must outlive the solver, and may gain clauses between calls. Writes binary LRAT to
  // `proof`, if there is one; then neither new clauses nor assumptions are allowed.
  explicit SatSolver(const Cnf& cnf, const SatSettings& settings = {}, std::FILE* proof = nullptr);
  explicit SatSolver(Cnf&&, const SatSettings& = {}, std::FILE* = nullptr) = delete;
  ~SatSolver();
  SatSolver(const SatSolver&) = delete;
  SatSolver& operator=(const SatSolver&) = delete;

  // May be called again, and then goes on from what it has learnt. It is undecided only if the
  // conflicts are used up or the stop has fired.
  SatResult solve(std::int64_t conflicts, const Stop& stop, std::span<const Lit> assumptions = {});

  // The literals that follow from the assumptions by unit propagation; nothing on a conflict. May
  // throw Stopped.
  std::optional<Lits> implied_by(std::span<const Lit> assumptions, const Stop& stop);

  // Conflicts so far, in all calls.
  std::int64_t conflicts() const { return conflicts_; }

 private:
  struct Engine;

  bool load(const Stop& stop);
  void give_up(const Stop& stop);
  void release();

  const Cnf& cnf_;
  SatLog* log_;
  std::int64_t conflicts_ = 0;
  // Null once it has given up.
  std::unique_ptr<Engine> engine_;
};

// Solves, and says "unsatisfiable" only after the LRAT checker has accepted the proof. That proof
// is kept at `proof_path`, if given. A proof that is already there is checked and reused, so that
// an interrupted run resumes. One that fails is never overwritten, but set aside.
SatResult solve_with_proof(const Cnf& cnf, std::int64_t conflicts, const Stop& stop,
                           const std::optional<Path>& proof_path = std::nullopt,
                           const SatSettings& settings = {});

// Renames a proof that fails the check, and tells the log why.
void set_proof_aside(const Path& proof, std::string_view rejection, const SatLog* log);

std::string cadical_version();

}  // namespace decksat
