#include "verifier/sweep/verification.hpp"

#include <format>

#include "decoder/certificate.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"
#include "verifier/sweep/results.hpp"
#include "verifier/verify.hpp"

namespace decksat::sweep {
namespace {

void check_record(const ProofRecord& record) {
  if (record.recipe.empty() || record.bytes == 0 || record.sha256.size() != 64 ||
      record.sha256.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw Rejected("the record of its proof is malformed");
  }
}

bool has_stored_certificate(const Path& folder, const Row& row) {
  return std::filesystem::exists(proof_folder(folder, row) / manifest_name);
}

void check_certificate_of(const TableRules& table, const Row& row, const Verification& found) {
  if (found.standing == Standing::rejected) throw Rejected(found.detail);
  if (found.standing == Standing::cited && row.evidence != Evidence::cited) {
    throw Rejected("its certificate rests on a cited result, which its line does not say");
  }
  table.check_certificate(row, found);
  if (found.version < table.version()) {
    throw Rejected(
        std::format("its certificate has format {}, which a sweep of version {} may not use",
                    found.version, table.version()));
  }
}

// How far the check of one cell has come.
struct CellCheck : CheckedLine {
  // Empty unless the cell fails.
  std::string objection;
  // What its certificate was found to rest on, if it has one.
  Evidence proved_by = Evidence::none;

  void attempt(const std::function<void()>& check) {
    try {
      check();
    } catch (const Rejected& fault) {
      objection = std::format("is rejected: {}", fault.what());
    }
  }
  void accept(const Verification& certificate) {
    needs_proof = false;
    proved_by = certificate.conclusion.evidence;
    uses_bruck_ryser = uses_bruck_ryser || certificate.uses_bruck_ryser;
  }
};

class SweepCheck {
 public:
  SweepCheck(const Path& folder, const VerifyOptions& options, const SweepCallbacks& callbacks)
      : folder_(folder),
        options_(options),
        callbacks_(callbacks),
        table_(read_rules(folder)),
        results_(*table_) {}

  SweepVerification run() {
    results_.read(journals_in(folder_, *table_), options_.stop);
    found_ = {.claim = table_->claim(),
              .command = table_->sweep_command(),
              .version = table_->version(),
              .faults = results_.faults()};
    std::vector<CellCheck> checks = check_lines();
    for (int cell = 0; cell < results_.size(); ++cell) {
      CellCheck& check = checks[cell];
      if (check.objection.empty()) check.attempt([&] { check_proof(*results_.row(cell), check); });
      count(cell, check);
    }
    return std::move(found_);
  }

 private:
  // Lines are many and small, so they share the threads.
  std::vector<CellCheck> check_lines() const {
    std::vector<CellCheck> checks(results_.size());
    parallel_for(
        results_.size(), options_.threads, options_.stop, [&](std::int64_t job, const Stop& stop) {
          const std::optional<Row>& row = results_.row(static_cast<int>(job));
          callbacks_.progress(std::format("checking line {} of {}", job + 1, results_.size()));
          if (!row) {
            checks[job].objection = "is missing";
            return;
          }
          checks[job].attempt([&] {
            if (row->recorded) check_record(*row->recorded);
            checks[job] = {table_->check_line(*row, stop)};
          });
        });
    options_.stop.check();
    return checks;
  }

  void check_proof(const Row& row, CellCheck& check) {
    if (!row.has_certificate && !check.needs_proof) return;
    if (!row.has_certificate && !row.recorded) throw Rejected("its line names no certificate");
    VerifyOptions options = options_;
    if (options.cnf_folder) *options.cnf_folder /= certificate_name(row);
    const bool is_at_hand = row.has_certificate && has_stored_certificate(folder_, row);
    if (!is_at_hand && check.needs_proof && callbacks_.regenerate) {
      regenerate(row, options, check);
    } else if (row.has_certificate) {
      callbacks_.progress("checking the proof of " + cell_label(row.parameters));
      check.accept(check_stored_certificate(*table_, folder_, row, options));
    }
  }

  void regenerate(const Row& row, const VerifyOptions& options, CellCheck& check) {
    callbacks_.progress("making the proof of " + cell_label(row.parameters) + " again");
    callbacks_.regenerate(row, [&](const Path& folder) {
      const Verification certificate = verify_certificate(folder, options);
      // Another release may refute by counting what this one searched, or the other way round.
      Row proved = row;
      if (row.verdict == Verdict::impossible && certificate.standing == Standing::verified)
        proved.evidence = certificate.conclusion.evidence;
      check_certificate_of(*table_, proved, certificate);
      check.accept(certificate);
      ++found_.regenerated_proofs;
    });
  }

  void count(int cell, const CellCheck& check) {
    const Parameters& parameters = results_.parameters(cell);
    Status status = results_.status(cell);
    if (check.proved_by == Evidence::search) status = Status::search;
    if (check.proved_by == Evidence::lrat) status = Status::lrat;
    if (check.proved_by == Evidence::counting) status = Status::counting;
    ++found_.tally[status];
    if (!check.objection.empty()) {
      found_.faults.push_back(cell_label(parameters) + " " + check.objection);
    } else if (check.needs_proof) {
      found_.unproved.push_back(parameters);
    } else if (status != Status::unknown && status != Status::cited) {
      ++found_.verified_cells;
    }
    if (check.uses_bruck_ryser) found_.by_bruck_ryser.push_back(parameters);
  }

  const Path& folder_;
  const VerifyOptions& options_;
  const SweepCallbacks& callbacks_;
  std::unique_ptr<TableRules> table_;
  Results results_;
  SweepVerification found_;
};

}  // namespace

SweepVerification verify_sweep(const Path& folder, const VerifyOptions& options,
                               const SweepCallbacks& callbacks) {
  return SweepCheck(folder, options, callbacks).run();
}

Verification check_stored_certificate(const TableRules& table, const Path& folder, const Row& row,
                                      const VerifyOptions& options) {
  if (!has_stored_certificate(folder, row))
    throw Rejected(std::format("its certificate proofs/{} is missing", certificate_name(row)));
  Verification found = verify_certificate(proof_folder(folder, row), options);
  check_certificate_of(table, row, found);
  return found;
}

}  // namespace decksat::sweep
