#include "python/keywords.hpp"
#include "python/operations.hpp"

namespace decksat::python {
namespace {

api::Page page_of(const Keywords& given) {
  return {.output = given.text("output").value_or(""),
          .format = given.text("format"),
          .shape = given.text("shape"),
          .size = given.text("size"),
          .paper = given.text("paper"),
          .bleed = given.number("bleed").value_or(0),
          .cut_marks = given.text("cut_marks"),
          .backs = given.is_set("backs"),
          .back_image = given.text("back_image"),
          .legend = given.is_set("legend"),
          .dpi = given.count("dpi")};
}

}  // namespace

api::Output print_deck(const Keywords& given) {
  const api::Pictures pictures{given.text("images"), given.text("draw")};
  return api::print(given.cards(), page_of(given), pictures, given.options()).output;
}

api::Output print_set_cards(const Keywords& given) {
  return given.input("layout")
             ? api::set_print(given.layout(), page_of(given), given.options()).output
             : api::set_print(given.game(), page_of(given), given.options()).output;
}

}  // namespace decksat::python
