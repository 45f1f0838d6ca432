#include <format>

#include "cli/common_options.hpp"
#include "cli/set_options.hpp"
#include "cli/terminal.hpp"
#include "set/formats/odds_chart.hpp"
#include "set/solver/odds.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::cli {
namespace {

constexpr int most_odds_curves = 16;
constexpr std::int64_t most_odds_samples = 10'000'000'000;

Range dealt_range(const Arguments& arguments, set_game::Game game) {
  return arguments.has("dealt") ? arguments.range("dealt") : Range{game.options};
}

// Refuses any game that is too large before work starts on the first.
std::vector<set_game::Game> games_to_deal(const Arguments& arguments) {
  const Range options = read_options_range(arguments);
  const Range features = read_features_range(arguments);
  const std::int64_t count = (options.high - options.low + 1) * (features.high - features.low + 1);
  if (count > most_odds_curves) {
    throw TooLarge(std::format("-p and -d name {}, past the limit of {}", counted(count, "game"),
                               most_odds_curves));
  }
  std::vector<set_game::Game> games;
  for (auto p = options.low; p <= options.high; ++p) {
    for (auto d = features.low; d <= features.high; ++d) {
      games.push_back({static_cast<int>(p), static_cast<int>(d)});
      require_dealable(games.back(), dealt_range(arguments, games.back()));
    }
  }
  return games;
}

void print_odds_as_json(const set_game::OddsCurve& curve) {
  for (const set_game::Odds& odds : curve.points) {
    json::object line{{"options", curve.game.options},
                      {"features", curve.game.features},
                      {"dealt", odds.dealt},
                      {"probability", odds.probability},
                      {"exact", odds.free_layouts.has_value()},
                      {"no_set", odds.no_set},
                      {"interval", json::array{odds.low, odds.high}},
                      {"expected_sets", odds.expected_sets},
                      {"playable_at", curve.playable.dealt}};
    if (odds.free_layouts) {
      line["free_layouts"] = odds.free_layouts->str();
    } else {
      line["samples"] = curve.samples;
    }
    print_json(line);
  }
}

// Never rounds a chance to 0% or 100% that is not.
std::string as_percent(double share, double rest) {
  if (share > 0 && share < 1e-6) return std::format("{:.1e}%", 100 * share);
  if (rest > 0 && rest < 1e-6) return ">99.9999%";
  return std::format("{:.4f}%", 100 * share);
}

std::string odds_as_text(const set_game::OddsCurve& curve) {
  std::string text =
      std::format("{}\ndealt  holds a set      no set  expected sets  how\n", to_flags(curve.game));
  for (const set_game::Odds& odds : curve.points) {
    const std::string how =
        odds.free_layouts
            ? "exact"
            : std::format("{} deals, 95% interval {:.3f}% to {:.3f}%", with_commas(curve.samples),
                          100 * odds.low, 100 * odds.high);
    text += std::format("{:>5}  {:>11}  {:>10}  {:>13.5g}  {}\n", odds.dealt,
                        as_percent(odds.probability, odds.no_set),
                        as_percent(odds.no_set, odds.probability), odds.expected_sets, how);
  }
  return text + std::format(
                    "Deal {}{} ({:.2f}%) to see a set as often as in twelve cards of the "
                    "shop game ({:.2f}%).\n",
                    curve.playable_is_clear ? "" : "about ", counted(curve.playable.dealt, "card"),
                    100 * curve.playable.probability, 100 * curve.benchmark);
}

Exit run_set_odds(const Arguments& arguments) {
  const std::vector<set_game::Game> games = games_to_deal(arguments);
  const auto samples = arguments.count("samples", {1, most_odds_samples});
  const Effort effort = read_effort(arguments);
  std::optional<AtomicFile> chart;
  if (const auto path = arguments.text("svg")) chart.emplace(*path);
  const bool chart_on_stdout = arguments.text("svg") == "-";
  if (chart_on_stdout && arguments.has("json")) throw Error("--svg - and --json both need stdout");
  std::vector<set_game::OddsCurve> curves;
  for (const set_game::Game game : games) {
    curves.push_back(odds_curve(game, dealt_range(arguments, game), samples, effort));
    if (arguments.has("json")) {
      print_odds_as_json(curves.back());
    } else if (!chart_on_stdout) {
      print((curves.size() > 1 ? "\n" : "") + odds_as_text(curves.back()));
    }
  }
  if (chart) {
    chart->write(odds_chart(curves));
    chart->commit();
  }
  return Exit::yes;
}

const Registration set_odds_command({
    .name = "set odds",
    .topic = Topic::set,
    .summary = "Give the chance that dealt cards hold a set",
    .details = "Values are exact where the layouts with no set can be counted in a few seconds, as "
               "all of the shop game's can. The others are sampled, with a 95% confidence "
               "interval. It also says how many cards make the game as playable as twelve cards "
               "make the shop game.",
    .options = {{"options", "P", "options of each feature: a number or a range (default: 3)", 'p'},
                {"features", "D", "features of a card: a number or a range (default: 4)", 'd'},
                {"dealt", "K", "cards dealt: a number or a range (default: until 99.9% hold a set)",
                 'k'},
                {"samples", "N", "deals to sample (default: up to 200,000, by their cost)"},
                {"svg", "FILE", "also draw the curves"},
                seed_option(),
                threads_option(),
                time_limit_option(),
                json_option()},
    .examples = {{"set odds -k 12", "how often the shop game's twelve cards hold no set"},
                 {"set odds -p 3..5 --svg odds.svg",
                  "the curves for three, four and five options"}},
    .run = run_set_odds,
});

}  // namespace
}  // namespace decksat::cli
