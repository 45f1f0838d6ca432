#include <algorithm>
#include <format>

#include "set/formats/layout_options.hpp"
#include "support/text.hpp"

namespace decksat::set_game {
namespace {

// Tables of the shop game often count its shapes from 1, and its other options from 0. Returns the
// features that count from 1, if the cards fit the options only in that way.
std::vector<int> features_counted_apart(const Layout& cards, int options) {
  std::vector<int> from_one;
  bool has_zero = false;
  for (int feature = 0; feature < std::ssize(cards[0]); ++feature) {
    const auto [least, greatest] =
        std::ranges::minmax_element(cards, {}, [&](const Card& card) { return card[feature]; });
    const int low = (*least)[feature];
    const int high = (*greatest)[feature];
    if (high > options || (high == options && low == 0)) return {};
    if (high == options) from_one.push_back(feature);
    has_zero = has_zero || low == 0;
  }
  return has_zero ? from_one : std::vector<int>();
}

// In a larger layout, an option that only one card has is more likely a slip.
void refuse_lone_option(const WordRows& rows, const Layout& cards, int option) {
  constexpr std::size_t enough_digits = 20;
  const auto has_it = [&](const Card& card) { return std::ranges::count(card, option) > 0; };
  if (cards.size() * cards[0].size() < enough_digits || std::ranges::count_if(cards, has_it) > 1)
    return;
  throw LayoutFault(rows[std::ranges::find_if(cards, has_it) - cards.begin()].place,
                    std::format("no other card has a {}; if that is no slip or heading, give the "
                                "number of options with -p",
                                option));
}

void count_features_apart(const WordRows& rows, const LayoutHints& hints, bool has_heading,
                          LayoutFile& file) {
  const std::vector<int> from_one =
      features_counted_apart(file.cards, hints.options.value_or(shop_game.options));
  if (hints.first || from_one.empty()) return;
  const auto features = std::ssize(file.cards[0]);
  if (!hints.options && (from_one.size() > 1 || features < 3 || rows.size() < 3)) return;
  if (!hints.options && !(has_heading && features == shop_game.features)) {
    throw LayoutFault(rows[0].place,
                      std::format("feature {} may count from 1 while others count from 0, or the "
                                  "game may have 4 options; give -p 3 or -p 4",
                                  from_one[0] + 1));
  }
  for (const int feature : from_one) {
    for (Card& card : file.cards) --card[feature];
    file.notes.push_back(
        std::format("feature {} counts from 1, and the others from 0", feature + 1));
  }
  file.notation.from_one = from_one;
}

}  // namespace

void read_digit_options(const WordRows& cards, const LayoutHints& hints, bool has_heading,
                        LayoutFile& file) {
  for (const WordRow& row : cards) {
    Card& card = file.cards.emplace_back();
    for (const Word& word : row.words) {
      if (!is_digits(word.text) || word.text.size() > 7)
        throw LayoutFault(row.place,
                          quote(word.text) + " is no option, where the others are digits");
      if (word.text.size() > 1 && !hints.options) {
        throw LayoutFault(row.place, quote(word.text) +
                                         " differs in length from other cards; if it "
                                         "is one option, give the number of options with -p");
      }
      card.push_back(std::stoi(word.text));
    }
  }
  count_features_apart(cards, hints, has_heading, file);
  int least = most_options_or_features;
  int greatest = 0;
  for (const Card& card : file.cards) {
    least = std::min(least, std::ranges::min(card));
    greatest = std::max(greatest, std::ranges::max(card));
  }
  const bool reaches_top = greatest >= hints.options.value_or(shop_game.options);
  const int first = hints.first.value_or(least > 0 && reaches_top ? 1 : 0);
  const int options = hints.options.value_or(
      std::clamp(greatest - first + 1, shop_game.options, most_options_or_features));
  if (!hints.first && least > 0 && !reaches_top)
    file.notes.emplace_back("options were read as counted from 0; --from 1 says otherwise");
  if (!hints.options && options != shop_game.options) {
    refuse_lone_option(cards, file.cards, greatest);
    file.notes.push_back(std::format("digits up to {} make {} options", greatest, options));
  }
  for (std::size_t at = 0; at < cards.size(); ++at) {
    for (int& option : file.cards[at]) {
      if (option < first || option >= first + options) {
        throw LayoutFault(cards[at].place,
                          std::format("{} is none of the {} options, {} to {}", option, options,
                                      first, first + options - 1));
      }
      option -= first;
    }
  }
  file.game = {options, static_cast<int>(file.cards[0].size())};
  file.notation.first = first;
}

}  // namespace decksat::set_game
