#include "formats/names/names.hpp"

#include <format>
#include <unordered_map>
#include <unordered_set>

#include "formats/text/grid.hpp"
#include "formats/text/unicode.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

// The kinds of difference that remain when all others are ignored.
std::string name_differences(std::string_view left, std::string_view right) {
  const auto differ = [&](auto simplify) { return simplify(left) != simplify(right); };
  std::vector<std::string_view> kinds;
  if (differ([](auto name) { return without_spacing(normalized(name)); })) {
    kinds.emplace_back("letter case");
  }
  if (differ([](auto name) { return case_folded(without_spacing(name)); })) {
    kinds.emplace_back("Unicode normal form");
  }
  if (kinds.empty() || differ([](auto name) { return case_folded(normalized(name)); })) {
    kinds.emplace_back("spacing");
  }
  return join(kinds, " and ");
}

}  // namespace

NamedDeck with_names(Deck deck, const std::vector<SymbolName>& words,
                     const std::vector<SymbolName>& given, int first) {
  const auto needed = static_cast<std::size_t>(symbol_count(deck));
  std::vector<SymbolName> names = given;
  std::unordered_set<std::string_view> taken;
  std::int64_t next = first;
  for (const SymbolName& name : given) taken.insert(name.text);
  for (const SymbolName& word : words) {
    if (!taken.contains(word.text)) names.push_back(word);
  }
  if (!words.empty() && names.size() < needed) {
    throw Error(std::format("too few names: the deck has {}, and there are names for {}",
                            counted(static_cast<std::int64_t>(needed), "symbol"), names.size()));
  }
  if (!given.empty() && !taken.contains("0")) next = 1;  // people count from 1
  for (; names.size() < needed; ++next) {
    std::string number = std::to_string(next);
    if (!taken.contains(number)) names.push_back({std::move(number), true});
  }
  names.resize(needed);
  return {std::move(deck), std::move(names)};
}

NamedDeck without_unused_symbols(NamedDeck named) {
  const std::vector<int> counts = multiplicities(named.deck);
  std::vector<SymbolName> names;
  std::vector<Symbol> moved;
  for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
    moved.push_back(static_cast<Symbol>(names.size()));
    if (counts[symbol] > 0) names.push_back(std::move(named.names[symbol]));
  }
  for (Card& card : named.deck) {
    for (Symbol& symbol : card) symbol = moved[index(symbol)];
  }
  return {std::move(named.deck), std::move(names)};
}

std::string lookalike_key(std::string_view name) {
  if (formats::whole_number(name)) return std::string(name);
  return normalized(case_folded(without_spacing(normalized(name))));
}

std::vector<std::string> lookalike_remarks(const std::vector<SymbolName>& names) {
  constexpr int most_shown = 5;
  std::unordered_map<std::string, std::string_view> first_with_key;
  std::vector<std::string> remarks;
  int pairs = 0;
  for (const SymbolName& name : names) {
    const auto [first, is_new] = first_with_key.try_emplace(lookalike_key(name.text), name.text);
    if (is_new || ++pairs > most_shown) continue;
    remarks.push_back(std::format("{} and {} differ only in {}; they are taken as two symbols",
                                  quote(first->second), quote(name.text),
                                  name_differences(first->second, name.text)));
  }
  if (pairs > most_shown) {
    remarks.push_back("so do the names of " + counted(pairs - most_shown, "more pair"));
  }
  return remarks;
}

}  // namespace decksat
