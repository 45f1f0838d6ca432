#include <format>
#include <ranges>

#include "api/set_bridge.hpp"
#include "set/formats/odds_chart.hpp"
#include "set/solver/odds.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

constexpr int most_odds_curves = 16;
constexpr std::int64_t most_odds_samples = 10'000'000'000;

decksat::Range dealt_range(const Dealing& dealing, set_game::Game game) {
  return dealing.dealt ? to_internal(*dealing.dealt) : decksat::Range{game.options};
}

// Refuses any game that is too large before work starts on the first.
std::vector<set_game::Game> games_to_deal(const Dealing& dealing) {
  const decksat::Range options = options_range(dealing.options);
  const decksat::Range features = features_range(dealing.features);
  const std::int64_t count = (options.high - options.low + 1) * (features.high - features.low + 1);
  if (count > most_odds_curves) {
    throw TooLarge(std::format("-p and -d name {}, past the limit of {}", counted(count, "game"),
                               most_odds_curves));
  }
  std::vector<set_game::Game> games;
  for (auto p = options.low; p <= options.high; ++p) {
    for (auto d = features.low; d <= features.high; ++d) {
      games.push_back({static_cast<int>(p), static_cast<int>(d)});
      require_dealable(games.back(), dealt_range(dealing, games.back()));
    }
  }
  return games;
}

std::string odds_as_json(const set_game::OddsCurve& curve) {
  std::vector<std::string> lines;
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
    lines.push_back(json::serialize(line));
  }
  return join(lines, "\n");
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

Output odds_output(const std::vector<set_game::OddsCurve>& curves) {
  const auto joined = [&](auto write) {
    return [curves, write] { return join(curves | std::views::transform(write), "\n"); };
  };
  return {Outcome::yes, joined(odds_as_json), joined(odds_as_text)};
}

OddsCurve public_curve(const set_game::OddsCurve& curve) {
  OddsCurve result{{curve.game.options, curve.game.features}, {}, odds_output({curve})};
  for (const set_game::Odds& odds : curve.points) {
    result.points.push_back(
        {odds.dealt, odds.probability, odds.low, odds.high, odds.free_layouts.has_value()});
  }
  return result;
}

}  // namespace

OddsCurves set_odds(const Dealing& dealing, const Options& options) {
  const std::vector<set_game::Game> games = games_to_deal(dealing);
  within("samples", dealing.samples.value_or(1), {1, most_odds_samples});
  const Effort effort = effort_of(options);
  std::vector<set_game::OddsCurve> curves;
  OddsCurves result;
  for (const set_game::Game game : games) {
    curves.push_back(stoppable(
        [&] { return odds_curve(game, dealt_range(dealing, game), dealing.samples, effort); }));
    result.curves.push_back(public_curve(curves.back()));
    if (dealing.visit) dealing.visit(result.curves.back());
  }
  result.svg = [curves] { return odds_chart(curves); };
  result.output = odds_output(curves);
  return result;
}

}  // namespace decksat::api
