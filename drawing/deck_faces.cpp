#include "drawing/deck_faces.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <limits>
#include <set>

#include "drawing/gallery/sketch.hpp"
#include "drawing/lettering.hpp"
#include "drawing/packing.hpp"
#include "formats/names/names.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::drawing {
namespace {

// 10 points.
constexpr double least_font_size = 3.5;

bool is_numbered(const SymbolName& name) {
  return name.is_number || name.text.find_first_not_of("0123456789") == std::string::npos;
}

void require_within_print_limit(std::int64_t count, int limit, std::string_view what) {
  if (count <= limit) return;
  throw TooLarge(std::format("print takes up to {} {}, and this deck has {}", with_commas(limit),
                             what, with_commas(count)));
}

// By symbol; null once the gallery has run out.
std::vector<const Sketch*> choose_sketches(const std::vector<SymbolName>& names,
                                           std::vector<std::string>& borrowers) {
  std::vector<const Sketch*> free;
  for (const Sketch& sketch : gallery()) free.push_back(&sketch);
  std::vector<const Sketch*> chosen(names.size());
  for (std::size_t symbol = 0; symbol < names.size(); ++symbol) {
    const std::string key = lookalike_key(names[symbol].text);
    const auto own = std::ranges::find_if(
        free, [&](const Sketch* sketch) { return lookalike_key(sketch->name) == key; });
    if (own == free.end()) continue;
    chosen[symbol] = *own;
    free.erase(own);
  }
  auto next = free.begin();
  for (std::size_t symbol = 0; symbol < names.size() && next != free.end(); ++symbol) {
    if (chosen[symbol] != nullptr) continue;
    chosen[symbol] = *next++;
    if (!is_numbered(names[symbol]))
      borrowers.push_back(
          std::format("{} is drawn as the {}", quote(names[symbol].text), chosen[symbol]->name));
  }
  return chosen;
}

// A long word gets more room than a short one, so that their letters are nearly of one size.
Shape shape_of(const Picture& picture, bool upright, double variety_of_words) {
  if (picture.font_size == 0)
    return {.outline = picture.outline, .most_turn = upright ? 0 : direction_count};
  return {picture.outline, 0.8 / picture.font_size, variety_of_words,
          upright ? 0 : direction_count / 8};
}

// Of words, by the picture that has it.
std::pair<double, int> smallest_font(const Face& face, const std::vector<Picture>& pictures) {
  std::pair smallest{std::numeric_limits<double>::infinity(), 0};
  for (const auto& [picture, place] : face) {
    const double size = pictures[picture].font_size * place.size;
    if (size > 0) smallest = std::min(smallest, {size, picture});
  }
  return smallest;
}

// Words jam where pictures would roll past each other, so they get several tries, and wider gaps.
// If they come out small, further tries make them all alike.
Face lay_out_card(Face face, const std::vector<Picture>& pictures, const Outline& area,
                  bool upright, Random& random) {
  constexpr int tries = 6;
  const bool has_words = std::ranges::any_of(
      face, [&](const PlacedPicture& placed) { return pictures[placed.picture].font_size > 0; });
  Face best;
  const auto best_size = [&] { return best.empty() ? 0 : smallest_font(best, pictures).first; };
  for (int tried = 0;
       tried < (has_words ? tries : 1) || (tried < 4 * tries && best_size() < least_font_size);
       ++tried) {
    std::vector<Shape> shapes;
    for (const PlacedPicture& placed : face)
      shapes.push_back(shape_of(pictures[placed.picture], upright, tried < tries ? 1.5 : 1));
    const std::vector<Placement> places =
        pack(shapes, area, has_words && tried < 3 * tries ? 0.42 : 0.1, random);
    for (std::size_t each = 0; each < face.size(); ++each) face[each].placement = places[each];
    const bool is_whole =
        std::ranges::all_of(places, [](const Placement& place) { return place.size > 0; });
    if (best.empty() || (is_whole && smallest_font(face, pictures).first > best_size()))
      best = face;
  }
  return best;
}

}  // namespace

void require_printable(const Deck& deck) {
  require_within_print_limit(std::ssize(deck), most_printed_cards, "cards");
  require_within_print_limit(symbol_count(deck), most_printed_symbols, "symbols");
  for (const Card& card : deck) {
    require_within_print_limit(std::ssize(card), greatest_printed_order, "symbols on a card");
  }
}

std::vector<SymbolName> names_without_picture(std::vector<SymbolName> names) {
  std::set<std::string> unused;
  for (const Sketch& sketch : gallery()) unused.insert(lookalike_key(sketch.name));
  std::erase_if(names,
                [&](const SymbolName& name) { return unused.erase(lookalike_key(name.text)) > 0; });
  return names;
}

SymbolPictures built_in_pictures(const std::vector<SymbolName>& names, SymbolStyle style,
                                 const Lettering& lettering) {
  const bool as_text = style == SymbolStyle::text || (style == SymbolStyle::automatic &&
                                                      !std::ranges::all_of(names, is_numbered));
  std::vector<std::string> borrowers;
  const std::vector<const Sketch*> sketches =
      as_text ? std::vector<const Sketch*>(names.size()) : choose_sketches(names, borrowers);
  SymbolPictures result;
  for (int symbol = 0; symbol < std::ssize(names); ++symbol) {
    const std::string& name = names[symbol].text;
    if (sketches[symbol] == nullptr) {
      result.pictures.push_back(text_picture(name, symbol, lettering));
    } else {
      Picture& picture = result.pictures.emplace_back(sketch_picture(*sketches[symbol]));
      if (picture.name != name) picture.name = std::format("{}: {}", name, picture.name);
    }
  }
  if (!borrowers.empty())
    result.remarks.push_back("symbols with no built-in picture of their name: " +
                             first_few(borrowers));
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
                       std::uint64_t seed, bool upright, const Stop& stop) {
  Printable printable{std::move(pictures)};
  const int symbols = symbol_count(deck);
  const bool has_two_faces = std::ssize(printable.pictures) == 2 * std::int64_t{symbols};
  std::vector<int> uses(symbols);
  for (const Card& card : deck) {
    stop.check();
    Face face;
    for (const Symbol symbol : card) {
      const bool is_second = has_two_faces && (index(symbol) + uses[index(symbol)]++) % 2 == 1;
      face.push_back({index(symbol) + (is_second ? symbols : 0)});
    }
    Random random(seed, printable.faces.size());
    printable.faces.push_back(
        lay_out_card(face, printable.pictures, usable_area(shape), upright, random));
  }
  return printable;
}

std::optional<std::string> remark_on_small_print(const Printable& printable) {
  std::pair smallest{least_font_size, -1};
  for (const Face& face : printable.faces)
    smallest = std::min(smallest, smallest_font(face, printable.pictures));
  if (smallest.second < 0) return std::nullopt;
  return std::format(
      "{} is printed at only {:.0f} points; use a larger --size, or fewer symbols on a card",
      quote(printable.pictures[smallest.second].name), std::floor(smallest.first * points_per_mm));
}

}  // namespace decksat::drawing
