#pragma once

#include <format>
#include <functional>

#include "support/text.hpp"
#include "tests/harness/decks.hpp"

// Valid decks, and random ways in which people write them down.
namespace decksat::testing::files::layouts {

using Texts = std::vector<std::string>;

struct Language {
  std::string card;
  std::string symbol;
  // The names of symbols are made of these.
  Texts syllables;
  Texts titles;
  Texts notes;
};

// "{0}" is the number of cards, and "{1}" the order.
inline const std::vector<Language> languages{
    {"Card",
     "Symbol",
     {"ba", "ken", "lo", "mir", "su", "tex"},
     {"Our party game", "{0} cards with {1} symbols each", "Dobble (2024 edition)", "Cards:"},
     {"Made by Year Four", "Total: {0} cards", "The End"}},
    {"Karte",
     "Bild",
     {"Bä", "Kor", "Lu", "Mü", "Stra", "Zo"},
     {"Unser Kartenspiel für die ganze Klasse", "Spiel mit {0} Karten", "=== Dobble ==="},
     {"Insgesamt {0} Karten.", "Viel Spaß beim Spielen wünscht euch Oma!"}},
    {"Карта",
     "Знак",
     {"ба", "ве", "го", "ду", "жи", "ко"},
     {"Наша игра", "Колода из {0} карт"},
     {"Всего карт: {0}", "Конец"}},
    {"カード",
     "絵",
     {"山", "川", "月", "火", "水", "木"},
     {"わたしたちのゲーム", "全{0}枚"},
     {"以上です。", "合計{0}枚"}}};

inline std::string filled(const std::string& pattern, int first, int second = 0) {
  return std::vformat(pattern, std::make_format_args(first, second));
}

inline Deck some_deck(Random& random) {
  const auto without_last = [](Deck deck, int cards) {
    deck.resize(deck.size() - cards);
    return deck;
  };
  Deck cyclic(13);
  for (int card = 0; card < 13; ++card) {
    for (const int offset : {0, 1, 3, 9}) cyclic[card].push_back(Symbol{(card + offset) % 13});
  }
  const std::vector<Deck> decks{modular_deck(2),
                                modular_deck(3),
                                modular_deck(5),
                                cyclic,
                                pairs_deck(3),
                                pairs_deck(5),
                                without_last(modular_deck(2), 1),
                                without_last(modular_deck(3), 1),
                                without_last(modular_deck(3), 4),
                                without_last(modular_deck(5), 2)};
  Deck deck = random.pick(decks);
  if (random.below(2) == 0) return deck;
  deck = scrambled(deck, random);
  // As most generators number them: the first card is 0, 1, 2 and so on.
  if (random.below(2) == 0) {
    std::map<Symbol, Symbol> renamed;
    for (Card& card : deck) {
      for (Symbol& symbol : card)
        symbol = renamed.emplace(symbol, static_cast<Symbol>(renamed.size())).first->second;
    }
  }
  return deck;
}

// 36 of them.
inline Texts some_names(const Language& language, bool may_hold_spaces, Random& random) {
  const int kind = random.below(7);
  const int first = random.below(2);
  Texts names;
  for (int place = 0; place < 36; ++place) {
    const std::string& start = language.syllables[place / 6];
    const std::string& end = language.syllables[place % 6];
    const std::string emoji{'\xF0', '\x9F', '\x90', static_cast<char>(0x80 + place)};
    const Texts kinds{std::to_string(first + place),
                      std::to_string(first + place),
                      {"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"[place]},
                      emoji,
                      start + end,
                      start + (may_hold_spaces && place % 3 == 0 ? " " : "") + end,
                      std::format("img_{}.png", place)};
    names.push_back(kinds[kind]);
  }
  return names;
}

// A deck and one way to write it. A test may change `cards`, or spoil the text of one of them.
struct Layout {
  Names cards;
  // The deck's names, and then at least one more.
  Texts names;
  std::string separator;
  ReadSettings settings;
  // A matrix without names numbers its symbols anew.
  bool keeps_names = true;
  std::string mark;
  // Gives a line for each card, if `has_card_lines`.
  std::function<Texts(const Names&)> lines;
  bool has_card_lines = true;
  std::string before;
  std::string after;

  std::string text(const Texts& body) const { return before + join(body, "\n") + "\n" + after; }
};

class LayoutMaker {
 public:
  explicit LayoutMaker(Random& random) : random_(random), language_(random.pick(languages)) {
    layout_.separator = random.pick(Texts{" ", " ", ",", ",", ", ", ";", "\t", " | "});
    const int kind = random.below(16);
    if (kind < 3)
      layout_.separator = random.pick(Texts{" - ", "/", "、", " · ", "~", "\u00a0", " & "});
    layout_.names = some_names(language_, layout_.separator != " ", random);
    for (const Card& card : some_deck(random)) {
      Texts& names = layout_.cards.emplace_back();
      for (const Symbol symbol : card) names.push_back(layout_.names[index(symbol)]);
    }
    add_title_and_note();
    if (kind < 7) {
      a_card_a_line();
    } else if (kind < 10) {
      table();
    } else if (kind < 12) {
      matrix(kind == 11);
    } else if (kind == 12) {
      a_card_a_column();
    } else if (kind == 13) {
      a_symbol_a_line();
    } else if (kind == 14) {
      a_card_a_cell();
    } else {
      a_pair_a_line();
    }
  }

  Layout layout() const { return layout_; }

 private:
  int card_count() const { return static_cast<int>(layout_.cards.size()); }
  int order() const { return static_cast<int>(layout_.cards[0].size()); }

  void add_title_and_note() {
    if (random_.below(2) == 0) {
      layout_.before = filled(random_.pick(language_.titles), card_count(), order()) +
                       random_.pick(Texts{"\n", "\n\n", "\n-----\n"});
    }
    if (random_.below(3) == 0) {
      layout_.after = random_.pick(Texts{"", "\n"}) +
                      filled(random_.pick(language_.notes), card_count()) + "\n";
    }
  }

  // By card.
  Texts some_labels() {
    const int kind = random_.below(4);
    const int first = random_.below(2);
    const std::string stem = language_.card + (layout_.separator == " " ? "" : " ");
    Texts labels;
    for (int card = 0; card < card_count(); ++card) {
      const std::string word{"QWXYZVU"[card / 5], "aeiou"[card % 5], 'n', 'n', 'y'};
      const bool has_few_cards = card_count() <= order() + 1;
      labels.push_back(kind == 0 && !has_few_cards
                           ? word
                           : (kind == 1 ? stem : "") + std::to_string(first + card));
    }
    return labels;
  }

  // Each line is its own start, the card's symbols, and the same end.
  void write_lines(const Texts& starts, const std::string& end) {
    layout_.lines = [=, separator = layout_.separator](const Names& cards) {
      Texts lines;
      for (const Texts& card : cards)
        lines.push_back(starts[lines.size()] + join(card, separator) + end);
      return lines;
    };
  }

  void a_card_a_line() {
    const std::string& word = language_.card;
    const std::string label = random_.pick(
        Texts{"", "", "", "{0}. ", "{0}) ", "{0}: ", "[{0}] ", "#{0}: ", "- ", "● ",
              word + " {0}: ", word + "{0} = ", word + " {0} -> ", word + "{0}：", word + ": "});
    const auto [opening, closing] =
        random_.pick(std::vector<std::pair<std::string, std::string>>{{"", ""},
                                                                      {"", ""},
                                                                      {"", ""},
                                                                      {"[", "]"},
                                                                      {"(", "),"},
                                                                      {"{", "}"},
                                                                      {"<", ">"},
                                                                      {"「", "」"}});
    Texts starts;
    for (int card = 1; card <= card_count(); ++card)
      starts.push_back(filled(label, card) + opening);
    write_lines(starts, closing);
  }

  void table() {
    const std::string& separator = layout_.separator;
    const bool has_labels = random_.below(3) > 0;
    Texts starts = has_labels ? some_labels() : Texts(card_count());
    const bool are_numbers = has_labels && starts[0].size() == 1;
    for (std::string& start : starts) start += has_labels ? separator : "";
    write_lines(starts, "");
    const int kind = random_.below(3);
    Texts heading;
    // R and pandas print nothing above the labels.
    const bool has_corner =
        has_labels && (separator != " " || !are_numbers || random_.below(2) == 0);
    if (has_corner)
      heading.push_back(kind == 0 && are_numbers && separator != " " ? "" : language_.card);
    for (int column = 0; column < order(); ++column) {
      heading.push_back(kind == 0 && are_numbers ? std::to_string(column)
                                                 : language_.symbol + std::to_string(column + 1));
    }
    if (kind < 2) layout_.before += join(heading, separator) + "\n";
  }

  void matrix(bool transposed) {
    const bool has_empty_cells = layout_.separator != " ";
    const auto [mark, blank] = random_.pick(
        std::vector<std::pair<std::string, std::string>>{{"1", "0"},
                                                         {"1", "0"},
                                                         {"x", has_empty_cells ? "" : "."},
                                                         {"●", "-"},
                                                         {"ja", has_empty_cells ? "" : "0"}});
    const bool is_bare = mark == "1" && random_.below(2) == 0;
    if (is_bare) layout_.separator = random_.pick(Texts{"", " ", ","});
    const Texts labels = is_bare ? Texts() : some_labels();
    Texts symbols;
    for (const Texts& card : layout_.cards) std::ranges::copy(card, std::back_inserter(symbols));
    std::ranges::sort(symbols);
    symbols.erase(std::unique(symbols.begin(), symbols.end()), symbols.end());
    layout_.keeps_names = false;
    layout_.has_card_lines = !transposed;
    layout_.names = symbols;
    layout_.mark = mark;
    const std::string separator = layout_.separator;
    if (!is_bare)
      layout_.before +=
          language_.card + separator + join(transposed ? labels : symbols, separator) + "\n";
    layout_.lines = [=](const Names& cards) {
      Names rows(transposed ? symbols.size() : cards.size());
      for (std::size_t row = 0; row < rows.size() && !is_bare; ++row)
        rows[row] = {(transposed ? symbols : labels)[row]};
      for (std::size_t card = 0; card < cards.size(); ++card) {
        for (std::size_t symbol = 0; symbol < symbols.size(); ++symbol) {
          rows[transposed ? symbol : card].push_back(
              std::ranges::count(cards[card], symbols[symbol]) > 0 ? mark : blank);
        }
      }
      Texts lines;
      for (const Texts& row : rows) lines.push_back(join(row, separator));
      return lines;
    };
  }

  void a_card_a_column() {
    layout_.separator = random_.pick(Texts{",", ";", "\t"});
    layout_.has_card_lines = false;
    if (!layout_.after.empty()) layout_.after = "\n" + layout_.after;
    if (random_.below(2) == 0) layout_.before += join(some_labels(), layout_.separator) + "\n";
    layout_.lines = [separator = layout_.separator](const Names& cards) {
      Texts lines;
      for (std::size_t place = 0; place < std::ranges::max(cards, {}, &Texts::size).size();
           ++place) {
        Texts cells;
        for (const Texts& card : cards) cells.push_back(place < card.size() ? card[place] : "");
        lines.push_back(join(cells, separator));
      }
      return lines;
    };
  }

  // The dual: each line lists the cards that a symbol is on.
  void a_symbol_a_line() {
    layout_.settings.dual = true;
    layout_.keeps_names = false;
    layout_.has_card_lines = false;
    layout_.lines = [separator = layout_.separator](const Names& cards) {
      std::map<std::string, std::vector<std::size_t>> stars;
      for (std::size_t card = 0; card < cards.size(); ++card) {
        for (const std::string& name : cards[card]) stars[name].push_back(card + 1);
      }
      Texts lines;
      for (const auto& [name, star] : stars) lines.push_back(join(star, separator));
      return lines;
    };
  }

  void a_card_a_cell() {
    layout_.separator = ", ";
    Texts starts = some_labels();
    for (std::string& start : starts) start += ";\"";
    write_lines(starts, "\"");
    layout_.before += language_.card + ";" + language_.symbol + "\n";
  }

  void a_pair_a_line() {
    layout_.separator = ";";
    layout_.has_card_lines = false;
    layout_.before += language_.card + ";" + language_.symbol + "\n";
    layout_.lines = [](const Names& cards) {
      Texts lines;
      for (std::size_t card = 0; card < cards.size(); ++card) {
        for (const std::string& name : cards[card])
          lines.push_back(std::format("{};{}", card + 1, name));
      }
      return lines;
    };
  }

  Random& random_;
  const Language& language_;
  Layout layout_;
};

}  // namespace decksat::testing::files::layouts
