#include <format>

#include "cli/common_options.hpp"
#include "cli/set_options.hpp"
#include "cli/terminal.hpp"
#include "set/formats/layout_reader.hpp"
#include "set/model/card_bits.hpp"
#include "set/model/find_sets.hpp"
#include "support/text.hpp"

namespace decksat::cli {
namespace {

struct FoundSets {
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
  for (const int place : places)
    cards.push_back(to_text(file.game, file.cards[place], file.notation));
  return join(cards, ", ");
}

json::object found_sets_as_json(const set_game::LayoutFile& file, const FoundSets& found) {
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

std::string found_sets_as_text(const set_game::LayoutFile& file, const FoundSets& found) {
  std::string text = std::format("{} among {} ({})\n", counted(std::ssize(found.sets), "set"),
                                 counted(std::ssize(file.cards), "card"), to_flags(file.game));
  for (const set_game::Places& set : found.sets)
    text += std::format("  {}\n", cards_as_text(file, set));
  if (!found.missing) return text;
  text += std::format("{} would make a set\n", counted(std::ssize(*found.missing), "other card"));
  for (const auto& [card, sets, partners] : *found.missing) {
    text += std::format("  {}  with {}{}\n", to_text(file.game, card, file.notation),
                        cards_as_text(file, partners),
                        sets > 1 ? ", and in " + counted(sets - 1, "more way") : "");
  }
  return text;
}

Exit run_set_find(const Arguments& arguments) {
  const set_game::Game asked = read_game(arguments);
  set_game::LayoutHints hints;
  if (arguments.has("options")) hints.options = asked.options;
  if (arguments.has("features")) hints.features = asked.features;
  if (hints.options && hints.features) require_card_bits(asked, "looking for sets");
  if (const auto first = arguments.text("from")) hints.first = *first == "1" ? 1 : 0;
  const set_game::LayoutFile file = read_layout(arguments.operands().front(), hints);
  const Stop stop = read_stop(arguments);
  FoundSets found{find_sets(file.game, file.cards, stop)};
  if (arguments.has("missing")) found.missing = find_missing(file.game, file.cards, stop);
  for (const std::string& note : file.notes) remark(note);
  if (arguments.has("json")) {
    print_json(found_sets_as_json(file, found));
  } else {
    print(found_sets_as_text(file, found));
  }
  return Exit::yes;
}

const Registration set_find_command({
    .name = "set find",
    .topic = Topic::set,
    .summary = "List the sets among given cards",
    .details =
        "LAYOUT has a card on each line, as digits (0121, or 0 1 2 1, counted from 0 or from "
        "1) or as words of the shop game in any order (2 red striped ovals). CSV and JSON "
        "work too, and - is standard input. Exit 0 whether or not there is a set.",
    .operands = {"LAYOUT"},
    .options = {{"missing", "", "also list the other cards that would make a set"},
                {"options", "P", "options of each feature (default: 3, or what the digits need)",
                 'p'},
                {"features", "D", "features of a card (default: as in the file)", 'd'},
                {.name = "from",
                 .value = "DIGIT",
                 .help = "the digit of the first option (default: as the digits show, else 0)",
                 .choices = {"0", "1"}},
                time_limit_option(),
                json_option()},
    .examples = {{"set find table.txt --missing",
                  "the sets on the table, and the cards to hope for"}},
    .run = run_set_find,
});

}  // namespace
}  // namespace decksat::cli
