#include "cli/common_options.hpp"
#include "cli/terminal.hpp"
#include "decksat/sweep.hpp"

namespace decksat::cli {
namespace {

Option report_format_option() {
  return {.name = "format",
          .value = "FORMAT",
          .help = "what to write (default: as the file's name says, or text)",
          .choices = api::report_formats()};
}

Exit run_report(const Arguments& arguments) {
  const std::string output = arguments.text("output").value_or("-");
  const bool as_json = arguments.has("json");
  const std::string format =
      arguments.text("format").value_or(as_json ? "json" : api::report_format_for(output));
  if (as_json && format != "json") throw Error("--json contradicts --format " + format);
  const std::string text = api::report(arguments.operands()[0], format, arguments.range("order"),
                                       read_options(arguments));
  save(output, text);
  return Exit::yes;
}

const Registration report_command({
    .name = "report",
    .topic = Topic::tables,
    .summary = "Show a sweep as text, CSV, JSON, LaTeX, a web page or a picture",
    .details = "Text, LaTeX, HTML and SVG show a grid of cards by symbols for each order; CSV and "
               "JSON have a line for each cell. In the HTML page, a click or the keyboard shows a "
               "cell's deck or reason. Decks are checked before they are shown; 'verify' checks "
               "the refutations.",
    .operands = {"DIR"},
    .options = {report_format_option(),
                {"order", "N", "show only this order, or this range of orders", 'n'},
                {"output", "FILE", "write to FILE instead of standard output", 'o'},
                {"json", "", "the same as --format json"}},
    .examples = {{"report table", "the grids of the sweep in the folder 'table'"},
                 {"report table --format html -o table.html", "a page to explore them in"},
                 {"report table --format svg -n 5 -o order-5.svg", "one order as a picture"}},
    .run = run_report,
});

}  // namespace
}  // namespace decksat::cli
