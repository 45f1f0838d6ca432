#pragma once

#include <cstdint>

#include "drawing/image_folder.hpp"
#include "drawing/printable.hpp"

// Spot It! cards.
namespace decksat::drawing {

inline constexpr int greatest_printed_order = 32;
inline constexpr int most_printed_cards = 1000;
inline constexpr int most_printed_symbols = 2000;

// Throws TooLarge past those limits.
void require_printable(const Deck& deck);

// `automatic` gives pictures if every symbol is a whole number, and else text.
enum class SymbolStyle { automatic, pictures, text };

// Symbol i gets the gallery's picture i, or its name as text if the gallery has run out.
SymbolPictures built_in_pictures(const std::vector<SymbolName>& names, SymbolStyle style);

// The pixels that the longest side of a user's image needs on these cards.
int image_side_for(const Deck& deck, const PrintSettings& settings);

// A card's layout depends only on the seed, its position in the deck, and its pictures.
Printable lay_out_deck(const Deck& deck, std::vector<Picture> pictures, const CardShape& shape,
                       std::uint64_t seed, const Stop& stop = {});

}  // namespace decksat::drawing
