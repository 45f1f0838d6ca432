#pragma once

#include "decksat/cards.hpp"
#include "decksat/set.hpp"

// Drawing cards. These functions alone need the drawing libraries, so they are in the CMake target
// decksat::printing. docs/printing.md describes the settings, which are named as the flags.
namespace decksat::api {

struct Page {
  // A .pdf of sheets; a .svg or .png name gives one numbered file for each card.
  std::filesystem::path output{};
  // "pdf", "svg" or "png".
  std::optional<std::string> format{};
  // "round" or "rectangle".
  std::optional<std::string> shape{};
  // In millimetres: "85" or "63x88".
  std::optional<std::string> size{};
  // "a4" or "letter".
  std::optional<std::string> paper{};
  double bleed = 0;
  // "outline", "crop", "both" or "none".
  std::optional<std::string> cut_marks{};
  bool backs = false;
  std::optional<std::filesystem::path> back_image{};
  bool legend = false;
  std::optional<std::int64_t> dpi{};
};

// Throws what printing would throw for these settings alone, before any cards are at hand.
void validate(const Page& page);

struct Pictures {
  // A folder of PNG, JPEG and SVG files.
  std::optional<std::filesystem::path> images{};
  // Without those: "auto", "pictures" or "text".
  std::optional<std::string> draw{};
};

struct Printed {
  std::vector<std::filesystem::path> files{};
  Output output{};
};

// The cards must be playable.
Printed print(const Cards& cards, const Page& page, const Pictures& pictures = {},
              const Options& options = {});

Printed set_print(Game game, const Page& page, const Options& options = {});
Printed set_print(const SetCards& cards, const Page& page, const Options& options = {});

}  // namespace decksat::api
