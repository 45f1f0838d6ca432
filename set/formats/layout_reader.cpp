#include "set/formats/layout_reader.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <ranges>

#include "set/formats/layout_rows.hpp"
#include "set/formats/shop_words.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

// A card as the file has it, and where.
struct PlacedCard {
  std::string place;
  Card card;
};
using PlacedCards = std::vector<PlacedCard>;

// Names the place; parse_layout adds the source.
struct LayoutFault : Error {
  LayoutFault(std::string_view place, std::string_view cause)
      : Error(std::format("{}: {}", place, cause)) {}
};

bool has_shop_words(const LayoutRow& row) {
  return std::ranges::any_of(
      row.words, [](const std::string& word) { return !is_digits(word) && shop_word(word); });
}

void read_shop_cards(const LayoutRow& row, PlacedCards& cards) {
  constexpr int unnamed = -1;
  const Card blank(shop_game.features, unnamed);
  Card card = blank;
  for (const std::string& word : row.words) {
    const std::optional<ShopWord> meaning = shop_word(word);
    if (!meaning && is_digits(word)) {
      throw LayoutFault(row.place,
                        std::format("a card shows 1, 2 or 3 shapes, not {}", quote(word)));
    }
    if (!meaning) {
      throw LayoutFault(row.place, std::format("{} is no word of the shop game{}", quote(word),
                                               shop_word_suggestion(word)));
    }
    if (card[meaning->feature] != unnamed) {
      throw LayoutFault(row.place, std::format("{} gives the card a second {}", quote(word),
                                               shop_feature_name(meaning->feature)));
    }
    card[meaning->feature] = meaning->option;
    if (std::ranges::count(card, unnamed) == 0)
      cards.push_back({row.place, std::exchange(card, blank)});
  }
  if (card == blank) return;
  const auto missing = static_cast<int>(std::ranges::find(card, unnamed) - card.begin());
  throw LayoutFault(row.place, std::format("the card has no {}", shop_feature_name(missing)));
}

// Up to ten options, "0121" is a card and "0 1 2 1" is too; with more, every word is one option.
void read_digit_cards(const LayoutRow& row, bool one_digit_options, PlacedCards& cards) {
  bool packed = false;
  for (const std::string& word : row.words) {
    if (!is_digits(word)) {
      throw LayoutFault(
          row.place, std::format("{} is neither digits nor a word of the shop game", quote(word)));
    }
    packed = packed || (one_digit_options && word.size() > 1);
  }
  if (!packed) cards.push_back({row.place});
  for (const std::string& word : row.words) {
    if (!packed) {
      if (word.size() > 7)
        throw LayoutFault(row.place, std::format("{} is no option", quote(word)));
      cards.back().card.push_back(std::stoi(word));
    } else if (word.size() != row.words[0].size()) {
      throw LayoutFault(row.place, std::format("{} and {} differ in length; if they are options of "
                                               "one card, give the number of options with -p",
                                               quote(row.words[0]), quote(word)));
    } else {
      cards.push_back({row.place});
      for (const char digit : word) cards.back().card.push_back(digit - '0');
    }
  }
}

void require_same_length(const PlacedCards& cards, std::optional<int> asked) {
  const std::int64_t features = asked.value_or(static_cast<int>(cards[0].card.size()));
  for (const auto& [place, card] : cards) {
    if (std::ssize(card) == features) continue;
    throw LayoutFault(
        place, std::format("the card has {}, but {} {}", counted(std::ssize(card), "feature"),
                           asked ? "-d asks for" : cards[0].place + " has", features));
  }
}

// Under a heading such as "number, colour, ...", some columns may count from 1 and others from 0.
void count_columns_apart(PlacedCards& cards, int options, LayoutFile& file) {
  std::vector<int> from_one;
  bool has_zero = false;
  for (int feature = 0; feature < std::ssize(cards[0].card); ++feature) {
    const auto [least, greatest] = std::ranges::minmax(
        cards | std::views::transform([&](const PlacedCard& each) { return each.card[feature]; }));
    if (greatest > options || (greatest == options && least == 0)) return;
    if (greatest == options) from_one.push_back(feature);
    has_zero = has_zero || least == 0;
  }
  if (!has_zero) return;
  for (const int feature : from_one) {
    for (PlacedCard& each : cards) --each.card[feature];
    file.notes.push_back(
        std::format("feature {} was read as counted from 1, though others count from 0; --from 0 "
                    "says otherwise",
                    feature + 1));
  }
  file.notation.from_one = from_one;
}

// Works out the game and the first digit, and makes the options count from 0.
void settle_digits(PlacedCards& cards, const LayoutHints& hints, LayoutFile& file) {
  int least = most_options_or_features;
  int greatest = 0;
  for (const PlacedCard& placed : cards) {
    least = std::min(least, std::ranges::min(placed.card));
    greatest = std::max(greatest, std::ranges::max(placed.card));
  }
  const bool reaches_top = greatest >= hints.options.value_or(shop_game.options);
  const int first = hints.first.value_or(least > 0 && reaches_top ? 1 : 0);
  const int options = hints.options.value_or(
      std::clamp(greatest - first + 1, shop_game.options, most_options_or_features));
  if (!hints.first && least > 0 && !reaches_top) {
    file.notes.emplace_back("options were read as counted from 0; --from 1 says otherwise");
  }
  if (!hints.options && options != shop_game.options) {
    file.notes.push_back(std::format("digits up to {} were read as {} options; -p says otherwise",
                                     greatest, options));
  }
  for (auto& [place, card] : cards) {
    for (int& option : card) {
      if (option < first || option >= first + options) {
        throw LayoutFault(place, std::format("{} is none of the {} options, {} to {}", option,
                                             options, first, first + options - 1));
      }
      option -= first;
    }
  }
  file.game = {options, static_cast<int>(cards[0].card.size())};
  file.notation.first = first;
}

void read_cards(const LayoutRows& split, const LayoutHints& hints, LayoutFile& file) {
  const std::vector<LayoutRow>& rows = split.rows;
  PlacedCards cards;
  file.notation.words = std::ranges::any_of(rows, has_shop_words);
  if (file.notation.words) {
    if (Game{hints.options.value_or(3), hints.features.value_or(4)} != shop_game) {
      throw LayoutFault(std::ranges::find_if(rows, has_shop_words)->place,
                        "words name cards of the shop game only, which is " + to_flags(shop_game));
    }
    for (const LayoutRow& row : rows) read_shop_cards(row, cards);
  } else {
    const int options = hints.options.value_or(0);
    // Ten options fit one digit only when counted from 0.
    const bool has_ten = std::ranges::any_of(rows, [](const LayoutRow& row) {
      return row.words.size() > 1 && std::ranges::count(row.words, "10") > 0 &&
             std::ranges::any_of(row.words, [](const auto& word) { return word.size() == 1; });
    });
    const bool one_digit = options < 10 || (options == 10 && hints.first != 1 && !has_ten);
    for (const LayoutRow& row : rows) read_digit_cards(row, one_digit, cards);
    require_same_length(cards, hints.features);
    if (split.has_count_column && !hints.first) {
      count_columns_apart(cards, hints.options.value_or(shop_game.options), file);
    }
    settle_digits(cards, hints, file);
  }
  std::map<Card, std::string> seen;
  for (const auto& [place, card] : cards) {
    if (const auto [earlier, is_new] = seen.emplace(card, place); !is_new) {
      throw LayoutFault(
          place, std::format("the card {} is repeated from {}",
                             quote(to_text(file.game, card, file.notation)), earlier->second));
    }
    file.cards.push_back(card);
  }
}

}  // namespace

LayoutFile parse_layout(std::string_view bytes, std::string_view source, const LayoutHints& hints) {
  const LayoutRows split = split_layout(bytes, source, hints.charset);
  if (split.rows.empty()) {
    throw Error(std::format("{} holds no cards{}", source,
                            split.notes.empty() ? "" : "; " + split.notes[0]));
  }
  LayoutHints known = hints;
  if (!known.options) known.options = split.options;
  if (!known.first) known.first = split.first;
  LayoutFile file{.notes = split.notes};
  try {
    read_cards(split, known, file);
  } catch (const LayoutFault& fault) {
    throw Error(std::format("{}, {}", source, fault.what()));
  }
  return file;
}

LayoutFile read_layout(const Path& path, const LayoutHints& hints) {
  return parse_layout(read_file(path, most_layout_bytes),
                      path == "-" ? "standard input" : quote(path.string()), hints);
}

std::string to_text(Game game, const Card& card, const Notation& notation) {
  if (notation.words) return to_words(card);
  Card written = card;
  for (const int feature : notation.from_one) ++written[feature];
  return to_digits(game, written, notation.first);
}

}  // namespace decksat::set_game
