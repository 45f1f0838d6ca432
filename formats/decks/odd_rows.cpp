// A row that holds no symbol of the known cards is a title or a note. One that holds several, under
// any separator, is a card, however faulty, unless it merely counts the columns or states the
// deck's sizes. A row that may be either is doubtful. Each test below gives a role, or leaves the
// row to the next.
#include "formats/decks/odd_rows.hpp"

#include <algorithm>

#include "formats/decks/columns.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

// The cards are numbered, and this row has something else in the place of a number.
bool has_other_label(const OddRow& row, const PlainRows& plain) {
  return number_in(plain.label) && pattern_of(row.label) != pattern_of(plain.label);
}

// "13 4": the number of cards, and perhaps other parameters, in any order.
std::optional<Role> as_sizes(const OddRow& row, const PlainRows& plain) {
  const KnownCards& known = plain.known;
  const std::vector<std::string> stated = stated_numbers(join(row.whole, " "));
  const auto is_size = [&](const std::string& word) {
    const auto number = static_cast<std::size_t>(whole_number(word).value_or(0));
    const bool is_multiplicity =
        number * known.symbol_count() == known.card_count() * known.order();
    return number == known.card_count() || number == known.symbol_count() || is_multiplicity ||
           number == known.order() || number + 1 == known.order() || number == 1;
  };
  if (row.position != Position::above || !std::ranges::all_of(stated, is_size) ||
      std::ranges::count(stated, std::to_string(known.card_count())) == 0) {
    return std::nullopt;
  }
  if (!plain.is_deck) return stated.size() == known.order() ? Role::card : Role::margin;
  const bool may_be_run_together =
      stated.size() < known.order() && join(stated, "").size() >= known.order();
  const bool may_be_card = may_be_run_together || known.nearly_plays(stated);
  return plain.has_room && may_be_card ? Role::doubtful : Role::margin;
}

// "Card, Symbol 1, Symbol 2", or ",0,1,2" as a data frame has it.
std::optional<Role> as_heading(const OddRow& row, const PlainRows& plain) {
  const KnownCards& known = plain.known;
  // It may have no cell above the labels, and then seems to start in their column.
  const std::vector<std::string>& cells = row.whole.size() == known.order() ? row.whole : row.cells;
  const Counting counting = counting_in(cells);
  if (counting.size == 0) return std::nullopt;
  const auto is_foreign = [&](std::string_view word) {
    return !is_whole(word) && !known.has_word(word);
  };
  const std::string& first = cells[counting.first];
  if (number_in(first) && !known.spells(first) && std::ranges::any_of(words_in(first), is_foreign))
    return Role::margin;
  if (row.position != Position::above || counting.size != known.order() ||
      counting.size != cells.size()) {
    return std::nullopt;
  }
  if (has_other_label(row, plain) && number_in(plain.label) <= 1) return Role::margin;
  if (std::ranges::none_of(cells, [&](auto& cell) { return known.has_symbol(cell); }))
    return Role::margin;
  // Where the cards are counted from 0, no card can come before the first.
  if (number_in(plain.label) == 0) return Role::margin;
  if (!plain.is_deck || (plain.has_room && known.nearly_plays(cells))) return Role::card;
  return Role::margin;
}

// What is labelled as the cards are is a card, even if nothing else is left of it.
std::optional<Role> by_label(const OddRow& row, const PlainRows& plain) {
  const std::string pattern = pattern_of(plain.label);
  const bool is_in_turn = row.position != Position::above ||
                          number_in(row.label) == number_in(plain.label).value_or(0) - 1;
  // Many a title starts with a bullet or a number.
  const bool is_telling = pattern == "0" ? is_in_turn : !words_in(pattern).empty();
  if (is_telling && pattern_of(row.label) == pattern) return Role::card;
  const std::string text = join(row.whole, " ");
  const bool is_cut_off =
      pattern.starts_with(pattern_of(text)) && (row.position != Position::above || number_in(text));
  return is_cut_off && plain.has_room ? std::optional(Role::doubtful) : std::nullopt;
}

// By its words, since its separator may be another. Any title may hold numbers and single letters,
// so those count only where they are at least half of the words.
std::optional<Role> by_symbols(const OddRow& row, const PlainRows& plain) {
  const KnownCards& known = plain.known;
  const std::string text = join(row.whole, " ");
  std::size_t symbols = 0;
  std::size_t others = 0;
  std::set<std::string_view> names;
  for (const std::string_view word : words_in(text)) {
    const bool is_symbol = known.has_word(word);
    ++(is_symbol ? symbols : others);
    if (is_symbol && !is_whole(word) && word.size() > 1) names.insert(word);
  }
  const bool is_nearly_whole = symbols + 1 >= known.order();
  if (symbols > 0 && others == 0) return Role::card;
  if (symbols > others && is_nearly_whole)
    return plain.has_room || !names.empty() || row.position != Position::above ? Role::card
                                                                               : Role::doubtful;
  if (names.size() > 1 || symbols > known.order()) return Role::doubtful;
  if (symbols > 1 && symbols >= others && (plain.has_room || symbols >= known.order()))
    return Role::doubtful;
  const bool spells_symbols =
      known.spells(text) || (!has_other_label(row, plain) && known.spells(join(row.cells, " ")));
  return plain.has_room && spells_symbols ? std::optional(Role::doubtful) : std::nullopt;
}

// A row with hardly a symbol of the deck may still be a card that is wrong throughout.
Role by_looks(const OddRow& row, const PlainRows& plain) {
  const KnownCards& known = plain.known;
  const auto is_symbol = [&](const std::string& cell) { return known.has_symbol(cell); };
  const auto is_alike = [&](const std::string& cell) { return known.resembles_symbols(cell); };
  const auto is_short = [](const std::string& cell) { return cell.size() <= 2 || is_whole(cell); };
  const bool has_card_size = row.cells.size() == known.order();
  const bool interrupts = row.position == Position::among && !row.stands_apart;
  const bool has_symbol = std::ranges::any_of(row.cells, is_symbol);
  if (interrupts && has_card_size && has_symbol) return Role::card;
  if (has_other_label(row, plain) || row.cells.empty() || !std::ranges::all_of(row.cells, is_alike))
    return interrupts && (plain.has_room || has_card_size) ? Role::doubtful : Role::margin;
  if (has_symbol && (has_card_size || plain.has_room)) return Role::card;
  const bool follows_cards = row.position != Position::above && !row.stands_apart;
  if (std::ranges::all_of(row.cells, is_short) && (has_card_size || !row.stands_apart))
    return Role::card;
  if (follows_cards && (has_card_size || interrupts || plain.is_unfinished)) return Role::card;
  const bool is_set_off_title = row.position == Position::above && row.stands_apart;
  return has_card_size && plain.has_room && !is_set_off_title ? Role::doubtful : Role::margin;
}

}  // namespace

std::vector<std::string> stated_numbers(std::string_view text) {
  constexpr std::size_t most_stated_sizes = 5;
  const std::vector<std::string_view> words = words_in(text);
  if (words.size() > most_stated_sizes || !std::ranges::all_of(words, is_whole)) return {};
  return {words.begin(), words.end()};
}

Role role_of(const OddRow& row, const PlainRows& plain) {
  for (const auto test : {as_sizes, as_heading, by_label, by_symbols}) {
    if (const std::optional<Role> role = test(row, plain)) return *role;
  }
  return by_looks(row, plain);
}

}  // namespace decksat::formats
