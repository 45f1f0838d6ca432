#include "cli/common_options.hpp"
#include "cli/deck_io.hpp"
#include "cli/printing/run.hpp"
#include "cli/set_options.hpp"

namespace decksat::cli {
namespace {

Options page_options(const std::string& default_size) {
  return {
      {"output", "FILE",
       "a .pdf of sheets to cut up; a .svg or .png name gives one numbered file for each card",
       'o'},
      {.name = "format",
       .value = "FORMAT",
       .help = "the kind of file (default: as the output's name ends). For svg and png the output "
               "may then be a folder",
       .choices = {"pdf", "svg", "png"}},
      {.name = "shape",
       .value = "SHAPE",
       .help = "the shape of a card",
       .choices = {"round", "rectangle", "hexagon"}},
      {"size", "MM",
       "a diameter, or WIDTHxHEIGHT, in mm or as in 2.5x3.5in (default: " + default_size + ")"},
      {"margin", "MM",
       "leave this much blank inside each card's edge (default: 4%, and at least 3.2)"},
      {.name = "paper",
       .value = "PAPER",
       .help = "the size of a sheet (default: a4)",
       .choices = {"a4", "letter"}},
      {"bleed", "MM", "extend each card's background this far past its edge (default: 0)"},
      {.name = "cut-marks",
       .value = "MARKS",
       .help = "a line round each card, ticks in the sheet's margin, or both (default: both in "
               "a PDF, else none)",
       .choices = {"outline", "crop", "both", "none"}},
      {"backs", "", "add backs, aligned for two-sided printing that flips on the long edge"},
      {"back-image", "FILE", "add backs with this picture"},
      {"legend", "", "add a sheet that lists the symbols"},
      {"dpi", "N", "the resolution of PNG output and of photos (default: 300)"},
      json_option(),
  };
}

const Registration print_command({
    .name = "print",
    .topic = Topic::decks,
    .summary = "Draw a deck, or a game from your pictures or words, as cards to cut out",
    .details =
        "Without a DECK it makes the game with the most cards from --images or --names. Numbered "
        "symbols become built-in pictures; words and emoji are drawn as text. The default "
        "is six round cards on each A4 sheet. A deck in which some two cards do not share exactly "
        "one symbol is refused.",
    .operands = {"[DECK]"},
    .options =
        Options{{"images", "DIR",
                 "use these PNG, JPEG, HEIC, WebP, GIF and SVG files: by the symbols' names, else "
                 "in order"},
                {.name = "draw",
                 .value = "STYLE",
                 .help = "draw symbols as built-in pictures or as text (default: auto, "
                         "pictures if all symbols are numbers)",
                 .choices = {"auto", "pictures", "text"}},
                {"order", "N",
                 "without a DECK: symbols on a card, a number or a range (default: up to 12)", 'n'},
                {"cards", "C", "without a DECK: cards in the game", 'c'},
                {"symbols", "L", "without a DECK: symbols in the game", 'l'},
                {"faces",
                 "K",
                 "2 shows a symbol by turns as a picture and a word, or as both columns of --names "
                 "(default: 2 if --names has two columns or goes with --images)",
                 0,
                 {"1", "2"}},
                {"crop",
                 "HOW",
                 "cut a plain surround from each bitmap; also make photos round; or neither "
                 "(default: trim)",
                 0,
                 {"trim", "round", "none"}},
                {"upright", "", "turn no symbol"},
                {"colour", "COLOUR", "print all words in this, such as black or '#1b62c4'"},
                {"font", "FAMILY", "print words in this font (default: Ubuntu)"},
                seed_option()} +
        deck_options() + page_options("85, or 63x88 for a rectangle"),
    .examples = {{"solve -n 8 --paired | decksat print - -o dobble.pdf",
                  "57 cards with the built-in pictures"},
                 {"print --names words.txt --upright --colour black -o words.pdf",
                  "a game from a list of words"},
                 {"print --images photos --backs --legend -o family.pdf",
                  "your own photos, with backs and a list of the symbols"},
                 {"print deck.txt --size 63x88 --bleed 3 -o cards/card.png",
                  "cards/card-01.png and so on, for a print shop"}},
    .run = print_deck,
});

const Registration set_print_command({
    .name = "set print",
    .topic = Topic::set,
    .summary = "Draw the cards of a Set game, or of a layout",
    .details = "The features are number, colour, shading and shape, with up to five options each. "
               "Without a layout it draws the whole game.",
    .operands = {"[LAYOUT]"},
    .options =
        game_options() +
        Options{
            {.name = "from",
             .value = "DIGIT",
             .help = "the digit of the first option in the layout (default: as the cards suggest)",
             .choices = {"0", "1"}},
            charset_option()} +
        page_options("63x88, or 85 for a round card"),
    .examples = {{"set print -o set.pdf", "the 81 cards of the shop game"},
                 {"set print -p 4 -d 3 --backs -o set.pdf", "the 64 cards of a four-option game"},
                 {"set print layout.txt -o puzzle.pdf", "only the cards of this layout"}},
    .run = print_set_cards,
});

}  // namespace
}  // namespace decksat::cli
