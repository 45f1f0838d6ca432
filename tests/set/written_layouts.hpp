#pragma once

#include <format>

#include "set/formats/layout_reader.hpp"
#include "support/random.hpp"
#include "support/text.hpp"
#include "tests/set/brute_force.hpp"

// Random layouts, written down as people do.
namespace decksat::set_game::written_layouts {

struct WrittenLayout {
  Game game;
  Layout cards;
  std::string text;
  LayoutHints hints;
};

struct Spelling {
  // By feature: four options, with spaces between.
  std::array<std::string_view, 4> features;
  bool has_codes = false;
  bool has_any_order = false;
};

inline const std::vector<Spelling> spellings{
    {{"0 1 2 3", "0 1 2 3", "0 1 2 3", "0 1 2 3"}, true},
    {{"1 2 3 4", "1 2 3 4", "1 2 3 4", "1 2 3 4"}, true},
    {{"1 2 3 4", "R G P B", "S T O C", "O D S X"}, true},
    {{"a b c d", "a b c d", "a b c d", "a b c d"}, true},
    {{"1 2 3 4", "red green purple blue", "solid striped open dotted", "oval diamond wave star"},
     false,
     true},
    {{"1 2 3 4", "rot grün lila blau", "voll gestreift leer kariert", "Oval Raute Welle Stern"},
     false,
     true},
    {{"один два три четыре", "красный зелёный синий белый", "полный штрих пустой клетка",
      "овал ромб волна звезда"},
     false,
     true},
    {{"一 二 三 四", "赤 緑 紫 青", "塗り 縞 空 点", "楕円 菱形 波 星"}, false, true}};

// Of the first or the last card.
enum class Damage { none, lost_option, wrong_word };

inline WrittenLayout random_layout(Random& random, Damage damage = Damage::none) {
  const auto one_of = [&](const std::vector<std::string>& choices) {
    return choices[random.below(choices.size())];
  };
  WrittenLayout layout{{random.below(5) == 0 ? 4 : 3, random.below(4) == 0 ? 3 : 4}};
  auto& [game, cards, text, hints] = layout;
  if (game.options > 3) hints.options = game.options;
  cards = brute_force::all_cards(game);
  random.shuffle(cards);
  cards.resize(damage == Damage::lost_option ? 6 + random.below(10) : 3 + random.below(13));

  const Spelling& spelling = spellings[random.below(spellings.size())];
  const bool is_shuffled = spelling.has_any_order && random.below(3) == 0;
  const std::string inner = spelling.has_codes && random.below(2) == 0
                                ? ""
                                : one_of({" ", ",", ", ", "\t", ";", "_", "-", "/", " | ", "+"});
  const bool shares_lines = random.below(3) == 0 && (inner.empty() || inner == " " || inner == "_");
  const std::string outer = one_of({", ", "; ", "\t", " / "});
  const std::size_t in_a_line = shares_lines ? std::vector{3, 4, 99}[random.below(3)] : 1;
  const std::string label = shares_lines ? "" : one_of({"", "", "", "{}. ", "Karte {}: ", "{}\t"});
  const std::size_t damaged = random.below(2) == 0 ? 0 : cards.size() - 1;

  text = one_of({"", "", "Tisch vom Montag:\n", "Mi partida de ayer por la tarde\n\n", "# note\n"});
  for (std::size_t at = 0; at < cards.size(); ++at) {
    std::vector<std::string_view> words;
    for (const int option : cards[at])
      words.push_back(split(spelling.features[words.size()], ' ')[option]);
    if (is_shuffled) random.shuffle(words);
    if (damage == Damage::lost_option && at == damaged) words.pop_back();
    if (damage == Damage::wrong_word && at == damaged) words[random.below(words.size())] = "q";
    const std::size_t number = at + 1;
    text += std::vformat(label, std::make_format_args(number)) + join(words, inner);
    text += number % in_a_line == 0 || number == cards.size() ? "\n" : outer;
  }
  return layout;
}

}  // namespace decksat::set_game::written_layouts
