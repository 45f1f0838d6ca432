#include "sweep/deck_table.hpp"

#include <format>
#include <set>

#include "decoder/deck_checker.hpp"
#include "decoder/format1/counting/survey.hpp"
#include "decoder/format2/stored.hpp"
#include "solver/estimate.hpp"
#include "solver/finding/constructed.hpp"
#include "solver/finding/fit.hpp"
#include "solver/finding/neighbours.hpp"
#include "solver/ladder.hpp"
#include "solver/solve.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::sweep {
namespace {

// A refutation by counting with a longer proof keeps its certificate, so that lines stay short.
constexpr std::size_t most_bytes_of_a_line = 50'000;

// A profile fixes the number of symbols, which bounds a question that has no other bound.
Range symbols_to_sweep(const Question& question) {
  if (question.order.bounded() || question.cards.bounded() || question.symbols.bounded()) {
    return question.symbols;
  }
  std::int64_t symbols = 0;
  for (const auto& entry : *question.profile) symbols += entry.second;
  return question.symbols & Range::only(symbols);
}

// Calls visit(order, cards, symbols) for each row of each order's grid that has a cell.
template <typename Visit>
void for_each_grid_row(const Question& question, const Visit& visit) {
  const Range all_symbols = symbols_to_sweep(question);
  const Range all_cards = question.cards & Range{0, all_symbols.high};
  if (question.order.high > greatest_order && !(all_cards & Range{greatest_order + 2}).empty()) {
    throw TooLarge(std::format("this table reaches past order {}, the limit; bound it with -n",
                               greatest_order));
  }
  const Range orders = question.order & Range{2, greatest_order};
  for (std::int64_t order = orders.low; order <= orders.high; ++order) {
    const Range rows = all_cards & Range{order + 1, delta(order)};
    for (std::int64_t cards = rows.low; cards <= rows.high; ++cards) {
      const Range symbols = all_symbols & Range{cards, cards * order / 2};
      if (!symbols.empty()) visit(static_cast<int>(order), static_cast<int>(cards), symbols);
    }
  }
}

Finding finding_of(const Answer& answer) {
  Finding finding{answer};
  if (!answer.witness) return finding;
  finding.details["deck"] = to_json(answer.witness->deck);
  if (!answer.witness->automorphism.empty()) {
    finding.details["automorphism"] = json::value_from(answer.witness->automorphism);
  }
  return finding;
}

Witness witness_of(const Row& row) {
  try {
    json::object stored = to_json(static_cast<const Conclusion&>(row));
    stored.insert(row.details.begin(), row.details.end());
    return answer_from_json(stored).witness.value();
  } catch (const Error& fault) {
    throw Rejected(fault.what());
  }
}

// The searches require a valid deck, and a line may have been edited.
Deck stored_deck(const Row& row) {
  Deck deck = deck_from_json(member(row.details, "deck"));
  if (const auto fault = broken_axiom(deck)) {
    throw Error(std::format("the line of {} is wrong: {}", cell_label(row.parameters), *fault));
  }
  return deck;
}

// A line of the first release has no proof, and is checked as it was then.
Conclusion recount(const Question& question, const Row& row, const Stop& stop) {
  if (!row.cells.empty()) {
    return {Verdict::impossible, format2::check_stored_refutation(question, {{"cells", row.cells}},
                                                                  std::nullopt, {.stop = stop})
                                     .evidence};
  }
  format1::Survey survey(
      question, row.method == Method::sat ? format1::Rules::basic : format1::Rules::further);
  if (survey.next(stop)) return {};
  return {Verdict::impossible, survey.evidence(), survey.reasons()};
}

bool evidence_suits_verdict(const Row& row) {
  if (!row.settled()) return row.evidence == Evidence::none;
  if (row.verdict == Verdict::exists) return row.evidence == Evidence::deck;
  return row.evidence != Evidence::none && row.evidence != Evidence::deck;
}

}  // namespace

DeckTable::DeckTable(Question question) : question_(std::move(question)) {
  require_bounded(question_, "sweep");
}

json::object DeckTable::claim() const {
  return {{"game", "deck"}, {"question", to_json(question_)}};
}

std::string DeckTable::sweep_command() const {
  return "decksat sweep " + to_flags(question_);
}

std::vector<Parameters> DeckTable::cells() const {
  std::int64_t count = 0;
  for_each_grid_row(question_,
                    [&](int, int, Range symbols) { count += symbols.high - symbols.low + 1; });
  if (count > most_cells) {
    throw TooLarge(std::format("this table has {}, past the limit of {}; narrow -n, -c or -l",
                               counted(count, "cell"), with_commas(most_cells)));
  }
  std::vector<Parameters> cells;
  cells.reserve(count);
  for_each_grid_row(question_, [&](int order, int cards, Range symbols) {
    for (auto length = symbols.low; length <= symbols.high; ++length) {
      cells.push_back(to_json(Cell{order, cards, static_cast<int>(length)}));
    }
  });
  return cells;
}

Question DeckTable::question_at(const Parameters& cell) const {
  return question_.at(cell_from_json(cell));
}

Finding DeckTable::construct(const Parameters& cell, Method method, const Stop& stop) const {
  // The bounds rule out most cells sooner than the constructions can be listed.
  constexpr std::int64_t ticks_for_the_bounds = 10;
  const Question question = question_at(cell);
  if (method != Method::automatic ||
      refute_without_search(question, method, stop, ticks_for_the_bounds).verdict ==
          Verdict::impossible) {
    return {};
  }
  auto found = find_by_construction(question, stop);
  if (!found) return {};
  return finding_of({{Verdict::exists, Evidence::deck, found->how}, std::move(found->witness)});
}

Finding DeckTable::settle_cheaply(const Parameters& cell, Method method, const Stop& stop) const {
  ProvedAnswer answer = refute_without_search(question_at(cell), method, stop);
  Finding finding{answer, {}, false, std::move(answer.cells)};
  if (finding.verdict == Verdict::unknown) stop.check();
  // Nearly all lines are of this kind, and their reasons would be most of the file.
  if (finding.evidence == Evidence::counting) finding.reason.clear();
  return finding;
}

Finding DeckTable::search(const Row& cell, const Effort& effort) const {
  const Question question = question_at(cell.parameters);
  ProvedAnswer answer = solve(question, cell.method, effort);
  Finding finding = finding_of(answer);
  if (finding.verdict != Verdict::impossible) return finding;
  finding.has_certificate = finding.evidence == Evidence::lrat ||
                            json::serialize(answer.cells).size() > most_bytes_of_a_line;
  if (!finding.has_certificate) finding.cells = std::move(answer.cells);
  return finding;
}

bool DeckTable::spreads(Method method) const {
  return method == Method::automatic;
}

void DeckTable::spread(const std::vector<const Row*>& starts, const std::vector<Parameters>& open,
                       const Effort& effort, const Found& found) const {
  std::set<Cell> wanted;
  std::set<int> orders;
  for (const Parameters& cell : open)
    orders.insert(wanted.insert(cell_from_json(cell)).first->order);
  const auto try_deck = [&](const Deck& deck, const char* reason, const Stop& stop) {
    const Cell cell = cell_of(deck);
    if (!wanted.contains(cell)) return;
    auto witness = fit_to_question(deck, question_.at(cell), stop);
    if (!witness) return;
    wanted.erase(cell);
    found(to_json(cell),
          finding_of({{Verdict::exists, Evidence::deck, reason}, std::move(witness)}));
  };
  std::vector<Deck> decks;
  for (const Row* start : starts) {
    if (!orders.contains(cell_from_json(start->parameters).order)) continue;
    Deck deck = stored_deck(*start);
    // Not under the short budget, or a deck that was handed in might be passed over.
    try_deck(deck, "The deck was known before the sweep.", Stop());
    decks.push_back(std::move(deck));
  }
  if (decks.empty() || wanted.empty()) return;
  const auto explore = [&](std::int64_t work, std::uint64_t seed, const Stop& stop) {
    explore_neighbours(decks, work, seed, stop, [&](const Deck& deck) {
      try_deck(deck, "Found from another deck by dropping, adding and exchanging cards.", stop);
    });
  };
  // The nearest cells are reached however busy the machine is.
  constexpr std::int64_t least_work = 10;
  constexpr std::int64_t until_stopped = 1'000'000'000;
  explore(least_work, effort.seed, Stop());
  if (!wanted.empty()) explore(until_stopped, effort.seed + 1, effort.stop);
}

CostEstimate DeckTable::estimate(const Row& cell, const Effort& effort) const {
  return estimate_refutation(question_at(cell.parameters), cell.method, effort);
}

void DeckTable::check_line(const Row& row, const Stop& stop) const {
  const bool has_proof = row.has_certificate || row.recorded;
  if (!evidence_suits_verdict(row) || (has_proof && row.verdict != Verdict::impossible) ||
      (row.verdict != Verdict::exists && row.details.contains("deck"))) {
    throw Rejected("its evidence does not go with its answer");
  }
  if (!row.settled() || has_proof) return;
  const Question question = question_at(row.parameters);
  if (row.verdict == Verdict::exists) {
    if (const auto fault = unmet_condition(witness_of(row), question, stop)) throw Rejected(*fault);
    return;
  }
  if (row.evidence == Evidence::lrat) throw Rejected("its line names no certificate");
  const Conclusion again = recount(question, row, stop);
  if (again.verdict != Verdict::impossible || again.evidence > row.evidence) {
    throw Rejected(row.evidence == Evidence::cited ? "no cited result rules it out"
                                                   : "counting does not rule it out");
  }
}

void DeckTable::check_certificate(const Row& row, const Verification& certificate) const {
  if (certificate.optimal || certificate.question != to_json(question_at(row.parameters))) {
    throw Rejected("its certificate is for another question: " + certificate.question_flags);
  }
  if (certificate.conclusion.verdict != row.verdict ||
      certificate.conclusion.evidence != row.evidence) {
    throw Rejected("its certificate and its line differ in answer or evidence");
  }
}

std::string DeckTable::explain(const Row& row, const Stop& stop) const {
  if (row.evidence != Evidence::counting) return {};
  Conclusion again = refute_without_search(question_at(row.parameters), row.method, stop);
  stop.check();
  if (again.verdict != Verdict::impossible) again = recount(question_at(row.parameters), row, stop);
  if (again.verdict != Verdict::impossible) throw Rejected("counting does not rule it out");
  return again.reason;
}

std::string DeckTable::cell_command(const Row& row) const {
  std::string command = "decksat solve " + to_flags(question_at(row.parameters));
  if (row.method == Method::sat) command += " --method search";
  if (row.seed != 0) command += std::format(" --seed {}", row.seed);
  return command;
}

Row offered_deck(const Deck& deck, std::string_view source) {
  if (const auto fault = broken_axiom(deck)) {
    throw Error(std::format("{} is not a deck: {}", source, *fault));
  }
  const Answer answer{{Verdict::exists, Evidence::deck, ""}, Witness{renumbered(deck)}};
  return {finding_of(answer), to_json(cell_of(deck))};
}

}  // namespace decksat::sweep
