import Decksat.Search.Cube

/-!
# Part 5: copies

The places of a copy are only a hint. They pair off the symbols of the two cubes, and what is
checked and proved is that this renumbering makes one cube into the other.
-/

namespace Decksat

/-- Each symbol after a key for its bounds and its star, once the cards have moved to `places`.
Sorted by the keys. -/
def sortedStars (case : Case) (cube places : List Nat) : List (Nat × Nat) :=
  let moved := cube.zip (places.map (2 ^ ·))
  let base := case.cell.order + 1
  let keyed := (List.range case.cell.symbols).map fun s =>
    let star :=
      moved.foldl (fun star (card, bit) => if card.testBit s then star ||| bit else star) 0
    ((star * base + case.low s) * base + case.high s, s)
  keyed.mergeSort (·.1 ≤ ·.1)

def isRenumbering (case : Case) (cube original names : List Nat) : Bool :=
  names.mergeSort == List.range case.cell.symbols &&
    names.zipIdx.all (fun (s, i) => case.low s == case.low i && case.high s == case.high i) &&
    (cube.map (rename names)).isPerm original

def isCopy (case : Case) (cube original places : List Nat) : Bool :=
  let pairs := (sortedStars case cube places).zip
    (sortedStars case original (List.range original.length))
  let names := pairs.foldl (fun names (own, other) => names.setIfInBounds other.2 own.2)
    (Array.replicate case.cell.symbols 0)
  pairs.all (fun (own, other) => own.1 == other.1) && isRenumbering case cube original names.toList

variable {case : Case} {cube original names places : List Nat}

theorem isRenumbering_sound (h : isRenumbering case cube original names) (f : Fits case cube) :
    Fits case original := by
  simp only [isRenumbering, Bool.and_eq_true, beq_iff_eq, List.all_eq_true, List.isPerm_iff] at h
  obtain ⟨⟨sorted, bounds⟩, same⟩ := h
  obtain ⟨rest, o⟩ := f
  have renamed := o.rename (sorted ▸ (List.mergeSort_perm names _).symm) fun i hi =>
    bounds (names[i], i) (by simp [List.mem_zipIdx_iff_getElem?])
  exact Fits.perm ⟨_, List.map_append ▸ renamed⟩ same

theorem isCopy_sound (h : isCopy case cube original places) (f : Fits case cube) :
    Fits case original :=
  isRenumbering_sound (Bool.and_eq_true_iff.1 h).2 f

end Decksat
