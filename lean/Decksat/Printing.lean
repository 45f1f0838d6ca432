import Decksat.Checker

/-! # A claim in words. This is trusted, not proved. -/

namespace Decksat

/-- Nothing if the range is free. -/
def Range.words (name : String) : Range → List String
  | ⟨0, none⟩ => []
  | ⟨low, none⟩ => [s!"{name} >= {low}"]
  | ⟨0, some high⟩ => [s!"{name} <= {high}"]
  | ⟨low, some high⟩ => [if low = high then s!"{name} = {low}" else s!"{low} <= {name} <= {high}"]

/-- As in `paired deck with n = 7`. -/
def Question.words (question : Question) : String :=
  let bounds := question.order.words "n" ++ question.cards.words "c" ++ question.symbols.words "l"
  (if question.paired then "paired deck" else "deck") ++
    if bounds.isEmpty then "" else " with " ++ " and ".intercalate bounds

/-- A line for each order and number of cards. -/
def cellLines (cells : List Cell) : String :=
  String.join <| (cells.splitBy fun a b => a.order == b.order && a.cards == b.cards).map fun line =>
    "  " ++ " ".intercalate (line.map toString) ++ "\n"

def counted (cells : List Cell) : String :=
  if cells.length = 1 then "this cell" else s!"these {cells.length} cells"

def Claim.words : Claim → String
  | .found question cell => s!"Proved: there is a {question.words}, at (n,c,l) = {cell}.\n"
  | .table question present unsettled =>
    (if present.isEmpty then s!"Proved: there is no {question.words}"
     else s!"Proved: there is a {question.words} at {counted present} (n,c,l):\n" ++
       cellLines present ++ s!"Proved: no other cell has a {question.words}") ++
    if unsettled.isEmpty then ".\n"
    else s!", except perhaps at {counted unsettled}:\n" ++ cellLines unsettled

end Decksat
