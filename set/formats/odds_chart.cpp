#include "set/formats/odds_chart.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <ranges>

#include "formats/templates/templates.hpp"

namespace decksat::set_game {
namespace {

// The plot's place in odds.svg.
struct ChartFrame {
  static constexpr double left = 70;
  static constexpr double right = 590;
  static constexpr double top = 50;
  static constexpr double bottom = 380;

  Range dealt;

  std::string x(std::int64_t cards) const {
    return std::format("{:.1f}", left + ((right - left) * static_cast<double>(cards - dealt.low) /
                                         static_cast<double>(dealt.high - dealt.low)));
  }
  static std::string y(double probability, double shift = 0) {
    return std::format("{:.1f}", bottom - ((bottom - top) * probability) + shift);
  }
  std::string point(std::int64_t cards, double probability) const {
    return x(cards) + "," + y(probability) + " ";
  }
};

json::value chart_rule(double probability, int percent = 0) {
  return {{"y", ChartFrame::y(probability)},
          {"label_y", ChartFrame::y(probability, 4)},
          {"percent", percent}};
}

// 1, 2 or 5 times a power of ten, for about ten ticks.
std::int64_t chart_tick_step(std::int64_t span) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (span / (power * factor) <= 12) return power * factor;
    }
  }
}

json::array chart_ticks(const ChartFrame& frame) {
  const std::int64_t span = frame.dealt.high - frame.dealt.low;
  const std::int64_t step = chart_tick_step(span);
  json::array ticks;
  for (std::int64_t offset = (step - (frame.dealt.low % step)) % step; offset <= span;
       offset += step) {
    ticks.push_back(
        {{"x", frame.x(frame.dealt.low + offset)}, {"cards", frame.dealt.low + offset}});
  }
  return ticks;
}

json::value chart_curve(const ChartFrame& frame, const OddsCurve& curve, std::size_t place) {
  // Okabe and Ito's colours, which stay apart for colour-blind readers.
  constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"};
  std::string line;
  std::string band;
  json::array dots;
  for (const Odds& odds : curve.points) {
    line += frame.point(odds.dealt, odds.probability);
    band += frame.point(odds.dealt, odds.high);
    if (frame.dealt.high - frame.dealt.low > 100 && curve.points.size() > 1) continue;
    dots.push_back({{"x", frame.x(odds.dealt)},
                    {"y", ChartFrame::y(odds.probability)},
                    {"exact", odds.free_layouts.has_value()}});
  }
  for (const Odds& odds : std::views::reverse(curve.points))
    band += frame.point(odds.dealt, odds.low);
  return {{"options", curve.game.options},
          {"features", curve.game.features},
          {"colour", colours[place % colours.size()]},
          {"gap", 2 * (place / colours.size())},
          {"legend_y", 90 + (18 * place)},
          {"line", line},
          {"band", band},
          {"dots", dots}};
}

}  // namespace

std::string odds_chart(std::span<const OddsCurve> curves) {
  ChartFrame frame{{Range::unbounded, 0}};
  for (const OddsCurve& curve : curves) {
    frame.dealt.low = std::min(frame.dealt.low, curve.points.front().dealt - 1);
    frame.dealt.high = std::max(frame.dealt.high, curve.points.back().dealt);
  }
  frame.dealt = {std::max<std::int64_t>(frame.dealt.low, 0),
                 std::max<std::int64_t>(frame.dealt.high, 1)};
  json::object chart{{"ticks", chart_ticks(frame)}, {"benchmark", chart_rule(curves[0].benchmark)}};
  json::array& rules = chart["rules"].emplace_array();
  for (int percent = 0; percent <= 100; percent += 20)
    rules.push_back(chart_rule(percent / 100.0, percent));
  json::array& drawn = chart["curves"].emplace_array();
  for (const OddsCurve& curve : curves) drawn.push_back(chart_curve(frame, curve, drawn.size()));
  return fill_template("odds.svg", chart);
}

}  // namespace decksat::set_game
