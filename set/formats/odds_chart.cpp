#include "set/formats/odds_chart.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <ranges>

#include "support/range.hpp"

namespace decksat::set_game {
namespace {

struct ChartFrame {
  static constexpr double left = 70;
  static constexpr double right = 590;
  static constexpr double top = 50;
  static constexpr double bottom = 380;

  Range dealt;

  double x(std::int64_t cards) const {
    return left + ((right - left) * static_cast<double>(cards - dealt.low) /
                   static_cast<double>(dealt.high - dealt.low));
  }
  static double y(double probability) { return bottom - ((bottom - top) * probability); }
  std::string point(std::int64_t cards, double probability) const {
    return std::format("{:.1f},{:.1f} ", x(cards), y(probability));
  }
};

std::string chart_text(double x, double y, std::string_view anchor, std::string_view text) {
  return std::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\">{}</text>\n", x, y, anchor,
                     text);
}

std::string chart_rule(double probability, std::string_view style) {
  return std::format("<path d=\"M{} {:.1f}H{}\" {}/>\n", ChartFrame::left,
                     ChartFrame::y(probability), ChartFrame::right, style);
}

// 1, 2 or 5 times a power of ten, for about ten ticks.
std::int64_t chart_tick_step(std::int64_t span) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (span / (power * factor) <= 12) return power * factor;
    }
  }
}

std::string chart_axes(const ChartFrame& frame) {
  constexpr double middle = (ChartFrame::left + ChartFrame::right) / 2;
  std::string svg = chart_text(middle, 28, "middle", "The chance that dealt cards hold a set") +
                    chart_text(middle, ChartFrame::bottom + 42, "middle", "cards dealt");
  for (int percent = 0; percent <= 100; percent += 20) {
    svg += chart_rule(percent / 100.0, percent == 0 ? "stroke=\"#444\"" : "stroke=\"#ddd\"");
    svg += chart_text(ChartFrame::left - 8, ChartFrame::y(percent / 100.0) + 4, "end",
                      std::format("{}%", percent));
  }
  const std::int64_t span = frame.dealt.high - frame.dealt.low;
  const std::int64_t step = chart_tick_step(span);
  for (std::int64_t offset = (step - (frame.dealt.low % step)) % step; offset <= span;
       offset += step) {
    const std::int64_t cards = frame.dealt.low + offset;
    svg += std::format("<path d=\"M{:.1f} {}v5\" stroke=\"#444\"/>\n", frame.x(cards),
                       ChartFrame::bottom);
    svg += chart_text(frame.x(cards), ChartFrame::bottom + 20, "middle", std::to_string(cards));
  }
  return svg;
}

std::string chart_curve(const ChartFrame& frame, const OddsCurve& curve, std::size_t place) {
  // Okabe and Ito's colours, which stay apart for colour-blind readers.
  constexpr std::array<std::string_view, 6> colours{"#0072b2", "#d55e00", "#009e73",
                                                    "#cc79a7", "#e69f00", "#56b4e9"};
  const std::string_view colour = colours[place % colours.size()];
  const std::string stroke = std::format(R"(stroke="{}" stroke-width="2" stroke-dasharray="{} {}")",
                                         colour, 6, 2 * (place / colours.size()));
  std::string line;
  std::string band;
  std::string dots;
  for (const Odds& odds : curve.points) {
    line += frame.point(odds.dealt, odds.probability);
    band += frame.point(odds.dealt, odds.high);
    if (frame.dealt.high - frame.dealt.low > 100 && curve.points.size() > 1) continue;
    dots +=
        std::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"2.5\" fill=\"{}\" stroke=\"{}\"/>\n",
                    frame.x(odds.dealt), ChartFrame::y(odds.probability),
                    odds.free_layouts ? colour : "white", colour);
  }
  for (const Odds& odds : std::views::reverse(curve.points)) {
    band += frame.point(odds.dealt, odds.low);
  }
  const double legend = ChartFrame::top + 40 + (18 * static_cast<double>(place));
  return std::format("<polygon points=\"{}\" fill=\"{}\" opacity=\"0.2\"/>\n", band, colour) +
         std::format("<polyline points=\"{}\" fill=\"none\" {}/>\n", line, stroke) + dots +
         std::format("<path d=\"M{} {}h20\" {}/>\n", ChartFrame::right + 12, legend - 4, stroke) +
         chart_text(ChartFrame::right + 38, legend, "start",
                    std::format("p = {}, d = {}", curve.game.options, curve.game.features));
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
  std::string svg =
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"760\" height=\"460\" "
      "viewBox=\"0 0 760 460\" font-family=\"sans-serif\" font-size=\"13\" role=\"img\">\n"
      "<title>The chance that dealt cards hold a set</title>\n"
      "<rect width=\"760\" height=\"460\" fill=\"white\"/>\n";
  svg += chart_axes(frame);
  svg += chart_rule(curves[0].benchmark, R"(stroke="#444" stroke-dasharray="4 4")");
  svg += chart_text(ChartFrame::right + 12, ChartFrame::y(curves[0].benchmark) + 4, "start",
                    "shop game, 12 cards");
  svg += chart_text(ChartFrame::left, 448, "start",
                    "Filled points are exact. The others are sampled, with a 95% band.");
  for (std::size_t place = 0; place < curves.size(); ++place) {
    svg += chart_curve(frame, curves[place], place);
  }
  return svg + "</svg>\n";
}

}  // namespace decksat::set_game
