#include <format>

#include "api/bridge.hpp"
#include "api/wording/decks.hpp"
#include "constructions/table.hpp"
#include "decksat/decks.hpp"
#include "decoder/deck_checker.hpp"
#include "formats/writing/deck_writer.hpp"
#include "solver/finding/fill.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

Constructed constructed(decksat::Deck deck, const Names& names) {
  const Cards cards = to_cards(std::move(deck), names);
  const auto as_json = [](const Cards& kept) {
    const NamedDeck& named = kept.data().named;
    return json::object{{"parameters", to_json(cell_of(named.deck))}, {"deck", to_json(named)}};
  };
  const auto as_text = [](const Cards& kept) { return wording::describe_deck(kept.data().named); };
  return {cards, output_of(Outcome::yes, cards, as_json, as_text)};
}

}  // namespace

Constructed construct(std::string_view name, const std::vector<std::int64_t>& numbers,
                      const Names& names, const Options& options) {
  const Stop stop = stop_of(options);
  const Construction& construction = construction_named(name);
  announce(options, "building the deck");
  decksat::Deck deck = renumbered(construction.build(blueprint_for(construction, numbers).numbers));
  announce(options, "checking the deck");
  if (const auto fault = stoppable([&] { return broken_axiom(deck, stop); })) {
    throw InternalError(std::format("{} made no deck: {}", construction.name, *fault));
  }
  return constructed(std::move(deck), names);
}

Constructed fill(const Cards& frame, const std::optional<Cards>& filling, const Names& names,
                 const Options& options) {
  const Stop stop = stop_of(options);
  return stoppable([&] {
    decksat::Deck deck = renumbered(
        fill_cards(frame.data().named.deck,
                   filling ? std::optional(filling->data().named.deck) : std::nullopt, stop));
    if (cell_of(deck).order > greatest_order)
      throw TooLarge(
          std::format("the filled deck's order is past the limit of {}", greatest_order));
    if (const auto fault = broken_axiom(deck, stop))
      throw Error("the filled cards are no deck: " + *fault);
    return constructed(std::move(deck), names);
  });
}

Output list_constructions() {
  std::vector<std::string> lines;
  std::string text;
  for (const Construction& construction : constructions()) {
    lines.push_back(
        json::serialize(json::object{{"name", construction.name},
                                     {"numbers", json::value_from(construction.parameters)},
                                     {"summary", construction.summary},
                                     {"domain", construction.domain}}));
    const std::string usage = construction.name + " " + join(construction.parameters, " ");
    text += std::format("{:<23}{}\n", usage,
                        wrap(construction.summary + ". " + construction.domain + ".", 78, 23));
  }
  return {Outcome::yes, [lines] { return join(lines, "\n"); }, [text] { return text; }};
}

}  // namespace decksat::api
