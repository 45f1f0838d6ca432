#pragma once

#include <string>
#include <string_view>

#include "instances/named_deck.hpp"

namespace decksat::formats {

inline constexpr std::string_view numbered_table_start = "\\begin{tabular}{r|";

// A row for each card, after its number. So that it fits an article's page without any package, a
// wide card takes several rows, and a long deck several tables.
std::string write_latex_table(const NamedDeck& named);

}  // namespace decksat::formats
