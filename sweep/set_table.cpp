#include "sweep/set_table.hpp"

#include <format>

#include "set/decoder/layout_checker.hpp"
#include "set/decoder/set_certificate.hpp"
#include "set/model/all_sets.hpp"
#include "set/solver/solve_free.hpp"
#include "support/error.hpp"

namespace decksat::sweep {
namespace {

set_game::Game first_game(Range options, Range features) {
  return {static_cast<int>(options.low), static_cast<int>(features.low)};
}

// The keys of a manifest that a line repeats, so that it can be checked but for its proofs.
json::object set_details(const set_game::FreeQuestion& question, Method method,
                         const set_game::FreeAnswer& answer) {
  const json::object findings = set_findings(question, set_game::bounding_rules_of(method), answer);
  json::object details;
  for (const std::string_view key :
       {"lower_bound", "upper_bound", "optimal", "bound_evidence", "layout", "refuted"}) {
    details[key] = findings.at(key);
  }
  return details;
}

void check_set_line(const Row& row, const Stop& stop) {
  const set_game::FreeQuestion question = set_game::free_question_from_json(row.parameters);
  set_game::FreeAnswer answer{{Verdict::exists, Evidence::deck}};
  answer.layout = set_game::layout_from_json(member(row.details, "layout"));
  if (const auto fault = layout_fault(question.game, answer.layout, stop)) throw Rejected(*fault);
  answer.refuted = read_refuted_cases(row.details, question.game);
  answer.upper_bound =
      set_game::Bounds(question.game, set_game::bounding_rules_of(row.method), answer.refuted)
          .most();
  if (row.details != set_details(question, row.method, answer)) {
    throw Rejected("its bounds do not follow from its layout and its refuted cases");
  }
  if (row.verdict != (answer.optimal() ? Verdict::exists : Verdict::unknown) ||
      row.evidence != (answer.optimal() ? Evidence::deck : Evidence::none)) {
    throw Rejected("its answer does not go with its bounds");
  }
  if (!answer.refuted.empty() && !row.has_certificate && !row.recorded) {
    throw Rejected("its line names no certificate");
  }
}

}  // namespace

SetTable::SetTable(Range options, Range features, std::optional<int> rounds)
    : options_(options), features_(features), rounds_(rounds) {
  require_searchable(first_game(options, features));
}

json::object SetTable::claim() const {
  const json::object question{{"options", to_string(options_)}, {"features", to_string(features_)}};
  return {{"game", "set"}, {"question", question}};
}

std::string SetTable::sweep_command() const {
  return std::format("decksat set sweep -p {} -d {}", to_string(options_), to_string(features_));
}

// More options or features never make a game searchable again.
std::vector<Parameters> SetTable::cells() const {
  std::vector<Parameters> cells;
  for (set_game::Game first = first_game(options_, features_);
       first.options <= options_.high && is_searchable(first); ++first.options) {
    for (set_game::Game game = first; game.features <= features_.high && is_searchable(game);
         ++game.features) {
      cells.push_back(to_json(set_game::FreeQuestion{game}));
    }
  }
  return cells;
}

Finding SetTable::search(const Row& cell, const Effort& effort) const {
  const set_game::FreeQuestion question = set_game::free_question_from_json(cell.parameters);
  const set_game::FreeAnswer answer = solve_free(question, cell.method, effort, rounds_);
  // Cut short before it had taken up the stored proofs, a search leaves their certificate as it
  // was.
  if (!answer.published) return cell;
  Finding finding{answer, set_details(question, cell.method, answer), true};
  if (!answer.optimal()) {
    finding.verdict = Verdict::unknown;
    finding.evidence = Evidence::none;
  }
  return finding;
}

void SetTable::check_line(const Row& row, const Stop& stop) const {
  if (!row.settled() && row.details.empty() && !row.has_certificate && !row.recorded) return;
  try {
    check_set_line(row, stop);
  } catch (const Error& fault) {
    throw Rejected(fault.what());
  }
}

void SetTable::check_certificate(const Row& row, const Verification& certificate) const {
  if (certificate.question != row.parameters || !certificate.bounds) {
    throw Rejected("its certificate is for another question: " + certificate.question_flags);
  }
  // A run that was killed may have improved the certificate and not yet the line.
  if (certificate.bounds->high > integer_at(row.details, "upper_bound")) {
    throw Rejected("its certificate does not show its upper bound");
  }
}

std::string SetTable::cell_command(const Row& row) const {
  std::string command = "decksat " + to_flags(set_game::free_question_from_json(row.parameters));
  if (row.method == Method::sat) command += " --method search";
  if (row.seed != 0) command += std::format(" --seed {}", row.seed);
  return command;
}

std::unique_ptr<Table> open_set_table(const json::object& question) {
  const auto range = [&](std::string_view key, int least) {
    const Range stored = parse_range(string_at(question, key), key);
    if (stored.low < least || stored.high > set_game::most_options_or_features) {
      throw Error(std::format("no game has {} {}", to_string(stored), key));
    }
    return stored;
  };
  return std::make_unique<SetTable>(range("options", 2), range("features", 1));
}

}  // namespace decksat::sweep
