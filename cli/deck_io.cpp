#include "cli/deck_io.hpp"

#include "cli/common_options.hpp"
#include "cli/terminal.hpp"

namespace decksat::cli {

namespace {

Option dual_option() {
  return {"dual", "",
          "decks are read and written as lists of blocks: a row for each symbol, with its cards"};
}

Options naming_options() {
  return {{"names", "FILE", "name the symbols with the words in FILE"},
          {"from",
           "DIGIT",
           "the first number of symbols that have no names (default: 0)",
           0,
           {"0", "1"}},
          charset_option()};
}

api::Cards read_file_of_cards(const Arguments& arguments, const std::string& operand, bool blanks,
                              api::Names names) {
  return api::read_cards(
      {operand},
      {arguments.text("input-format").value_or("auto"), blanks,
       arguments.text("charset").value_or(""), arguments.has("dual"), std::move(names)},
      read_options(arguments));
}

}  // namespace

Option charset_option() {
  return {"charset", "NAME", "of the text files, such as windows-1252 (default: it is detected)"};
}

Options file_options() {
  return {
      {.name = "input-format",
       .value = "FORMAT",
       .help =
           "how to read a deck file (default: auto); plain takes every line as a card and every "
           "cell as a symbol, labelled skips the first column, transposed is a matrix with a "
           "row for each symbol",
       .choices = api::input_formats()},
      dual_option(),
      charset_option()};
}

Options deck_options() {
  return file_options() + naming_options();
}

api::Cards read_cards(const Arguments& arguments, const std::string& operand,
                      const api::Names& names) {
  return read_file_of_cards(arguments, operand, /*blanks=*/false, names);
}

api::Cards read_unfinished_cards(const Arguments& arguments, const std::string& operand) {
  return read_file_of_cards(arguments, operand, /*blanks=*/true, {});
}

std::string write_cards(const Arguments& arguments, const api::Cards& cards,
                        std::string_view format) {
  return (arguments.has("dual") != arguments.has("transpose") ? cards.dual() : cards).write(format);
}

api::Names read_names(const Arguments& arguments) {
  const auto path = arguments.text("names");
  if (!path) return {.first = static_cast<int>(arguments.count("from").value_or(0))};
  return api::read_names({*path}, read_options(arguments), arguments.text("charset").value_or(""));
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
  return Options{json_option(), format_option(), dual_option()} + naming_options();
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
