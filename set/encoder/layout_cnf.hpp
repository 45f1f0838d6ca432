#pragma once

#include <optional>
#include <string_view>

#include "encoder/cnf.hpp"
#include "set/encoder/slice_classes.hpp"
#include "set/model/bounds.hpp"

// Formulas for layouts with no set. Certificates and DIMACS files name their encoding, so the
// clauses under a name never change: a better encoding gets a new one.
namespace decksat::set_game {

struct LayoutCnf {
  Cnf cnf;
  // Whether each card is in the layout.
  Lits cards;
};

// Satisfiable exactly when `size` cards can hold no set. Variable n + 1 is card n.
inline constexpr std::string_view plain_encoding = "set-plain-1";
LayoutCnf encode_plain(Game game, std::int64_t size, const Stop& stop = {});

// The same, less the layouts that one of symmetry_generators makes greater in dictionary order.
// The greatest layout of each class stays.
inline constexpr std::string_view ordered_encoding = "set-ordered-1";
LayoutCnf encode_ordered(Game game, std::int64_t size, const Stop& stop = {});

// A symmetry moves a largest slice to the first p^(d-1) cards, and then makes it the first layout
// of its class. So a SliceCase is empty if the formula of each of its starts is unsatisfiable.
// Where the classes are too many to list there is one start, which fixes no card. The starts of
// a case with a core are the classes of cores, which go to the first p^(d-2) cards.
using SliceStart = std::optional<CardMask>;
std::vector<SliceStart> slice_starts(int options, SliceCase wanted, const Stop& stop = {});

// Requires at least two features.
inline constexpr std::string_view slice_encoding = "set-slices-1";
inline constexpr std::string_view core_encoding = "set-cores-1";
inline std::string_view encoding_of(SliceCase wanted) {
  return wanted.core == 0 ? slice_encoding : core_encoding;
}
LayoutCnf encode_slice_case(int options, SliceCase wanted, SliceStart start, const Stop& stop = {});

}  // namespace decksat::set_game
