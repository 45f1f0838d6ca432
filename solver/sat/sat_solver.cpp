// The one place that calls CaDiCaL (Biere and others). It sets every option, so that the
// environment changes no answer; numbers the clauses as the LRAT checker will; and keeps loading,
// solving and freeing within the stop.
#include "solver/sat/sat_solver.hpp"

#include <algorithm>
#include <cadical.hpp>
#include <format>
#include <mutex>
#include <thread>

#include "decoder/lrat_checker.hpp"
#include "solver/sat/trace_variables.hpp"
#include "support/error.hpp"
#include "support/fork_delay.hpp"

namespace decksat {
namespace {

// CaDiCaL's constructor and destructor touch global state.
std::mutex lifetime_mutex;

struct StopTerminator : CaDiCaL::Terminator {
  StopTerminator(const Stop& watched, double seconds_early) : stop(watched), early(seconds_early) {}
  bool terminate() override { return has_ended = has_ended || stop.fires_within(early); }

  const Stop& stop;
  double early;
  bool has_ended = false;
};

// Derived clauses would otherwise take LRAT ids between those of the formula. Reading the problem
// line alone reserves them, and is faster than reading the formula as text.
void reserve_clause_ids(CaDiCaL::Solver& solver, const Cnf& cnf) {
  std::string line = std::format("p cnf {} {}\n", cnf.variables(), cnf.clauses());
  const File text(fmemopen(line.data(), line.size(), "r"));
  if (!text) throw std::bad_alloc();
  int variables = 0;
  if (const char* const failure = solver.read_dimacs(text.get(), "header", variables, 0)) {
    throw InternalError(std::format("CaDiCaL refused a problem line: {}", failure));
  }
}

// Why the proof is rejected, if it is.
std::optional<std::string> fault_of_proof(const Cnf& cnf, const Path& path, const Stop& stop) {
  try {
    check_lrat_file(cnf, path, stop);
    return std::nullopt;
  } catch (const Rejected& rejection) {
    return rejection.what();
  }
}

SatResult accepted(const SatSettings& settings) {
  if (settings.log != nullptr) ++settings.log->proofs;
  return {SatStatus::unsatisfiable};
}

SatResult solve_and_check(const Cnf& cnf, std::int64_t conflicts, const Stop& stop,
                          std::FILE* proof, const Path& name, const SatSettings& settings) {
  SatResult result = SatSolver(cnf, settings, proof).solve(conflicts, stop);
  if (std::fflush(proof) != 0 || std::ferror(proof) != 0) throw_file_error("write", name);
  if (result.status != SatStatus::unsatisfiable) return result;
  if (std::fseek(proof, 0, SEEK_SET) != 0) throw_file_error("read", name);
  try {
    check_lrat(cnf, proof, stop);
  } catch (const Rejected& rejection) {
    throw InternalError(std::format("CaDiCaL's proof was rejected: {}", rejection.what()));
  }
  return accepted(settings);
}

}  // namespace

struct SatSolver::Engine {
  CaDiCaL::Solver solver;
  std::int64_t clauses = 0;
  int variables = 0;
  bool writes_proof = false;
  double seconds_loading = 0;

  // Freeing the clauses takes up to about half as long as loading them did.
  double seconds_to_free() const { return 0.6 * seconds_loading; }

  void set(const char* option, int value) {
    if (!solver.set(option, value))
      throw InternalError(std::format("CaDiCaL has no option {}", option));
  }
};

SatSolver::SatSolver(const Cnf& cnf, const SatSettings& settings, std::FILE* proof)
    : cnf_(cnf), log_(settings.log) {
  require_no_trace_variable();
  {
    const ForkDelay delay;
    const std::scoped_lock lock(lifetime_mutex);
    engine_ = std::make_unique<Engine>();
  }
  engine_->solver.configure("default");  // undoes each CADICAL_<OPTION> of the environment
  engine_->set("quiet", 1);
  engine_->set("factor", 0);  // it would add variables, and RAT steps to the proof
  engine_->set("seed", static_cast<int>(settings.seed % 1'000'000'007));
  for (const auto& [option, value] : settings.options) engine_->set(option, value);
  if (proof != nullptr) {
    engine_->writes_proof = true;
    engine_->set("lrat", 1);
    engine_->solver.trace_proof(proof, "proof");
    reserve_clause_ids(engine_->solver, cnf);
  }
}

SatSolver::~SatSolver() {
  if (engine_) release();
}

void SatSolver::release() {
  // After running out of memory it is still "solving", and any call but the destructor would abort.
  if (engine_->writes_proof && (engine_->solver.state() & CaDiCaL::VALID) != 0)
    engine_->solver.close_proof_trace();
  const ForkDelay delay;
  const std::scoped_lock lock(lifetime_mutex);
  engine_.reset();
}

// Callers tell a stop from a spent budget by polling the stop, so this waits until it fires.
void SatSolver::give_up(const Stop& stop) {
  release();
  while (!stop.fired()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

// Adds the clauses that CaDiCaL lacks. False if it has given up.
bool SatSolver::load(const Stop& stop) {
  if (!engine_) return false;
  const Stopwatch clock;
  const double seconds_before = engine_->seconds_loading;
  if (cnf_.variables() > engine_->variables) engine_->solver.resize(cnf_.variables());
  engine_->variables = cnf_.variables();
  while (engine_->clauses < cnf_.clauses()) {
    for (const Lit lit : cnf_.clause(engine_->clauses)) engine_->solver.add(lit.dimacs());
    engine_->solver.add(0);
    if (++engine_->clauses % Cnf::additions_between_polls != 0) continue;
    engine_->seconds_loading = seconds_before + clock.seconds();
    if (!stop.fires_within(engine_->seconds_to_free())) continue;
    give_up(stop);
    return false;
  }
  return true;
}

SatResult SatSolver::solve(std::int64_t conflicts, const Stop& stop,
                           std::span<const Lit> assumptions) {
  if (std::ranges::count(assumptions, never) > 0) return {SatStatus::unsatisfiable};
  if (!load(stop)) return {};
  CaDiCaL::Solver& solver = engine_->solver;
  for (const Lit lit : assumptions) {
    if (lit != always) solver.assume(lit.dimacs());
  }
  solver.limit("conflicts", static_cast<int>(std::min<std::int64_t>(conflicts, INT_MAX)));
  StopTerminator terminator(stop, engine_->seconds_to_free());
  solver.connect_terminator(&terminator);
  const int outcome = solver.solve();
  solver.disconnect_terminator();
  const std::int64_t before = std::exchange(conflicts_, solver.get_statistic_value("conflicts"));
  if (log_ != nullptr) log_->conflicts += conflicts_ - before;
  if (outcome == CaDiCaL::UNSATISFIABLE) return {SatStatus::unsatisfiable};
  if (outcome != CaDiCaL::SATISFIABLE) {
    if (terminator.has_ended) give_up(stop);
    return {};
  }
  SatResult result{SatStatus::satisfiable};
  for (int variable = engine_->variables; variable > 0; --variable) {
    result.model.set(Lit(solver.val(variable) > 0 ? variable : -variable));
  }
  return result;
}

std::optional<Lits> SatSolver::implied_by(std::span<const Lit> assumptions, const Stop& stop) {
  if (!load(stop)) throw Stopped();
  CaDiCaL::Solver& solver = engine_->solver;
  for (const Lit lit : assumptions) solver.assume(lit.dimacs());
  const int outcome = solver.propagate();
  if (outcome == CaDiCaL::UNSATISFIABLE) return std::nullopt;
  std::vector<int> implied;
  if (outcome != CaDiCaL::SATISFIABLE) solver.implied(implied);
  for (int variable = 1; variable <= engine_->variables; ++variable) {
    const int value =
        outcome == CaDiCaL::SATISFIABLE ? solver.val(variable) : solver.fixed(variable);
    if (value != 0) implied.push_back(value > 0 ? variable : -variable);
  }
  return Lits(implied.begin(), implied.end());
}

SatResult solve_with_proof(const Cnf& cnf, std::int64_t conflicts, const Stop& stop,
                           const std::optional<Path>& proof_path, const SatSettings& settings) {
  try {
    if (!proof_path)
      return solve_and_check(cnf, conflicts, stop, open_scratch_file().get(), scratch_folder(),
                             settings);
    std::optional<std::string> fault;
    if (std::filesystem::exists(*proof_path)) {
      fault = fault_of_proof(cnf, *proof_path, stop);
      // decksat keeps no formula beside a proof of its own.
      const bool is_from_outside =
          std::filesystem::exists(Path(*proof_path).replace_extension(".cnf"));
      if (!fault && is_from_outside && settings.log != nullptr) ++settings.log->outside_proofs;
      if (!fault) return accepted(settings);
    }
    if (proof_path->has_parent_path()) create_folders(proof_path->parent_path());
    AtomicFile file(*proof_path);
    SatResult result = solve_and_check(cnf, conflicts, stop, file.stream(), *proof_path, settings);
    if (result.status != SatStatus::unsatisfiable) return result;
    // Only now, as it may have been the proof of a later refinement of this formula.
    if (fault) set_proof_aside(*proof_path, *fault, settings.log);
    file.commit();
    return result;
  } catch (const Stopped&) {
    return {};
  }
}

void set_proof_aside(const Path& proof, std::string_view rejection, const SatLog* log) {
  Path aside = proof.string() + ".rejected";
  for (int number = 2; std::filesystem::exists(aside); ++number)
    aside = std::format("{}.rejected-{}", proof.string(), number);
  if (std::rename(proof.c_str(), aside.c_str()) != 0) throw_file_error("set aside", proof);
  if (log != nullptr && log->remark) {
    log->remark(std::format("{}; it is kept as {}, and that part is done again", rejection,
                            aside.filename().string()));
  }
}

std::string cadical_version() {
  return CaDiCaL::Solver::version();
}

}  // namespace decksat
