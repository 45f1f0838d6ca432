#include "solver/enumerate.hpp"

#include <format>

#include "api/bridge.hpp"
#include "api/wording/decks.hpp"
#include "formats/names.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

json::object class_as_json(const decksat::DeckClass& found) {
  return {{"parameters", to_json(cell_of(found.deck))},
          {"deck", to_json(found.deck)},
          {"maximal", found.maximal},
          {"automorphisms", found.automorphisms},
          {"profile", to_string(profile_of(found.deck))}};
}

DeckClass public_class(const decksat::DeckClass& found, std::int64_t number) {
  return {to_public(found.deck), found.maximal, found.automorphisms,
          output_of(Outcome::yes, found, class_as_json, [number](const decksat::DeckClass& kept) {
            return std::format("class {}, with an automorphism group of order {}\n{}\n", number,
                               kept.automorphisms, wording::describe_deck(with_names(kept.deck)));
          })};
}

}  // namespace

Enumeration enumerate(const Question& question, const std::function<void(const DeckClass&)>& visit,
                      std::optional<std::int64_t> limit, const Options& options,
                      Range group_order) {
  std::int64_t visited = 0;
  const decksat::Enumeration result = decksat::enumerate(
      to_internal(question), effort_of(options),
      within("limit", limit.value_or(Range::unbounded), {}),
      [&](const decksat::DeckClass& found) {
        if (visit) visit(public_class(found, ++visited));
      },
      to_internal(group_order));
  const bool complete = result.cut_short.empty();
  return {result.classes, result.cut_short,
          output_of(complete ? Outcome::yes : Outcome::unknown,
                    {{"count", result.classes}, {"complete", complete}},
                    std::format("{}{} up to isomorphism\n", complete ? "" : "at least ",
                                counted(result.classes, "deck")))};
}

}  // namespace decksat::api
