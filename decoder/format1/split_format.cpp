#include "decoder/format1/split_format.hpp"

#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::format1 {

Stem whole_cell_stem(Cell cell) {
  return cell_stem(cell, "whole");
}

Stem slice_stem(const Stem& stem, std::size_t slice) {
  return std::format("{}-slice{}", stem, slice);
}

Stem proof_stem(const Stem& stem, int proof) {
  return std::format("{}-cube{}", stem, proof);
}

std::string_view to_string(Rules rules) {
  return rules == Rules::basic ? "basic-1" : "further-1";
}

Rules rules_named(std::string_view name) {
  for (const Rules rules : {Rules::basic, Rules::further}) {
    if (name == to_string(rules)) return rules;
  }
  throw Error(std::format("the rules {} are unknown; a newer decksat may have them", quote(name)));
}

}  // namespace decksat::format1
