#include "sweep/known_decks.hpp"

#include <format>

#include "formats/decks/deck_reader.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "sweep/deck_table.hpp"
#include "sweep/folder.hpp"
#include "sweep/report/report.hpp"

namespace decksat::sweep {
namespace {

void add_known_decks(const Path& place, std::vector<Row>& decks) {
  const std::string source = quote(place.string());
  std::error_code ignored;
  if (!std::filesystem::is_directory(place, ignored)) {
    decks.push_back(
        offered_deck(read_deck(read_file(place, most_deck_bytes), source).named.deck, source));
  } else if (is_sweep_folder(place)) {
    const Report report = read_report(place, {.with_reasons = false});
    if (!report.has_grids) throw Error(std::format("{} is not a sweep of decks", source));
    for (const Entry& entry : report.entries) {
      if (entry.status == Status::exists) decks.push_back(static_cast<const Row&>(entry));
    }
  } else {
    for (const Path& name : names_in(place)) {
      const bool is_aside = name.string().starts_with('.') || name.extension() == ".md";
      if (!is_aside && !std::filesystem::is_directory(place / name, ignored)) {
        add_known_decks(place / name, decks);
      }
    }
  }
}

}  // namespace

std::vector<Row> read_known_decks(const std::vector<Path>& places) {
  std::vector<Row> decks;
  for (const Path& place : places) add_known_decks(place, decks);
  return decks;
}

}  // namespace decksat::sweep
