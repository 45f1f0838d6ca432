#pragma once

#include "solver/census/part.hpp"

// Lists decks a star at a time. Where most symbols are on two cards, a card has countless variants
// and the large stars have few. docs/search.md explains it.
namespace decksat::census {

bool suits_star_search(Cell cell, int greatest_multiplicity);

// Visits parts that hold each class with the profile once.
void for_each_star_part(Cell cell, const Profile& profile, const Meter& meter,
                        const PartSink& visit);

}  // namespace decksat::census
