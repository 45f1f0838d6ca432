#include <format>

#include "api/bridge.hpp"
#include "api/wording/decks.hpp"
#include "api/wording/violations.hpp"
#include "decksat/decks.hpp"
#include "formats/writing/deck_writer.hpp"
#include "solver/symmetry/isomorphism.hpp"

namespace decksat::api {
namespace {

void require_sets(const Cards::Data& file, const Stop& stop, const Options& options) {
  announce(options, "checking " + file.source);
  const Violations violations = find_violations(file.named.deck, 1, stop);
  if (violations.none()) return;
  const Violation& first = violations.listed.front();
  const std::string fault = wording::describe_violation(file, violations, first);
  if (first.flaw == Flaw::repeated_symbol) throw Error(file.source + ": " + fault);
  remark(options,
         std::format("{} is not a deck, as {}; it is compared all the same", file.source, fault));
}

std::string difference(const decksat::Deck& left, const decksat::Deck& right) {
  if (cell_of(left) != cell_of(right)) {
    return std::format("the first has {}; the second has {}",
                       wording::describe_parameters(cell_of(left)),
                       wording::describe_parameters(cell_of(right)));
  }
  if (profile_of(left) != profile_of(right)) {
    return std::format("their multiplicities differ: {} and {}", to_string(profile_of(left)),
                       to_string(profile_of(right)));
  }
  return count_card_types(left) == count_card_types(right) ? "their canonical forms differ"
                                                           : "their card types differ";
}

std::string mapping_as_text(const Isomorphism& mapping, const NamedDeck& from,
                            const NamedDeck& to) {
  std::string text = "isomorphic\n\ncards:\n";
  for (std::size_t card = 0; card < mapping.cards.size(); ++card) {
    text += std::format("  {} -> {}\n", card + 1, mapping.cards[card] + 1);
  }
  text += "\nsymbols:\n";
  for (int symbol = 0; symbol < std::ssize(mapping.symbols); ++symbol) {
    text += std::format("  {} -> {}\n", write_card({Symbol{symbol}}, from.names),
                        write_card({mapping.symbols[symbol]}, to.names));
  }
  return text;
}

json::object mapping_as_json(const Isomorphism& mapping, const NamedDeck& from,
                             const NamedDeck& to) {
  json::array cards;
  for (std::size_t card = 0; card < mapping.cards.size(); ++card) {
    cards.emplace_back(json::array{card + 1, mapping.cards[card] + 1});
  }
  json::array symbols;
  for (std::size_t symbol = 0; symbol < mapping.symbols.size(); ++symbol) {
    symbols.emplace_back(json::array{to_json(from.names[symbol]),
                                     to_json(to.names[index(mapping.symbols[symbol])])});
  }
  return {{"isomorphic", true}, {"mapping", {{"cards", cards}, {"symbols", symbols}}}};
}

Comparison with_mapping(const Isomorphism& mapping, const NamedDeck& from, const NamedDeck& to) {
  Comparison result{.isomorphic = true,
                    .cards = mapping.cards,
                    .output = output_of(Outcome::yes, mapping_as_json(mapping, from, to),
                                        mapping_as_text(mapping, from, to))};
  const std::vector<int> sources = public_numbers(from.names);
  const std::vector<int> images = public_numbers(to.names);
  for (std::size_t symbol = 0; symbol < mapping.symbols.size(); ++symbol) {
    result.symbols[sources[symbol]] = images[index(mapping.symbols[symbol])];
  }
  return result;
}

Comparison without_mapping(bool proved, const std::string& reason) {
  const std::optional<bool> answer = proved ? std::optional(false) : std::nullopt;
  return {.isomorphic = answer,
          .reason = reason,
          .output = output_of(
              proved ? Outcome::no : Outcome::unknown,
              {{"isomorphic", json::value_from(answer)}, {"mapping", nullptr}, {"reason", reason}},
              std::format("{}\n{}\n", proved ? "not isomorphic" : "unknown", reason))};
}

}  // namespace

Comparison isomorphic(const Cards& from, const Cards& to, const Options& options) try {
  const Stop stop = stop_of(options);
  if (!from.is_read() || !to.is_read()) throw decksat::Stopped();
  require_sets(from.data(), stop, options);
  require_sets(to.data(), stop, options);
  const NamedDeck& left = from.data().named;
  const NamedDeck& right = to.data().named;
  announce(options, "looking for a mapping");
  const auto mapping = find_isomorphism(left.deck, right.deck, stop);
  return mapping ? with_mapping(*mapping, left, right)
                 : without_mapping(true, difference(left.deck, right.deck));
} catch (const decksat::Stopped& stopped) {
  return without_mapping(false, stopped.what());
}

}  // namespace decksat::api
