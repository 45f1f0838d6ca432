/-!
# What a deck is

A card is a list of symbols, and a deck is a list of cards. The order of a list does not matter.
`α` is the kind of thing that the symbols are: numbers, words, or anything that can be told apart.
`xs.countP p` is the number of members of `xs` that have the property `p`.
-/

namespace Decksat

variable {α : Type} [DecidableEq α]

/-- The symbols that are on some card, each listed once. -/
def symbolsOf (deck : List (List α)) : List α := deck.flatten.eraseDups

/-- The five axioms, for a deck of the order `n`. -/
structure IsDeck (deck : List (List α)) (n : Nat) : Prop where
  /-- A card is a set: it has no symbol twice. -/
  cards_are_sets : ∀ card ∈ deck, card.Nodup
  /-- 1. Any two cards share exactly one symbol. -/
  one_match : deck.Pairwise fun card other => card.countP (fun symbol => symbol ∈ other) = 1
  /-- 2. Every symbol is on at least two cards. -/
  two_cards : ∀ symbol ∈ symbolsOf deck, deck.countP (fun card => symbol ∈ card) ≥ 2
  /-- 3. Every card has at least two symbols. -/
  two_symbols : ∀ card ∈ deck, card.length ≥ 2
  /-- 4. All cards have the same number of symbols, which is the order. -/
  same_size : ∀ card ∈ deck, card.length = n
  /-- 5. There is at least one symbol. -/
  some_symbol : (symbolsOf deck).length ≥ 1

/-- Any two symbols share a card. For `q ≥ 2`, the paired decks of the order `q + 1` are the
projective planes of the order `q`, with symbols for points and cards for lines. -/
def IsPaired (deck : List (List α)) : Prop :=
  ∀ s ∈ symbolsOf deck, ∀ t ∈ symbolsOf deck, ∃ card ∈ deck, s ∈ card ∧ t ∈ card

/-- Three numbers `(n, c, l)`. -/
structure Cell where
  order : Nat
  cards : Nat
  symbols : Nat
  deriving DecidableEq

/-- It is a deck of that order, with so many cards and so many symbols. -/
def IsDeckOf (deck : List (List α)) (cell : Cell) : Prop :=
  IsDeck deck cell.order ∧ deck.length = cell.cards ∧ (symbolsOf deck).length = cell.symbols

end Decksat
