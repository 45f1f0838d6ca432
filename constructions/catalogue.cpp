#include "constructions/catalogue.hpp"

#include <algorithm>

#include "support/images.hpp"

namespace decksat {
namespace {

CatalogueEntry read_entry(std::string_view line) {
  const json::object stored = parse_json_object(line, "the catalogue");
  CatalogueEntry entry{.cell = cell_from_json(object_at(stored, "parameters")),
                       .credit = string_at(stored, "credit")};
  const auto lists_at = [&](std::string_view key) {
    std::vector<std::vector<int>> lists;
    for (const json::value& list : array_at(stored, key))
      lists.push_back(to_integers(list, key, {0, entry.cell.cards - 1}));
    return lists;
  };
  entry.generators = lists_at("generators");
  entry.stars = lists_at("stars");
  const auto [least, greatest] = std::ranges::minmax(entry.stars, {}, std::ranges::size);
  entry.multiplicity = {std::ssize(least), std::ssize(greatest)};
  return entry;
}

}  // namespace

const std::vector<CatalogueEntry>& catalogue() {
  static const std::vector<CatalogueEntry> entries = [] {
    const std::vector<std::string_view> lines{
#include "embedded_catalogue.inc"
    };
    std::vector<CatalogueEntry> all(lines.size());
    std::ranges::transform(lines, all.begin(), read_entry);
    return all;
  }();
  return entries;
}

Deck deck_of(const CatalogueEntry& entry) {
  return deck_from_stars(entry.cell.cards, images_of(entry.stars, entry.generators));
}

Borrowed joined(Borrowed first, const Borrowed& second) {
  for (const CatalogueEntry* const entry : second) {
    if (std::ranges::find(first, entry) == first.end()) first.push_back(entry);
  }
  return first;
}

}  // namespace decksat
