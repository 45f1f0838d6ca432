#include "solver/enumerate.hpp"

#include <format>

#include "api/bridge.hpp"
#include "api/wording/decks.hpp"
#include "formats/deck_writer.hpp"
#include "formats/names.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

DeckClass public_class(const decksat::DeckClass& found, std::int64_t number, const Cards& cards) {
  const auto as_json = [cards](const decksat::DeckClass& kept) {
    return json::object{{"parameters", to_json(cell_of(kept.deck))},
                        {"deck", to_json(cards.data().named)},
                        {"maximal", kept.maximal},
                        {"automorphisms", kept.automorphisms},
                        {"profile", to_string(profile_of(kept.deck))}};
  };
  const auto as_text = [number, cards](const decksat::DeckClass& kept) {
    return std::format("class {}, with an automorphism group of order {}\n{}\n", number,
                       kept.automorphisms, wording::describe_deck(cards.data().named));
  };
  return {to_public(found.deck), found.maximal, found.automorphisms,
          output_of(Outcome::yes, found, as_json, as_text), cards};
}

}  // namespace

Enumeration enumerate(const Question& question, const std::function<void(const DeckClass&)>& visit,
                      std::optional<std::int64_t> limit, const Options& options) {
  return enumerate(question, Listing{limit}, visit, options);
}

Enumeration enumerate(const Question& question, const Listing& listing,
                      const std::function<void(const DeckClass&)>& visit, const Options& options) {
  std::int64_t visited = 0;
  const auto pass_on = [&](const decksat::DeckClass& found) {
    if (!visit) return;
    const std::vector<SymbolName> none;
    visit(public_class(found, ++visited,
                       to_cards(found.deck, listing.names,
                                question.extend ? question.extend->data().named.names : none)));
  };
  const decksat::Enumeration result =
      question.extend && !question.extend->is_read()
          ? decksat::Enumeration{0, "the given cards were not read in time"}
          : decksat::enumerate(to_internal(question), effort_of(options),
                               within("limit", listing.limit.value_or(Range::unbounded), {}),
                               pass_on, to_internal(listing.group_order));
  const bool complete = result.cut_short.empty();
  return {result.classes, result.cut_short,
          output_of(complete ? Outcome::yes : Outcome::unknown,
                    {{"count", result.classes}, {"complete", complete}},
                    std::format("{}{} up to isomorphism\n", complete ? "" : "at least ",
                                counted(result.classes, "deck")))};
}

}  // namespace decksat::api
