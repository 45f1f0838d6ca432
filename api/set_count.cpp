#include <format>

#include "api/set_bridge.hpp"
#include "set/model/count_lists.hpp"
#include "set/model/counts.hpp"

namespace decksat::api {
namespace {

// "25,600".
std::string grouped_digits(std::string_view digits) {
  std::string text(digits.substr(0, ((digits.size() - 1) % 3) + 1));
  for (std::size_t place = text.size(); place < digits.size(); place += 3) {
    text.append(1, ',').append(digits, place, 3);
  }
  return text;
}

json::object set_counts_as_json(set_game::Game game, const SetCounts& counts) {
  return {{"options", game.options},
          {"features", game.features},
          {"cards", counts.cards},
          {"sets", counts.sets},
          {"sets_by_equal_features", json::value_from(counts.sets_by_equal_features)},
          {"sets_through_two_cards", json::value_from(counts.sets_through_two_cards)}};
}

std::string set_counts_as_text(const SetCounts& counts) {
  std::string text = std::format("cards  {}\nsets   {}\n\nequal features  sets\n",
                                 grouped_digits(counts.cards), grouped_digits(counts.sets));
  int equal = 0;
  for (const std::string& sets : counts.sets_by_equal_features) {
    text += std::format("{:>14}  {}\n", equal++, grouped_digits(sets));
  }
  text += "\ntwo cards differ in  sets through both\n";
  int differing = 0;
  for (const std::string& sets : counts.sets_through_two_cards) {
    text += std::format("{:>19}  {}\n", ++differing, grouped_digits(sets));
  }
  return text;
}

}  // namespace

SetCounts set_count(Game game, const Options& options) {
  const set_game::Game counted = to_internal(game);
  require_countable(counted);
  const Stop stop = stop_of(options);
  const auto start = [&](const std::string& step) {
    announce(options, step);
    if (stop.fired()) throw Stopped();
  };
  start("counting the sets");
  SetCounts counts{count_cards(counted).str(), count_sets(counted).str()};
  start("counting them by their equal features");
  counts.sets_by_equal_features = sets_by_equal_features(counted);
  start("counting those through two cards");
  counts.sets_through_two_cards = sets_through_two_cards(counted);
  counts.output = output_of(
      Outcome::yes, counts,
      [counted](const SetCounts& kept) { return set_counts_as_json(counted, kept); },
      set_counts_as_text);
  return counts;
}

}  // namespace decksat::api
