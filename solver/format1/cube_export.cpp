#include "solver/format1/cube_export.hpp"

#include <format>

#include "decoder/certificate.hpp"
#include "decoder/format1/counting/survey.hpp"
#include "decoder/format1/cube_formula.hpp"
#include "decoder/format1/stored_cases.hpp"
#include "encoder/deck/header.hpp"
#include "solver/export.hpp"
#include "solver/format1/plan.hpp"
#include "solver/manifest.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::format1 {
namespace {

constexpr double most_exported_literals = 2e9;  // some 12 GB of text

// Calls `leave` for each cube that is left to a formula.
void split_for_export(const Frame& frame, std::int64_t width, SplitWriter* writer, const Stop& stop,
                      const std::function<void(const Cube&)>& leave) {
  TypeFilter filter(frame);
  Growth growth({{frame.root()}});
  for (bool is_wide = false; growth.waiting() > 0;) {
    is_wide = is_wide || growth.is_wider_than(width);
    const Cube cube = growth.peek();
    if (!is_wide) {
      const Expansion expansion = expand(frame, cube, filter, watching(stop));
      const bool has_child =
          std::ranges::count(expansion.children, ChildFate::queued, &Child::fate) > 0;
      if (!expansion.is_deck && !expansion.too_wide && (has_child || growth.waiting() > 1)) {
        growth.branch(expansion, writer);
        continue;
      }
    }
    leave(cube);
    growth.skip();
  }
}

void require_room(double literals) {
  if (literals <= most_exported_literals) return;
  throw TooLarge(
      std::format("the cubes would have more than {} literals in all; narrow the question or lower "
                  "--cube-width",
                  with_commas(static_cast<std::int64_t>(most_exported_literals))));
}

// A dry run, so that an export that is too large is refused before it writes anything.
std::vector<Case> plan_export(const Question& question, std::int64_t width, const Stop& stop,
                              const std::function<void(const std::string&)>& progress) {
  std::vector<Case> planned;
  double literals = 0;
  Survey survey(question, Rules::basic);
  if (survey.passes_order_limit())
    throw TooLarge(std::format("the question reaches past order {}; bound -n", greatest_order));
  while (const auto open = survey.next(stop)) {
    const double each = estimate_literals(question, open->cell, true);
    require_exportable(each);
    progress("planning " + to_string(open->cell));
    const auto plan = plan_cell(question, *open, Rules::basic, watching(stop));
    if (!plan) {
      throw TooLarge(
          std::format("the cell {} has too many symbols, profiles or card types to split",
                      to_string(open->cell)));
    }
    for (const Case& part : *plan) {
      planned.push_back(part);
      progress(std::format("planning {}: {} so far", to_string(open->cell),
                           counted(std::ssize(planned), "case")));
      split_for_export(part.frame, width, nullptr, stop,
                       [&](const Cube&) { require_room(literals += each / 2); });
    }
  }
  return planned;
}

}  // namespace
}  // namespace decksat::format1

namespace decksat {

std::int64_t export_cubes(const Question& question, const Path& folder, std::int64_t width,
                          const Stop& stop,
                          const std::function<void(const std::string&)>& progress) {
  using namespace format1;
  validate(question);
  require_bounded(question, "encode");
  if (!question.group.empty()) throw Error("--cubes does not go with --group; use --format icnf");
  CertificateWriter certificate(folder, deck_claim(question), 1);
  if (std::filesystem::exists(certificate.cases()) ||
      std::filesystem::exists(folder / manifest_name)) {
    throw Error(
        std::format("{} already holds cases; name a new or empty folder", quote(folder.string())));
  }
  const StoredCases cases{question, certificate.cases()};
  std::int64_t formulas = 0;
  try {
    const std::vector<Case> planned = plan_export(question, width, stop, progress);
    for (std::size_t done = 0; done < planned.size(); ++done) {
      const auto& [frame, stem] = planned[done];
      SplitWriter writer(cases.split_path(stem));
      split_for_export(frame, width, &writer, stop, [&](const Cube& cube) {
        stop.check();
        write_file(cases.proof_path(stem, writer.proofs()).replace_extension(".cnf"),
                   to_dimacs(encode_cube(question, frame, cube.cards, std::nullopt), question, true,
                             "one cube of a split"));
        writer.proof({});
        progress(std::format("case {} of {}: {} written", done + 1, planned.size(),
                             counted(++formulas, "formula")));
      });
      writer.commit();
    }
  } catch (...) {
    certificate.discard_cases();  // a part of the cubes would not be exact
    throw;
  }
  return formulas;
}

}  // namespace decksat
