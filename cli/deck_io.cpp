#include "cli/deck_io.hpp"

#include "cli/common_options.hpp"
#include "cli/terminal.hpp"

namespace decksat::cli {

Option input_format_option() {
  return {.name = "input-format",
          .value = "FORMAT",
          .help =
              "how to read a deck file (default: auto); plain takes every line as a card and every "
              "cell as a symbol, labelled skips the first column, transposed is a matrix with a "
              "row for each symbol",
          .choices = api::input_formats()};
}

api::Cards read_cards(const Arguments& arguments, const std::string& operand, bool blanks) {
  const api::Cards rows =
      api::read_cards({operand}, {arguments.text("input-format").value_or("auto"), blanks},
                      read_options(arguments));
  return arguments.has("dual") && rows.is_read() ? rows.dual() : rows;
}

Option dual_option() {
  return {"dual", "",
          "decks are read and written as lists of blocks: a row for each symbol, with its cards"};
}

std::string write_cards(const Arguments& arguments, const api::Cards& cards,
                        std::string_view format) {
  return (arguments.has("dual") != arguments.has("transpose") ? cards.dual() : cards).write(format);
}

Option names_option() {
  return {"names", "FILE", "name the symbols with the words in FILE, one a line"};
}

api::Names read_names(const Arguments& arguments) {
  const auto path = arguments.text("names");
  return path ? api::read_names({*path}, read_options(arguments)) : api::Names{};
}

Option format_option() {
  return {.name = "format",
          .value = "FORMAT",
          .help = "print only the deck, in this format",
          .choices = api::deck_formats()};
}

std::optional<std::string> read_format(const Arguments& arguments) {
  if (arguments.has("format") && arguments.has("json")) {
    throw Error("--json prints the whole result and --format only the deck; give one of them");
  }
  return arguments.text("format");
}

std::optional<std::string> read_format_of_new_deck(const Arguments& arguments) {
  const auto format = read_format(arguments);
  return !format && arguments.has("dual") && !arguments.has("json") ? "text" : format;
}

Options answer_options() {
  return {json_option(), format_option(), dual_option(), names_option()};
}

Exit show_answer(const Arguments& arguments, const api::Answer& answer) {
  const auto format = read_format_of_new_deck(arguments);
  if (!format) return show(arguments, answer.output);
  // Standard output then holds the deck and nothing else.
  if (!answer.named || answer.optimal.has_value()) {
    remark(answer.summary.substr(0, answer.summary.size() - 1));
  }
  if (answer.named) print(write_cards(arguments, *answer.named, *format));
  return exit_for(answer.output);
}

}  // namespace decksat::cli
