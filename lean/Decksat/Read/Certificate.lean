import Decksat.Read.CellProof

/-! # Reading a certificate -/

namespace Decksat.Read

open Lean (Json)

deriving instance Hashable for Cell

/-- What a folder asks the checker to confirm. -/
structure Request where
  claims : List (Claim × Hints)
  /-- False if a refutation that the folder relies on is not in it. -/
  whole : Bool := true

structure Refutation where
  proofs : Std.HashMap Cell CellProof := {}
  /-- The cells that rest on a published result. -/
  cited : List Cell := []

def cellNamed (question : Question) (name : String) : Parsed Cell := do
  if let [some n, some c, some l] := (name.splitOn "-").map String.toNat? then
    let cell : Cell := ⟨n, c, l⟩
    if cellName cell == name && question.has cell && 2 ≤ n && n ≤ greatestOrder && n < c &&
        c ≤ cell.delta && c ≤ l then
      return cell
  throw (.rejected s!"'{name}' is no cell of the question")

def isCited (cell : Cell) (proof : Json) : Bool :=
  let rule := (stringAt proof "rule").toOption
  (cell.order == 11 && cell.cards ≥ 100 && rule == some "plane-of-order-10") ||
    (cell == ⟨9, 46, 69⟩ && rule == some "steiner-6-46")

/-- Files from before the word `search` say `lrat` for it. What truly rests on LRAT proofs has
formulas, which this checker refuses. -/
def evidenceOf (object : Json) : Parsed String := do
  let word ← stringAt object "evidence"
  return if word == "lrat" then "search" else word

/-- The `cells` of an object, whose `evidence` must say what they rest on. -/
def loadRefutation (question : Question) (object : Json) (folder : Option System.FilePath) :
    Loaded Refutation := do
  if (← stringAt object "answer") != "impossible" then
    throw (.rejected "the certificate holds no answer with its evidence")
  let mut found : Refutation := {}
  for (name, proof) in ← optionalAt object "cells" entries do
    let cell ← cellNamed question name
    if isCited cell proof then found := { found with cited := cell :: found.cited }
    else
      let proof ← loadCellProof cell proof (folder.map (· / "cases" / name))
      found := { found with proofs := found.proofs.insert cell proof }
  let evidence := if !found.cited.isEmpty then "cited"
    else if found.proofs.values.all (·.cases.isEmpty) then "counting" else "search"
  if (← evidenceOf object) != evidence then
    throw (.rejected s!"the refutation rests on '{evidence}', which is not what it says")
  return found

def Refutation.proof (refutation : Refutation) (cell : Cell) : CellProof :=
  refutation.proofs.getD cell emptyProof

def Refutation.request (refutation : Refutation) (question : Question) : Request where
  claims := [(.table question [] refutation.cited, ⟨fun _ => [], some ∘ refutation.proof⟩)]
  whole := refutation.cited.isEmpty

/-- The question, narrowed to the cells that are better than this one. -/
def beating (question : Question) (cell : Cell) (objective : String) : Parsed Question :=
  let above (range : Range) (x : Nat) : Range := { range with low := x + 1 }
  let below (range : Range) (x : Nat) : Range := { range with high := some (x - 1) }
  match objective with
  | "maximize cards" => return { question with cards := above question.cards cell.cards }
  | "minimize cards" => return { question with cards := below question.cards cell.cards }
  | "maximize symbols" => return { question with symbols := above question.symbols cell.symbols }
  | "minimize symbols" => return { question with symbols := below question.symbols cell.symbols }
  | _ => throw (.unreadable s!"'{objective}' is no known objective")

def loadManifest (folder : System.FilePath) : Loaded (Json × Question) := do
  let manifest ← loadJson (folder / "manifest.json")
  let question ← questionOf manifest "decksat-certificate"
  requireOnlyKeys "a manifest" ["format", "version", "game", "question", "answer", "evidence",
    "parameters", "deck", "cells", "objective", "optimal", "better", "reason", "made_by"] manifest
  return (manifest, question)

def loadCertificate (folder : System.FilePath) : Loaded Request := do
  let (manifest, question) ← loadManifest folder
  if (← stringAt manifest "answer") != "exists" then
    return (← loadRefutation question manifest folder).request question
  let deck ← deckOf manifest
  let cell ← parametersOf manifest
  let found : Claim × Hints := (.found question cell, ⟨fun _ => deck, fun _ => none⟩)
  match member? manifest "objective", member? manifest "optimal" with
  | none, none => return { claims := [found] }
  | none, some _ => throw (.rejected "the deck is called optimal, but there is no objective")
  | some _, _ =>
    let narrowed ← beating question cell (← stringAt manifest "objective")
    unless ← boolAt manifest "optimal" do return { claims := [found] }
    let better ← member manifest "better"
    requireOnlyKeys "better" ["answer", "evidence", "reason", "cells"] better
    let request := (← loadRefutation narrowed better folder).request narrowed
    return { request with claims := found :: request.claims }

end Decksat.Read
