#include <utility>

#include "cli/common_options.hpp"
#include "cli/set_options.hpp"
#include "cli/terminal.hpp"
#include "decksat/front_end.hpp"

namespace decksat::cli {
namespace {

Exit run_set_odds(const Arguments& arguments) {
  api::Dealing dealing{.options = read_options_range(arguments),
                       .features = read_features_range(arguments),
                       .samples = arguments.count("samples")};
  if (arguments.has("dealt")) dealing.dealt = arguments.range("dealt");
  const api::Options options = interruptible(arguments);
  std::optional<api::OutputFile> chart;
  if (const auto path = arguments.text("svg")) chart.emplace(*path);
  const bool chart_on_stdout = arguments.text("svg") == "-";
  if (chart_on_stdout && arguments.has("json")) throw Error("--svg - and --json both need stdout");
  bool is_first = true;
  dealing.visit = [&](const api::OddsCurve& curve) {
    if (chart_on_stdout) return;
    if (!std::exchange(is_first, false) && !arguments.has("json")) print("\n");
    show(arguments, curve.output);
  };
  const api::OddsCurves odds = api::set_odds(dealing, options);
  erase_progress();
  if (chart) chart->save(odds.svg());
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
