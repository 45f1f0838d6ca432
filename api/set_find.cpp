#include <format>

#include "api/set_bridge.hpp"
#include "set/model/find_sets.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

struct Matches {
  std::vector<set_game::Places> sets;
  std::optional<std::vector<set_game::MissingCard>> missing;
};

set_game::Layout cards_at(const set_game::LayoutFile& file, const set_game::Places& places) {
  set_game::Layout cards;
  for (const int place : places) cards.push_back(file.cards[place]);
  return cards;
}

std::string cards_as_text(const set_game::LayoutFile& file, const set_game::Places& places) {
  std::vector<std::string> cards;
  for (const int place : places) cards.push_back(to_text(file.cards[place], file.notation));
  return join(cards, ", ");
}

json::object found_sets_as_json(const set_game::LayoutFile& file, const Matches& found) {
  json::object result{{"options", file.game.options},
                      {"features", file.game.features},
                      {"layout", set_game::to_json(file.cards)}};
  json::array sets;
  for (const set_game::Places& set : found.sets)
    sets.emplace_back(set_game::to_json(cards_at(file, set)));
  result["sets"] = std::move(sets);
  result["places"] = json::value_from(found.sets);
  if (found.missing) {
    json::array& missing = result["missing"].emplace_array();
    for (const set_game::MissingCard& entry : *found.missing) {
      missing.emplace_back(json::value_from(entry.card));
    }
  }
  return result;
}

std::string found_sets_as_text(const set_game::LayoutFile& file, const Matches& found) {
  std::string text = std::format("{} among {} ({})\n", counted(std::ssize(found.sets), "set"),
                                 counted(std::ssize(file.cards), "card"), to_flags(file.game));
  for (const set_game::Places& set : found.sets)
    text += std::format("  {}\n", cards_as_text(file, set));
  if (!found.missing) return text;
  text += std::format("{} would make a set\n", counted(std::ssize(*found.missing), "other card"));
  for (const auto& [card, sets, partners] : *found.missing) {
    text += std::format("  {}  with {}{}\n", to_text(card, file.notation),
                        cards_as_text(file, partners),
                        sets > 1 ? ", and in " + counted(sets - 1, "more way") : "");
  }
  return text;
}

}  // namespace

FoundSets set_find(const SetCards& cards, bool missing, const Options& options) {
  const set_game::LayoutFile& file = file_of(cards);
  const Stop stop = stop_of(options);
  announce(options, "looking for sets");
  Matches found{stoppable([&] { return find_sets(file.game, file.cards, stop); })};
  FoundSets result{file.cards, found.sets};
  if (missing) {
    announce(options, "looking for cards that would make a set");
    found.missing = stoppable([&] { return find_missing(file.game, file.cards, stop); });
    for (const set_game::MissingCard& entry : *found.missing) result.missing.push_back(entry.card);
  }
  for (const std::string& note : file.notes) remark(options, note);
  result.output = output_of(
      Outcome::yes, std::move(found),
      [cards](const Matches& kept) { return found_sets_as_json(file_of(cards), kept); },
      [cards](const Matches& kept) { return found_sets_as_text(file_of(cards), kept); });
  return result;
}

}  // namespace decksat::api
