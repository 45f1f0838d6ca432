#include "python/operations.hpp"

#include <climits>
#include <map>

#include "python/keywords.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"

namespace decksat::python {
namespace {

using Given = const Keywords&;

api::FormulaStyle style_of(Given given) {
  return {given.text("encoding"), given.text("cardinality"), given.text("format"),
          !given.is_set("no_symmetry_breaking"), given.count("cube_width")};
}

api::Output solve(Given given) {
  const api::Goal goal{.maximize = given.text("maximize"),
                       .minimize = given.text("minimize"),
                       .names = given.names(),
                       .nearest = true,
                       .solver = given.text("solver"),
                       .formula = style_of(given)};
  return api::solve(given.question(), goal, given.options()).output;
}

api::Output decode(Given given) {
  const auto cnf = given.input("cnf");
  const auto model = given.input("model");
  const auto proof = given.input("proof");
  if (!cnf || model.has_value() == proof.has_value())
    throw Error("decode needs a formula, and a model or a proof");
  if (proof) return api::decode_proof(*cnf, *proof, given.options()).output;
  if (given.text("certificate")) throw Error("certificate needs proof");
  return std::visit([](const auto& answer) { return answer.output; },
                    api::decode(*cnf, *model, given.names(), given.options()));
}

api::Output verify(Given given) {
  return api::verify(given.text("folder").value_or(""), given.options(),
                     {given.text("write_cnf"), given.is_set("regenerate")})
      .output;
}

api::Output check(Given given) {
  const api::Cards cards = given.deck();
  return api::check(cards, {.repair = given.is_set("repair")}, given.options()).output;
}

api::Output complete(Given given) {
  const api::Cards cards = given.deck();
  return api::complete(cards, given.options()).output;
}

api::Output isomorphic(Given given) {
  const api::Cards from = given.deck();
  const api::Cards to = given.cards("other");
  return api::isomorphic(from, to, given.options()).output;
}

api::Output construct(Given given) {
  std::vector<std::int64_t> numbers;
  for (const json::value& number : given.list("numbers")) {
    numbers.push_back(to_integer(number, "numbers"));
  }
  return api::construct(given.text("name").value_or(""), numbers, given.names(), given.options())
      .output;
}

api::Output fill(Given given) {
  const api::Cards frame = given.cards("deck");
  std::optional<api::Cards> filling;
  if (given.input("filling")) filling = given.cards("filling");
  return api::fill(frame, filling, given.names(), given.options()).output;
}

api::Output triple(Given given) {
  std::vector<int> chosen = to_integers(given.list("chosen"), "chosen", {0, INT_MAX});
  for (int& card : chosen) --card;
  return api::triple(given.deck(), chosen, given.count("deal"), given.options()).output;
}

api::Sweeping sweeping_of(Given given) {
  const auto size = [&](std::string_view key, char bare_unit) {
    const auto text = given.text(key);
    return text ? std::optional(api::parse_size(*text, key, bare_unit)) : std::nullopt;
  };
  api::Sweeping sweeping{.folder = given.text("out").value_or(""),
                         .jobs = given.count("jobs").value_or(available_cores()),
                         .memory_limit = size("memory_limit", 'M'),
                         .keep_proofs = size("keep_proofs", 'B'),
                         .estimate = given.number("estimate")};
  for (const json::value& place : given.list("decks")) {
    if (!place.is_string()) throw Error("decks must be files or folders");
    sweeping.decks.emplace_back(std::string(place.get_string()));
  }
  return sweeping;
}

// A sweep's time limit is for each cell, so none of it has been spent.
api::Options cell_options(Given given) {
  api::Options options = given.options();
  options.time_limit = given.number("time_limit");
  return options;
}

api::Output sweep(Given given) {
  return api::sweep(given.question(), sweeping_of(given), cell_options(given)).output;
}

api::Output set_sweep(Given given) {
  return api::set_sweep(given.range("options").value_or(api::Game{}.options),
                        given.range("features").value_or(api::Game{}.features), sweeping_of(given),
                        cell_options(given))
      .output;
}

api::Output set_count(Given given) {
  return api::set_count(given.game(), given.options()).output;
}

api::Output set_free(Given given) {
  return api::set_free(given.game(), given.count("size"), given.options()).output;
}

api::Output set_find(Given given) {
  const api::SetCards cards = given.layout();
  return api::set_find(cards, given.is_set("missing"), given.options()).output;
}

api::Output set_odds(Given given) {
  const api::OddsCurves odds =
      api::set_odds({given.range("options").value_or(api::Game{}.options),
                     given.range("features").value_or(api::Game{}.features), given.range("dealt"),
                     given.count("samples")},
                    given.options());
  if (const auto path = given.text("svg")) write_file(*path, odds.svg());
  return odds.output;
}

// Each class, unless they are only counted; then why the list is not complete; then the count.
void enumerate(Given given, Job& job) {
  const auto give = [&](const api::DeckClass& found) { job.give(found.output); };
  const api::Enumeration result =
      api::enumerate(given.question(),
                     {given.count("limit"), given.range("group_order").value_or(api::Range()),
                      given.names(), given.text("out")},
                     given.is_set("count") ? nullptr : std::function(give), given.options());
  job.give(result.cut_short);
  job.give(result.output);
}

std::string encode(Given given) {
  return api::encode_as(given.question(), style_of(given), given.options());
}

std::string encode_each(Given given) {
  return std::to_string(api::encode_each(given.question(), given.text("each").value(),
                                         style_of(given), cell_options(given)));
}

std::string encode_cubes(Given given) {
  const std::int64_t width = given.count("cube_width").value_or(api::usual_cube_width);
  return std::to_string(
      api::encode_cubes(given.question(), given.text("cubes").value(), width, given.options()));
}

std::string set_encode(Given given) {
  const auto size = given.count("size");
  if (!size) throw Error("set_encode needs size, the number of cards");
  return api::set_encode(given.game(), *size, !given.is_set("plain"), given.options());
}

std::string report(Given given) {
  const std::string usual = api::report_format_for(given.text("output").value_or(""));
  return api::report(given.text("folder").value_or(""), given.text("format").value_or(usual),
                     given.range("order").value_or(api::Range()), given.options());
}

std::string write_deck(Given given) {
  const std::string usual = api::deck_format_for(given.text("output").value_or(""));
  const api::Cards cards = given.deck();
  return (given.is_set("as_blocks") ? cards.dual() : cards)
      .write(given.text("format").value_or(usual));
}

}  // namespace

void operate(const std::string& name, const std::string& keywords, Job& job) {
  const std::map<std::string_view, api::Output (*)(Given)> with_results{
      {"solve", solve},
      {"decode", decode},
      {"verify", verify},
      {"check", check},
      {"complete", complete},
      {"isomorphic", isomorphic},
      {"construct", construct},
      {"fill", fill},
      {"triple", triple},
      {"sweep", sweep},
      {"print", print_deck},
      {"set_sweep", set_sweep},
      {"set_count", set_count},
      {"set_free", set_free},
      {"set_find", set_find},
      {"set_odds", set_odds},
      {"set_print", print_set_cards},
      {"encodings", [](Given) { return api::list_encodings(); }},
      {"constructions", [](Given) { return api::list_constructions(); }}};
  const std::map<std::string_view, std::string (*)(Given)> with_documents{
      {"encode", encode},         {"encode_each", encode_each}, {"encode_cubes", encode_cubes},
      {"set_encode", set_encode}, {"report", report},           {"write_deck", write_deck}};
  const Keywords given(keywords, job.options());
  if (name == "enumerate") {
    enumerate(given, job);
  } else if (with_results.contains(name)) {
    job.give(with_results.at(name)(given));
  } else {
    std::string document = with_documents.at(name)(given);
    if (const auto path = given.text("output")) write_file(*path, document);
    job.give(std::move(document));
  }
}

}  // namespace decksat::python
