// A row that holds no symbol of the known cards is a title or a note. One that holds several, under
// any separator, is a card, however faulty, unless it merely counts the columns or states the
// deck's sizes. Numbers and single letters turn up in titles too, so they count only where the deck
// has room for a card with them. A row that may still be either is doubtful.
#include "formats/decks/odd_rows.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "formats/decks/columns.hpp"
#include "support/text.hpp"

namespace decksat::formats {
namespace {

// Each test gives a role, or leaves the row to the next.
class RowSorter {
 public:
  RowSorter(const KnownCards& known, const Fit& fit, std::span<const std::string> labels,
            const Grid& grid, const ReadSettings& settings)
      : known_(known),
        fit_(fit),
        grid_(grid),
        settings_(settings),
        has_room_(!settings.dual && (known.has_room() || !fit.is_near_a_deck())) {
    if (labels.empty()) return;
    const std::string pattern = pattern_of(labels[labels.size() / 2]);
    if (2 * std::ranges::count(labels, pattern, pattern_of) <= std::ssize(labels)) return;
    label_pattern_ = pattern;
    first_label_ = number_in(labels.front());
  }

  void sort(std::vector<OddRow>& rows) {
    for (OddRow& row : rows) {
      if (row.position != Position::above) break;
      row.role = as_sizes(row);
      if (!row.role) row.role = as_heading(row);
    }
    for (OddRow& row : rows) {
      settings_.stop.check();
      const auto is_same_heading = [&](const OddRow& other) {
        return other.position == Position::above && other.role == Role::margin &&
               other.text == row.text;
      };
      if (std::ranges::any_of(rows | std::views::take(most_title_rows), is_same_heading))
        row.role = Role::margin;
      if (!row.role) row.role = by_label(row);
      if (!row.role) row.role = by_symbols(row);
      if (!row.role) row.role = by_looks(row);
    }
  }

 private:
  // The cards are numbered, and this row has something else in the place of a number.
  bool has_other_label(const OddRow& row) const {
    return first_label_ && !row.label.empty() && pattern_of(row.label) != label_pattern_;
  }

  // Whether one slip can have made the text from a card that the deck lacks.
  bool may_be_lacking_card(std::string_view text) const {
    if (!has_room_) return false;
    if (known_.spells_a_card(text)) return true;
    const std::vector<int> symbols = known_.mentions_in(text).symbols;
    if (symbols.size() + 1 < known_.order()) return false;
    if (symbols.size() < known_.order()) return known_.may_meet(symbols);
    return std::ranges::any_of(symbols, [&](int slip) {
      std::vector<int> others = symbols;
      std::erase(others, slip);
      return known_.may_meet(others);
    });
  }

  // "13 4": the number of cards, and perhaps other parameters, in any order.
  std::optional<Role> as_sizes(const OddRow& row) const {
    const std::vector<std::int64_t> stated = stated_numbers(row.text);
    const auto cards = static_cast<std::int64_t>(known_.card_count());
    const auto order = static_cast<std::int64_t>(known_.order());
    const auto symbols = static_cast<std::int64_t>(known_.symbol_count());
    const auto is_size = [&](std::int64_t number) {
      // A slip in one card changes the number of symbols. The last is the usual multiplicity.
      return number == cards || number == order || number == order - 1 || number == 1 ||
             number == symbols || (!fit_.is_deck() && number + 1 == symbols) ||
             (number <= cards && number * symbols == cards * order);
    };
    if (std::ranges::count(stated, cards) == 0 || !std::ranges::all_of(stated, is_size))
      return std::nullopt;
    if (settings_.dual) return fit_.is_deck() ? Role::margin : Role::card;
    if (row.cells.size() == known_.order()) {
      return fit_.is_deck() && !may_be_lacking_card(row.text) ? Role::margin : Role::card;
    }
    if (!fit_.is_deck() || !may_be_lacking_card(row.text)) return Role::margin;
    return Role::doubtful;
  }

  // "Card, Symbol 1, Symbol 2", or ",0,1,2" as a data frame has it.
  std::optional<Role> as_heading(const OddRow& row) const {
    // It may have no cell above the labels, and then seems to start in their column.
    std::vector<std::string> cells = grid_.rows[row.place].cells;
    std::erase(cells, "");
    if (cells.size() != known_.order()) cells = row.cells;
    const Counting counting = counting_in(cells);
    if (counting.size == 0) return std::nullopt;
    const std::string& first = cells[counting.first];
    const bool has_stem = known_.mentions_in(first).unknown_words() > 0 && pattern_of(first) != "0";
    if (has_stem && number_in(first)) {
      // Symbols may be called "image1" too.
      const Row& card = grid_.rows[grid_.rows.size() / 2];
      return std::ranges::count(card.cells, pattern_of(first), pattern_of) > 1
                 ? std::nullopt
                 : std::optional(Role::margin);
    }
    if (counting.size != cells.size() || counting.size != known_.order()) return std::nullopt;
    const bool lacks_label = first_label_ && *first_label_ <= 1 && row.label.empty() &&
                             grid_.rows[row.place].cells.front().empty() && !grid_.has_labels;
    if (lacks_label || (has_other_label(row) && *first_label_ <= 1)) return Role::margin;
    const std::string text = join(cells, " ");
    if (known_.mentions_in(text).symbols.empty()) return Role::margin;
    if (!fit_.is_deck() || may_be_lacking_card(text)) return Role::card;
    // A card that is there twice.
    const auto is_same = [&](const Row& other) { return other.cells == cells; };
    return std::ranges::count_if(grid_.rows, is_same) > 1 ? Role::doubtful : Role::margin;
  }

  // What is labelled as the cards are is a card, even if nothing else is left of it.
  std::optional<Role> by_label(const OddRow& row) const {
    if (label_pattern_.empty()) return std::nullopt;
    if (pattern_of(row.label) != label_pattern_) {
      const bool is_cut_off =
          has_room_ && (row.position != Position::above || number_in(row.text)) &&
          label_pattern_.starts_with(pattern_of(row.label.empty() ? row.text : row.label)) &&
          row.cells.size() <= 1;
      return is_cut_off ? std::optional(Role::doubtful) : std::nullopt;
    }
    // Many a title starts with a bullet or a number.
    const bool is_bullet = words_in(label_pattern_).empty();
    const bool is_in_turn =
        row.position != Position::above || number_in(row.label) == first_label_.value_or(0) - 1;
    const bool is_bare_number = label_pattern_ == "0" && !(grid_.has_columns && is_in_turn);
    if (is_bullet || is_bare_number) {
      return row.cells.empty() && has_room_ ? std::optional(Role::doubtful) : std::nullopt;
    }
    return Role::card;
  }

  // First by its cells, and then by its words, since its separator may be another.
  std::optional<Role> by_symbols(const OddRow& row) const {
    std::size_t symbols = 0;
    std::size_t in_a_run = 0;
    for (const std::string& cell : row.cells) {
      in_a_run = known_.has_symbol(cell) || cell == "?" ? in_a_run + 1 : 0;
      symbols += in_a_run > 0 ? 1 : 0;
      if (in_a_run == known_.order() && !has_other_label(row)) return Role::card;
    }
    // "Total: 13" has a label and one symbol.
    if (2 * symbols > row.cells.size() &&
        (row.label.empty() || (symbols > 1 && !has_other_label(row)))) {
      return Role::card;
    }
    const KnownCards::Mentions mentions = known_.mentions_in(row.text);
    const Role likely =
        2 * mentions.unknown_words() < mentions.words.size() ? Role::card : Role::doubtful;
    if (mentions.names > 1 || (!mentions.words.empty() && mentions.unknown_words() == 0))
      return likely;
    const bool has_numbers = std::ranges::any_of(words_in(row.text), is_whole);
    if (likely == Role::card && mentions.symbols.size() > (has_numbers ? known_.order() : 1))
      return Role::card;
    if (mentions.symbols.size() > known_.order()) return Role::doubtful;
    // Any title may hold numbers and single letters, so those count only if they fill a gap.
    if (!has_room_) return std::nullopt;
    if (known_.spells_a_card(row.text)) return Role::card;
    if (may_be_lacking_card(row.text)) return likely;
    for (std::size_t place = 1; place < mentions.words.size(); ++place) {
      const std::optional<int> one = mentions.words[place - 1];
      const std::optional<int> next = mentions.words[place];
      if (one && next && known_.may_meet(std::array{*one, *next})) return likely;
    }
    if (!has_other_label(row) && known_.spells_a_card(join(row.cells, " "))) return Role::doubtful;
    return std::nullopt;
  }

  // A row with hardly a symbol of the deck may still be a card that is wrong throughout.
  Role by_looks(const OddRow& row) const {
    const bool interrupts = row.position == Position::among && !row.stands_apart;
    const bool has_card_size = row.cells.size() == known_.order();
    const bool has_symbol =
        std::ranges::any_of(row.cells, [&](auto& cell) { return known_.has_symbol(cell); });
    if (has_card_size && has_symbol && (interrupts || grid_.has_columns) && !has_other_label(row))
      return Role::card;
    if (has_other_label(row) || !known_.look_like_symbols(row.cells)) {
      return interrupts && (has_room_ || has_card_size) ? Role::doubtful : Role::margin;
    }
    if (interrupts ||
        (settings_.allow_blanks && (row.cells.size() > 1 || row.position != Position::above)) ||
        (known_.has_short_names() && (has_card_size || !row.stands_apart)) ||
        (has_symbol && (has_card_size || (has_room_ && row.cells.size() <= known_.order() + 1)))) {
      return Role::card;
    }
    if (!has_card_size) return Role::margin;
    if (row.position == Position::above)
      return has_room_ && !row.stands_apart ? Role::doubtful : Role::margin;
    if (!row.stands_apart) return Role::card;
    return has_room_ ? Role::doubtful : Role::margin;
  }

  const KnownCards& known_;
  // That of the known cards.
  Fit fit_;
  const Grid& grid_;
  const ReadSettings& settings_;
  // What the labels of the cards have in common, and the number of the first, if they do.
  std::string label_pattern_;
  std::optional<std::int64_t> first_label_;
  // A dual that lacks a row is no deck, so there a row that is left out hides no fault.
  bool has_room_;
};

}  // namespace

std::vector<std::int64_t> stated_numbers(std::string_view text) {
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : words_in(text.substr(0, most_judged_bytes))) {
    const auto number = whole_number(word);
    if (!number || numbers.size() == most_stated_sizes) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

void assign_roles(std::vector<OddRow>& rows, const KnownCards& known, const Fit& fit,
                  std::span<const std::string> labels, const Grid& grid,
                  const ReadSettings& settings) {
  RowSorter(known, fit, labels, grid, settings).sort(rows);
}

}  // namespace decksat::formats
