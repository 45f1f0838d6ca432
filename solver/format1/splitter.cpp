#include "solver/format1/splitter.hpp"

#include <format>

#include "decoder/deck_checker.hpp"
#include "decoder/deck_decoder.hpp"
#include "decoder/format1/cube_formula.hpp"
#include "decoder/lrat_checker.hpp"
#include "solver/finding/fit.hpp"
#include "solver/outside/drat.hpp"
#include "solver/sat/conquest.hpp"
#include "support/error.hpp"

namespace decksat::format1 {

namespace {

// How far a queue grows before it is cut into slices, and into how many. Wide queues meet more
// isomorphs; the first is narrow, so that threads, shards and resumed runs have small parts.
constexpr std::int64_t root_width = 10'000;
constexpr std::int64_t slices_of_a_root = 32;
constexpr std::int64_t inner_width = 200'000;
constexpr std::int64_t inner_slices = 16;

}  // namespace

Splitter::Splitter(const SplitContext& context, const Frame& frame, Meter meter, const Stop& stop)
    : context_(context),
      frame_(frame),
      meter_(batched(std::move(meter), stop)),
      stop_(stop),
      filter_(frame) {}

std::optional<CheckedSplit> Splitter::reuse(const Stem& stem, const Cubes& cubes,
                                            bool is_root) const {
  if (!context_.stored || !std::filesystem::exists(context_.stored->split_path(stem)))
    return std::nullopt;
  SatLog& log = *context_.settings.log;
  std::vector<ProofDuty> owed;
  bool keeps_a_proof = false;
  const ProofCheck check_proof = [&](const ProofDuty& duty) {
    Path path = context_.stored->proof_path(stem, duty.number);
    try {
      check_lrat_file(encode_cube(context_.question, frame_, duty.cards, duty.addable).cnf, path,
                      stop_);
      keeps_a_proof = true;
      ++log.proofs;
      // Only an export leaves the formula beside its proof.
      if (std::filesystem::exists(path.replace_extension(".cnf"))) ++log.outside_proofs;
    } catch (const Rejected& rejection) {
      if (std::filesystem::exists(path)) {
        set_proof_aside(
            path, looks_like_drat(path) ? path.string() + ": " + drat_advice : rejection.what(),
            &log);
      }
      owed.push_back(duty);
    }
  };
  try {
    const File file = open_for_reading(context_.stored->split_path(stem));
    CheckedSplit split = check_split(frame_, cubes, is_root, file.get(), check_proof, stop_);
    // The search is faster than CaDiCaL, but its cubes are others, so no proof would fit them.
    if (!owed.empty() && !keeps_a_proof) return std::nullopt;
    for (const ProofDuty& duty : owed) refute_again(stem, duty);
    return split;
  } catch (const Rejected&) {
    return std::nullopt;
  }
}

void Splitter::refute_again(const Stem& stem, const ProofDuty& duty) const {
  const Question& question = context_.question;
  const DeckFormula formula = encode_cube(question, frame_, duty.cards, duty.addable);
  const SatResult result =
      solve_with_proof(formula.cnf, no_conflict_limit, stop_,
                       context_.stored->proof_path(stem, duty.number), context_.settings);
  stop_.check();
  if (result.status == SatStatus::unsatisfiable) return;
  Witness witness = decode_witness(question, formula.cells.front(), result.model);
  if (unmet_condition(witness, question, stop_)) throw Rejected("the cube needs a wider ban");
  stop_with({std::move(witness), "CaDiCaL found this deck in a cube.", FoundBy::cadical});
}

void Splitter::open(const Stem& stem) {
  stem_ = stem;
  writer_.emplace(context_.stored ? std::optional(context_.stored->split_path(stem))
                                  : std::nullopt);
}

CheckedSplit Splitter::close(const Cubes& cubes, bool is_root) {
  try {
    const ProofCheck checked_when_made = [](const ProofDuty&) {};
    CheckedSplit split =
        check_split(frame_, cubes, is_root, writer_->read_back(), checked_when_made, stop_);
    writer_->commit();
    return split;
  } catch (const Rejected& rejection) {
    throw InternalError(std::format("the split {} was rejected: {}", stem_, rejection.what()));
  }
}

void Splitter::stop_with(Found found) const {
  context_.take_deck(std::move(found));
  throw Stopped();
}

bool Splitter::conquer(const Cube& cube, bool whatever_it_takes) {
  const Question& question = context_.question;
  if (std::ssize(cube.cards) == frame_.cell().cards &&
      (question.automorphism != 1 || !question.given.empty())) {
    if (auto witness = fit_to_question(to_deck(cube.cards), question, stop_)) {
      stop_with({std::move(*witness), "The complete search found this deck."});
    }
  }
  Conquest conquest(
      question,
      [&](const AddableCards& addable) {
        return encode_cube(question, frame_, cube.cards, addable);
      },
      context_.settings);
  std::optional<Path> proof;
  if (context_.stored) proof = context_.stored->proof_path(stem_, writer_->proofs());
  for (std::int64_t conflicts = 500; true; conflicts *= 2) {
    SearchResult result = conquest.decide(conflicts, proof, meter_, stop_);
    if (result.found) stop_with(std::move(*result.found));
    if (result.kind == SearchResult::Kind::refuted) break;
    if (!whatever_it_takes) return false;
  }
  writer_->proof(conquest.addable());
  return true;
}

void Splitter::grow(Growth& growth, std::int64_t width, bool ends_in_sat) {
  constexpr int cubes_left_to_sat = 2;
  while (growth.waiting() > 0 && !growth.is_wider_than(width)) {
    const Cube cube = growth.peek();

    const Expansion expansion = expand(frame_, cube, filter_, meter_);
    const bool needs_sat = expansion.is_deck || expansion.too_wide;
    const bool is_last =
        ends_in_sat && growth.waiting() <= cubes_left_to_sat &&
        std::ranges::count(expansion.children, ChildFate::queued, &Child::fate) == 0;
    if ((needs_sat || is_last) && conquer(cube, needs_sat)) {
      growth.skip();
    } else {
      growth.branch(expansion, &*writer_);
    }
  }
}

void Splitter::exhaust(Cubes cubes) {
  std::vector<Cubes> slices;
  {
    Growth growth(std::move(cubes));
    grow(growth, inner_width, false);
    if (growth.waiting() == 0) return;
    slices = growth.slices(inner_slices);
  }
  writer_->slices(std::ssize(slices));
  for (Cubes& slice : slices) exhaust(std::move(slice));
}

CheckedSplit Splitter::split_root(const Stem& stem, bool ends_in_sat) {
  const Cubes root{{frame_.root()}};
  if (auto split = reuse(stem, root, true)) return std::move(*split);
  open(stem);
  Growth growth(root);
  grow(growth, root_width, ends_in_sat);
  if (growth.waiting() > 0) writer_->slices(std::min(slices_of_a_root, growth.waiting()));
  return close(root, true);
}

CheckedSplit Splitter::split_slice(const Stem& stem, const Cubes& cubes) {
  if (auto split = reuse(stem, cubes, false)) return std::move(*split);
  open(stem);
  exhaust(cubes);
  return close(cubes, false);
}

}  // namespace decksat::format1
