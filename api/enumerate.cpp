#include "solver/enumerate.hpp"

#include <format>

#include "api/bridge.hpp"
#include "api/wording/decks.hpp"
#include "formats/deck_writer.hpp"
#include "formats/names.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

json::object class_as_json(const decksat::DeckClass& found) {
  return {{"parameters", to_json(cell_of(found.deck))},
          {"deck", nullptr},
          {"maximal", found.maximal},
          {"automorphisms", found.automorphisms},
          {"profile", to_string(profile_of(found.deck))}};
}

// Given cards keep their names.
DeckClass public_class(const decksat::DeckClass& found, std::int64_t number,
                       const std::optional<Cards>& given) {
  const auto named = [given](const decksat::Deck& deck) {
    return given ? to_cards(deck, {}, given->data().named.names).data().named : with_names(deck);
  };
  const auto as_json = [named](const decksat::DeckClass& kept) {
    json::object object = class_as_json(kept);
    object["deck"] = to_json(named(kept.deck));
    return object;
  };
  return {to_public(found.deck), found.maximal, found.automorphisms,
          output_of(Outcome::yes, found, as_json, [number, named](const decksat::DeckClass& kept) {
            return std::format("class {}, with an automorphism group of order {}\n{}\n", number,
                               kept.automorphisms, wording::describe_deck(named(kept.deck)));
          })};
}

}  // namespace

Enumeration enumerate(const Question& question, const std::function<void(const DeckClass&)>& visit,
                      std::optional<std::int64_t> limit, const Options& options,
                      Range group_order) {
  std::int64_t visited = 0;
  const auto pass_on = [&](const decksat::DeckClass& found) {
    if (visit) visit(public_class(found, ++visited, question.extend));
  };
  const decksat::Enumeration result =
      question.extend && !question.extend->is_read()
          ? decksat::Enumeration{0, "the given cards were not read in time"}
          : decksat::enumerate(to_internal(question), effort_of(options),
                               within("limit", limit.value_or(Range::unbounded), {}), pass_on,
                               to_internal(group_order));
  const bool complete = result.cut_short.empty();
  return {result.classes, result.cut_short,
          output_of(complete ? Outcome::yes : Outcome::unknown,
                    {{"count", result.classes}, {"complete", complete}},
                    std::format("{}{} up to isomorphism\n", complete ? "" : "at least ",
                                counted(result.classes, "deck")))};
}

}  // namespace decksat::api
