import Decksat.Checker
import Decksat.Read.Question
import Decksat.Read.Tree

/-! # Reading a cell proof: its cases and its counts -/

namespace Decksat.Read

open Lean (Json)

def heaviestWeight : Nat := 10 ^ 15

def mostSymbols : Nat := 128

def termOf (cell : Cell) (term : Json) : Parsed Term := do
  let multiplicity := natural "a multiplicity" 2 cell.order
  match ← items "a term" term with
  | _ :: .str name :: _ => throw (.uncovered s!"the further term '{name}'")
  | [w, m] =>
    return .places (← integer "a weight" (-heaviestWeight) heaviestWeight w) (← multiplicity m)
  | [w, m, k] =>
    return .pairs (← natural "a weight" 0 heaviestWeight w) (← multiplicity m) (← multiplicity k)
  | _ => throw (.rejected "a term is too short or too long")

def refuseRule (object : Json) : Parsed Unit := do
  if (member? object "rule").isSome then
    throw (.uncovered s!"the rule '{← stringAt object "rule"}'")

def countOf (cell : Cell) (count : Json) : (depth : Nat) → Parsed Count
  | 0 => throw (.unreadable "a count nests too deep")
  | depth + 1 => do
    if let .arr terms := count then return .sum (← terms.toList.mapM (termOf cell))
    refuseRule count
    requireOnlyKeys "a branch" ["type", "at_most", "then", "else"] count
    return .branch (← naturals "type" 2 cell.order (← member count "type"))
      (← natural "at_most" 0 cell.cards (← member count "at_most"))
      (← countOf cell (← member count "then") depth) (← countOf cell (← member count "else") depth)

/-- The bounds of each symbol. -/
def boundsOf (cell : Cell) (case : Json) : Parsed (List (Nat × Nat)) := do
  requireOnlyKeys "a case" ["anchor", "others"] case
  let fault := Refusal.rejected "a case does not give bounds to each symbol"
  let anchor ← naturals "anchor" 2 cell.order (← member case "anchor")
  let others ← (← items "others" (← member case "others")).flatMapM fun run => do
    let [k, low, high] ← naturals "others" 1 mostSymbols run | throw fault
    unless 2 ≤ low && low ≤ high && high ≤ cell.order do throw fault
    return List.replicate k (low, high)
  let bounds := anchor.zip anchor ++ others
  unless anchor.length = cell.order && bounds.length = cell.symbols && cell.symbols ≤ mostSymbols do
    throw fault
  return bounds

/-- The count of a profile that is not listed. -/
def usualCount (profile : List Nat) : Count := .sum [.places (-1) (profile.headD 0)]

def emptyProof : CellProof := ⟨[], usualCount⟩

/-- `folder` is that of the cell's trees, if it may have any. -/
def loadCellProof (cell : Cell) (proof : Json) (folder : Option System.FilePath) :
    Loaded CellProof := do
  refuseRule proof
  if (member? proof "formula").isSome then throw (.uncovered "a formula with an LRAT proof")
  requireOnlyKeys "a cell proof" ["cases", "profiles"] proof
  let mut counts : Std.HashMap String Count := {}
  for (name, count) in ← optionalAt proof "profiles" entries do
    counts := counts.insert name (← countOf cell count deepestNesting)
  let files ← (folder.elim (pure {}) loadTreeFiles : IO _)
  let stored ← optionalAt proof "cases" items
  let cases ← stored.zipIdx.mapM fun (case, i) => do
    let (lows, highs) := (← boundsOf cell case).toArray.unzip
    return ⟨lows, highs, fun _ => treeOf cell files (toString i) 1 1 (files.size + 1)⟩
  return ⟨cases, fun profile =>
    if counts.isEmpty then usualCount profile
    else counts.getD (profileName profile) (usualCount profile)⟩

end Decksat.Read
