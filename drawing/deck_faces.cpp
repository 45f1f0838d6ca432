#include "drawing/deck_faces.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "drawing/gallery/sketch.hpp"
#include "drawing/lettering.hpp"
#include "drawing/packing.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::drawing {
namespace {

bool is_numbered(const SymbolName& name) {
  return name.is_number || name.text.find_first_not_of("0123456789") == std::string::npos;
}

void require_within_print_limit(std::int64_t count, int limit, std::string_view what) {
  if (count <= limit) return;
  throw TooLarge(std::format("print takes up to {} {}, and this deck has {}", with_commas(limit),
                             what, with_commas(count)));
}

}  // namespace

void require_printable(const Deck& deck) {
  require_within_print_limit(std::ssize(deck), most_printed_cards, "cards");
  require_within_print_limit(symbol_count(deck), most_printed_symbols, "symbols");
  for (const Card& card : deck) {
    require_within_print_limit(std::ssize(card), greatest_printed_order, "symbols on a card");
  }
}

SymbolPictures built_in_pictures(const std::vector<SymbolName>& names, SymbolStyle style) {
  const bool as_text = style == SymbolStyle::text || (style == SymbolStyle::automatic &&
                                                      !std::ranges::all_of(names, is_numbered));
  SymbolPictures result;
  for (int symbol = 0; symbol < std::ssize(names); ++symbol) {
    const std::string& name = names[symbol].text;
    if (as_text || symbol >= std::ssize(gallery())) {
      result.pictures.push_back(text_picture(name, symbol));
    } else {
      Picture& picture = result.pictures.emplace_back(sketch_picture(gallery()[symbol]));
      picture.name = std::format("{}: {}", name, picture.name);
    }
  }
  if (!as_text && names.size() > gallery().size()) {
    result.remarks.push_back(
        std::format("there are {} built-in pictures, so {} drawn as text; --images takes your own",
                    gallery().size(),
                    names.size() == gallery().size() + 1
                        ? "one symbol is"
                        : counted(std::ssize(names) - std::ssize(gallery()), "symbol") + " are"));
  }
  return result;
}

int image_side_for(const Deck& deck, const PrintSettings& settings) {
  const Size card = settings.shape.size;
  const auto fewest = static_cast<double>(std::ranges::min(deck, {}, &Card::size).size());
  // The largest of n packed photos spans less than 1.8 / sqrt(n) of the card.
  const double span = 1.8 * std::sqrt(card.width * card.height / fewest);
  return pixels_for(std::min(span, std::max(card.width, card.height)), settings);
}

Printable lay_out_deck(const Deck& deck, std::vector<Picture> pictures, const CardShape& shape,
                       std::uint64_t seed, const Stop& stop) {
  Printable printable{std::move(pictures)};
  for (const Card& card : deck) {
    stop.check();
    std::vector<Outline> outlines;
    for (const Symbol symbol : card) outlines.push_back(printable.pictures[index(symbol)].outline);
    Random random(seed, printable.faces.size());
    const std::vector<Placement> places = pack(outlines, usable_area(shape), random);
    Face& face = printable.faces.emplace_back();
    for (std::size_t each = 0; each < card.size(); ++each) {
      face.push_back({index(card[each]), places[each]});
    }
  }
  return printable;
}

}  // namespace decksat::drawing
