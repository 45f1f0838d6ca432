#include "api/wording/violations.hpp"

#include <format>

#include "constructions/field.hpp"
#include "formats/writing/deck_writer.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::wording {
namespace {

std::string quoted_names(const std::vector<Symbol>& symbols, const std::vector<SymbolName>& names) {
  constexpr std::size_t most_named = 8;
  std::vector<std::string> words;
  for (const Symbol symbol : symbols) {
    if (words.size() == most_named) return join(words, ", ") + ", ...";
    words.push_back(quote(names[index(symbol)].text));
  }
  return join(words, ", ");
}

std::string sum_up(Flaw flaw, std::int64_t count) {
  const std::string pairs = counted(count, "pair") + " of cards";
  switch (flaw) {
    case Flaw::repeated_symbol:
      return counted(count, "card") + " with a repeated symbol";
    case Flaw::too_few_symbols:
      return counted(count, "card") + " with fewer than two symbols";
    case Flaw::odd_size:
      return counted(count, "card") + " of another size than the rest";
    case Flaw::no_shared_symbol:
      return pairs + " with no shared symbol";
    case Flaw::several_shared_symbols:
      return pairs + " with several shared symbols";
    case Flaw::lonely_symbol:
      return counted(count, "symbol") + " on one card only";
  }
  throw InternalError("a flaw has no description");
}

std::int64_t faulty_pairs(const Violations& violations) {
  std::int64_t pairs = 0;
  for (const auto& [flaw, count] : violations.counts) {
    if (flaw == Flaw::no_shared_symbol || flaw == Flaw::several_shared_symbols) pairs += count;
  }
  return pairs;
}

// The commonest cause of a broken deck, which leaves each card and each symbol looking right.
std::string generator_hint(const Deck& deck, const Violations& violations) {
  const int modulus = violations.order - 1;
  const bool looks_paired =
      std::ssize(deck) == delta(violations.order) && faulty_pairs(violations) >= std::ssize(deck);
  bool is_composite = false;
  for (int factor = 2; factor < modulus; ++factor) is_composite |= modulus % factor == 0;
  if (!looks_paired || !is_composite) return "";
  return "\n" +
         wrap(std::format("The usual generator computes modulo {0}, and breaks a deck in this way "
                          "because {0} is not "
                          "prime. 'decksat solve -n {1} --paired' {2}.",
                          modulus, violations.order,
                          is_prime_power(modulus) ? "gives a right one"
                                                  : "asks whether a right one exists at all"),
              100) +
         "\n";
}

std::string verdict_line(const Violations& violations) {
  if (violations.playable) {
    return "invalid: playable, but not a deck, since each symbol must be on two cards or more\n";
  }
  const std::int64_t pairs = faulty_pairs(violations);
  if (pairs == 0) return "invalid: broken\n";
  return std::format("invalid: broken; {} of cards {} no symbol or several\n",
                     counted(pairs, "pair"), pairs == 1 ? "shares" : "share");
}

std::string describe_edit(const Edit& edit, const std::vector<SymbolName>& names, int old_symbols) {
  const auto name = [&](Symbol symbol) {
    return (index(symbol) < old_symbols ? "" : "the new symbol ") +
           quote(names[index(symbol)].text);
  };
  if (!edit.added) return "remove " + name(*edit.removed);
  if (!edit.removed) return "add " + name(*edit.added);
  return std::format("replace {} by {}", name(*edit.removed), name(*edit.added));
}

}  // namespace

std::string describe_card(const DeckFile& file, int card) {
  return std::format("card {} (line {})", card + 1, file.lines[card]);
}

std::string describe_violation(const DeckFile& file, const Violations& all, const Violation& one) {
  const std::string card = describe_card(file, one.cards.front());
  const std::string pair = card + " and " + describe_card(file, one.cards.back());
  const std::string symbols = quoted_names(one.symbols, file.named.names);
  const std::string size = counted(std::ssize(file.named.deck[one.cards.front()]), "symbol");
  switch (one.flaw) {
    case Flaw::repeated_symbol:
      return std::format("{} repeats {}", card, symbols);
    case Flaw::too_few_symbols:
      return std::format("{} has {}; a card needs two or more", card, size);
    case Flaw::odd_size:
      return std::format("{} has {}, where the usual number is {}", card, size, all.order);
    case Flaw::no_shared_symbol:
      return pair + " share no symbol";
    case Flaw::several_shared_symbols:
      return std::format("{} share {} symbols: {}", pair, one.symbols.size(), symbols);
    case Flaw::lonely_symbol:
      return std::format("{} is only on {}", symbols, card);
  }
  throw InternalError("a flaw has no description");
}

std::string describe_violations(const DeckFile& file, const Violations& violations) {
  constexpr int most_shown = 10;
  std::string text = verdict_line(violations);
  for (const auto& [flaw, count] : violations.counts) {
    text += std::format("\n{}:\n", sum_up(flaw, count));
    int shown = 0;
    for (const Violation& violation : violations.listed) {
      if (violation.flaw != flaw || shown == most_shown) continue;
      text += std::format("  {}\n", describe_violation(file, violations, violation));
      ++shown;
    }
    if (shown < count) text += std::format("  and {} more\n", with_commas(count - shown));
  }
  return text + generator_hint(file.named.deck, violations);
}

json::array violations_to_json(const DeckFile& file, const Violations& violations) {
  json::array list;
  for (const Violation& violation : violations.listed) {
    json::array cards;
    json::array lines;
    for (const int card : violation.cards) {
      cards.emplace_back(card + 1);
      lines.emplace_back(file.lines[card]);
    }
    list.emplace_back(json::object{{"kind", to_string(violation.flaw)},
                                   {"cards", cards},
                                   {"lines", lines},
                                   {"symbols", to_json(violation.symbols, file.named.names)},
                                   {"message", describe_violation(file, violations, violation)}});
  }
  return list;
}

std::string describe_repair(const DeckFile& file, const Repair& repair,
                            const std::vector<SymbolName>& names) {
  if (repair.edits.empty()) {
    if (!repair.proved) return "no repair was found within the limits of time and size\n";
    return std::format("no edits can mend it: no deck has exactly {} of this size\n  {}\n",
                       counted(std::ssize(file.lines), "card"), wrap(repair.obstacle, 100, 2));
  }
  std::string text = std::format(
      "{} {} it, {}:\n", counted(std::ssize(repair.edits), "edit"),
      repair.edits.size() == 1 ? "mends" : "mend",
      repair.proved ? "and no fewer do" : "the fewest found within the limits of time and size");
  constexpr std::size_t most_shown = 40;
  const std::size_t shown = std::min(most_shown, repair.edits.size());
  for (const Edit& edit : std::span(repair.edits).first(shown)) {
    text += std::format("  {}: {}\n", describe_card(file, edit.card),
                        describe_edit(edit, names, static_cast<int>(file.named.names.size())));
  }
  if (shown == repair.edits.size()) return text;
  return text + std::format("  and {} more, which --json lists\n", repair.edits.size() - shown);
}

json::array edits_to_json(const DeckFile& file, const Repair& repair,
                          const std::vector<SymbolName>& names) {
  const auto name = [&](const std::optional<Symbol>& symbol) {
    return symbol ? to_json(names[index(*symbol)]) : json::value();
  };
  json::array edits;
  for (const Edit& edit : repair.edits) {
    edits.emplace_back(json::object{{"card", edit.card + 1},
                                    {"line", file.lines[edit.card]},
                                    {"remove", name(edit.removed)},
                                    {"add", name(edit.added)}});
  }
  return edits;
}

}  // namespace decksat::wording
