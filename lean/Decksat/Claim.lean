import Decksat.Statement

/-! # What the checker can claim -/

namespace Decksat

/-- The numbers from `low` to `high`, ends included. There may be no `high`. -/
structure Range where
  low : Nat
  high : Option Nat
  deriving DecidableEq

def Range.has (range : Range) (x : Nat) : Bool :=
  range.low ≤ x && range.high.all (x ≤ ·)

structure Question where
  order : Range
  cards : Range
  symbols : Range
  paired : Bool := false
  deriving DecidableEq

def Question.has (question : Question) (cell : Cell) : Bool :=
  question.order.has cell.order && question.cards.has cell.cards &&
    question.symbols.has cell.symbols

/-- The cell is in the question's ranges, and has a deck over symbols of some kind. -/
def Question.HasDeckAt (question : Question) (cell : Cell) : Prop :=
  question.has cell ∧ ∃ (α : Type) (_ : DecidableEq α) (deck : List (List α)),
    IsDeckOf deck cell ∧ (question.paired → IsPaired deck)

inductive Claim where
  /-- This cell of the question has a deck. -/
  | found (question : Question) (cell : Cell)
  /-- The cells `present` have decks. No other cell of the question has, but for `unsettled` ones.
  If both lists are empty, the question is impossible. -/
  | table (question : Question) (present unsettled : List Cell)

def Claim.Holds : Claim → Prop
  | found question cell => question.HasDeckAt cell
  | table question present unsettled =>
    (∀ cell ∈ present, question.HasDeckAt cell) ∧
    (∀ cell, question.HasDeckAt cell → cell ∈ present ∨ cell ∈ unsettled)

end Decksat
