#include "python/keywords.hpp"
#include "python/operations.hpp"

namespace decksat::python {
namespace {

api::Page page_of(const Keywords& given) {
  const auto length = [&](std::string_view key) {
    const auto text = given.text(key);
    return text ? std::optional(api::parse_length(*text, key)) : std::nullopt;
  };
  return {.output = given.text("output").value_or(""),
          .format = given.text("format"),
          .shape = given.text("shape"),
          .size = given.text("size"),
          .paper = given.text("paper"),
          .bleed = length("bleed").value_or(0),
          .cut_marks = given.text("cut_marks"),
          .backs = given.is_set("backs"),
          .back_image = given.text("back_image"),
          .legend = given.is_set("legend"),
          .dpi = given.count("dpi"),
          .margin = length("margin")};
}

}  // namespace

api::Output print_deck(const Keywords& given) {
  const api::Pictures pictures{given.text("images"), given.text("draw"), given.names(),
                               given.count("faces"), given.text("crop"), given.is_set("upright"),
                               given.text("colour"), given.text("font")};
  if (given.input("deck"))
    return api::print(given.cards("deck", pictures.names), page_of(given), pictures,
                      given.options())
        .output;
  const api::Question size = given.question();
  return api::print_game(page_of(given), pictures, {size.order, size.cards, size.symbols},
                         given.options())
      .output;
}

api::Output print_set_cards(const Keywords& given) {
  return given.input("layout")
             ? api::set_print(given.layout(), page_of(given), given.options()).output
             : api::set_print(given.game(), page_of(given), given.options()).output;
}

}  // namespace decksat::python
