#include <format>

#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/deck_text.hpp"
#include "cli/terminal.hpp"
#include "cli/violation_text.hpp"
#include "decoder/deck_checker.hpp"
#include "solver/symmetry/isomorphism.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::cli::check {
namespace {

constexpr double seconds_for_an_extra = 3;
constexpr double seconds_for_a_repair = 60;
constexpr int most_listed_violations = 1000;

// Where the report and the deck go.
class Output {
 public:
  explicit Output(const Arguments& arguments)
      : format_(read_format(arguments)),
        path_(arguments.text("output")),
        is_json_(arguments.has("json")),
        wants_deck_(format_ || path_ || arguments.has("repair")) {}

  bool wants_deck() const { return wants_deck_; }
  bool wants_extras() const { return is_json_ || !deck_takes_stdout(); }

  // At once, so that a slow extra never holds up the verdict.
  void tell(const std::string& text) const {
    if (is_json_) return;
    if (deck_takes_stdout()) {
      std::fputs(text.c_str(), stderr);
    } else {
      print(text);
    }
  }

  void write(const NamedDeck& named) const {
    if (is_json_ && deck_takes_stdout()) return;
    write_file(path_.value_or("-"),
               write_deck(named, format_.value_or(format_for(path_.value_or("")))));
  }

 private:
  bool deck_takes_stdout() const { return wants_deck_ && path_.value_or("-") == "-"; }

  std::optional<DeckFormat> format_;
  std::optional<std::string> path_;
  bool is_json_;
  bool wants_deck_;
};

Stop budget(const Arguments& arguments, double usual_seconds) {
  return interruption().after(arguments.number("time-limit").value_or(usual_seconds));
}

std::optional<std::string> group_order(const Deck& deck, const Stop& stop) try {
  return automorphism_group(deck, stop).order;
} catch (const Stopped&) {
  return std::nullopt;
}

json::object profile_to_json(const Profile& profile) {
  json::object counts;
  for (const auto& [multiplicity, count] : profile) counts[std::to_string(multiplicity)] = count;
  return counts;
}

void report_card_types(const Deck& deck, const Output& output, json::object& result) {
  constexpr std::size_t most_shown = 12;
  const std::map<Profile, int> types = count_card_types(deck);
  json::array listed;
  std::vector<std::string> lines;
  for (const auto& [type, cards] : types) {
    listed.emplace_back(json::object{{"multiplicities", profile_to_json(type)}, {"cards", cards}});
    std::vector<std::string> parts;
    for (const auto& [multiplicity, count] : type) {
      parts.push_back(std::format("{} of multiplicity {}", count, multiplicity));
    }
    if (lines.size() < most_shown)
      lines.push_back(counted(cards, "card") + ": " + join(parts, ", "));
  }
  if (types.size() > most_shown)
    lines.push_back(std::format("and {} more", types.size() - most_shown));
  result["card_types"] = std::move(listed);
  output.tell(fact_line("card types", join(lines, "\n" + std::string(fact_label_width, ' '))));
}

void report_valid(const Arguments& arguments, const NamedDeck& named, const Output& output,
                  json::object& result) {
  const Deck& deck = named.deck;
  if (const auto fault = broken_axiom(deck)) throw InternalError("the checkers differ: " + *fault);
  result["parameters"] = to_json(cell_of(deck));
  output.tell("valid\n" + fact_line("parameters", describe_parameters(cell_of(deck))));
  if (output.wants_deck()) output.write(named);
  if (!output.wants_extras()) return;

  const DeckFacts facts =
      deck_facts(deck, budget(arguments, seconds_for_an_extra), Range::unbounded);
  result["symmetric"] = facts.symmetric;
  result["paired"] = facts.paired;
  if (facts.maximal) result["maximal"] = *facts.maximal;
  if (facts.maximal == false) result["addable"] = to_json(facts.addable, named.names);
  result["multiplicities"] = profile_to_json(facts.profile);
  result["unaligned_pairs"] = facts.unaligned_pairs;
  output.tell(describe_facts(named, facts) +
              fact_line("unaligned pairs", with_commas(facts.unaligned_pairs)));
  report_card_types(deck, output, result);

  const auto order = group_order(deck, budget(arguments, seconds_for_an_extra));
  result["automorphisms"] = order ? json::value(*order) : json::value();
  output.tell(fact_line("automorphisms", order.value_or("not computed; raise --time-limit")));
}

void report_invalid(const Arguments& arguments, const DeckFile& file, const Violations& violations,
                    const Output& output, json::object& result) {
  const Deck& deck = file.named.deck;
  result["parameters"] = to_json(Cell{violations.order, cell_of(deck).cards, symbol_count(deck)});
  json::object& counts = result["violation_counts"].emplace_object();
  for (const auto& [flaw, count] : violations.counts) counts[to_string(flaw)] = count;
  output.tell(describe_violations(file, violations) + "\n");
  const bool wants_repair = arguments.has("repair");
  if (output.wants_deck() && !wants_repair) {
    output.write(file.named);
    return;
  }

  const Repair repair = repair_deck(
      deck, budget(arguments, wants_repair ? seconds_for_a_repair : seconds_for_an_extra));
  const NamedDeck mended = with_names(repair.mended, {}, file.named.names);
  std::vector<SymbolName> names = mended.names;
  if (names.size() < file.named.names.size()) names = file.named.names;
  output.tell(describe_repair(file, repair, names));
  if (violations.playable) output.tell("'decksat complete' looks for cards to add instead\n");
  result["repair"] = nullptr;
  if (repair.edits.empty()) return;
  const NamedDeck tidy = without_unused_symbols(mended);
  result["repair"] = {{"edits", edits_to_json(file, repair, names)},
                      {"optimal", repair.proved},
                      {"deck", to_json(tidy)}};
  if (wants_repair) {
    result["deck"] = to_json(tidy);
    output.write(tidy);
  } else {
    output.tell("--repair writes the mended deck\n");
  }
}

Exit run(const Arguments& arguments) {
  const Output output(arguments);
  arguments.number("time-limit");  // a bad value is refused before anything is printed
  const DeckFile file = read_deck_file(arguments, arguments.operands()[0]);
  const Violations violations = find_violations(file.named.deck, most_listed_violations);
  const Stop interrupted = interruption();
  json::object result{{"valid", violations.none()},
                      {"playable", violations.playable},
                      {"parameters", nullptr},
                      {"symmetric", nullptr},
                      {"paired", nullptr},
                      {"maximal", nullptr},
                      {"violations", violations_to_json(file, violations)}};
  if (violations.none()) {
    report_valid(arguments, file.named, output, result);
    if (arguments.has("repair") && arguments.has("json")) result["deck"] = to_json(file.named);
  } else {
    report_invalid(arguments, file, violations, output, result);
  }
  if (arguments.has("json")) print_json(result);
  if (interrupted.requested()) return Exit::unknown;
  return violations.none() ? Exit::yes : Exit::no;
}

const Registration check_command(
    {.name = "check",
     .topic = Topic::decks,
     .summary = "Say whether a file holds a valid deck, and how to mend it if not",
     .details =
         "A valid deck is described. For any other, each violation is named with its cards, "
         "symbols and lines, and the fewest edits that mend it are suggested. With --format, "
         "--output or --repair the deck is written too; if it goes to stdout, the report goes to "
         "stderr. Exit 0 if the file holds a deck, and 1 if not, even if it is playable or was "
         "mended.",
     .operands = {"DECK"},
     .options = {{"repair", "", "write the deck with the suggested edits made"},
                 format_option(),
                 {"output", "FILE",
                  "write the deck to FILE, by default in the format of its ending", 'o'},
                 input_format_option(),
                 {"time-limit", "S",
                  "seconds for each of maximality, the automorphism group and the repair "
                  "(default: 3; with --repair, 60 for the repair)"},
                 json_option()},
     .examples = {{"check deck.csv", "Is this a deck?"},
                  {"check deck.csv --repair -o mended.csv", "Mend it with the fewest edits."},
                  {"check deck.csv --format gap", "Convert it for GAP."}},
     .run = run});

}  // namespace
}  // namespace decksat::cli::check
