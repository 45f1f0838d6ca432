#pragma once

#include "api/printing/settings.hpp"
#include "drawing/deck_faces.hpp"

namespace decksat::api {

// What the symbols of a deck are to look like.
class SymbolArtist {
 public:
  // Refuses settings that are bad or do not go together, and lists any folder.
  SymbolArtist(const Pictures& wanted, const PrintJob& job);

  std::optional<drawing::ImageFolder>& folder() { return folder_; }
  // By symbol, and then any second faces by symbol.
  drawing::SymbolPictures draw(const NamedDeck& named, const Stop& stop) const;

 private:
  std::string second_face(const std::string& name) const;

  const Pictures& wanted_;
  const PrintJob& job_;
  drawing::Lettering lettering_;
  std::optional<drawing::ImageFolder> folder_;
  bool has_two_faces_ = false;
};

}  // namespace decksat::api
