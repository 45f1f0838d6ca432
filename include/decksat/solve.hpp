#pragma once

#include <map>

#include "decksat/cards.hpp"

// Asking whether a deck exists, and listing those that do.
namespace decksat::api {

// "Is there a deck such that ...?" Whatever is left out is free.
struct Question {
  // Symbols on a card.
  Range order{};
  Range cards{};
  Range symbols{};
  // The number of cards that each symbol is on.
  Range multiplicity{};
  // How many symbols have each multiplicity; one not listed has none.
  std::optional<std::map<int, int>> profile{};
  // All symbols have the same multiplicity.
  std::optional<bool> symmetric{};
  // Any two symbols share a card.
  std::optional<bool> paired{};
  // No card of existing symbols can be added.
  std::optional<bool> maximal{};
  // The deck has an automorphism of exactly this order.
  std::int64_t automorphism = 1;
  // Each says what `false` says above. Beside `true` it makes the question impossible.
  bool not_symmetric = false;
  bool not_paired = false;
  bool not_maximal = false;
};
// Reads "3:36,6:3".
std::map<int, int> parse_profile(std::string_view text);

// What else to ask of solve().
struct Goal {
  // "cards" or "symbols", for one of the two at most.
  std::optional<std::string> maximize{};
  std::optional<std::string> minimize{};
  // The deck starts with these cards.
  std::optional<Cards> extend{};
  Names names{};
  // If it is impossible, look briefly for similar questions that have a deck, for the output.
  bool nearest = false;
};

struct Answer {
  Verdict verdict = Verdict::unknown;
  Evidence evidence = Evidence::none;
  std::string reason{};
  // Empty unless the verdict is `exists`. It has passed the checker; symbols are numbered from 0.
  Deck deck{};
  // The same deck with the names of the goal.
  std::optional<Cards> named{};
  // Where each card, from 0, goes under the automorphism that the question asks for.
  std::vector<int> automorphism{};
  // Present if the goal was to maximize or minimize.
  std::optional<bool> optimal{};
  // The output's text, without the deck.
  std::string summary{};
  Output output{};
};

Answer solve(const Question& question, const Options& options = {});
Answer solve(const Question& question, const Goal& goal, const Options& options);

// The first axiom of a deck or condition of the question that the cards miss, in words; nothing
// if they meet all. Any integers may stand for the symbols. Requires no `automorphism`.
std::optional<std::string> find_fault(const Deck& deck, const Question& question = {});

// One deck of an isomorphism class. It has passed the checker.
struct DeckClass {
  Deck deck{};
  bool maximal = false;
  // The order of its automorphism group, in decimal.
  std::string automorphisms{};
  Output output{};
};

struct Enumeration {
  std::int64_t count = 0;
  // Why the list may lack some class; empty if it is complete.
  std::string cut_short{};
  Output output{};
};

// Visits each class as it is found, up to `limit` of them, one at a time and in an order that does
// not depend on the threads. With an empty `visit` it only counts. The question needs an upper
// bound on the order, the cards or the symbols. Only classes whose number of automorphisms lies in
// `group_order` count.
Enumeration enumerate(const Question& question, const std::function<void(const DeckClass&)>& visit,
                      std::optional<std::int64_t> limit = {}, const Options& options = {},
                      Range group_order = {});

}  // namespace decksat::api
