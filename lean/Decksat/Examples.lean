import Decksat.Checker

/-! # The statement is not empty, and each axiom matters -/

namespace Decksat

def fano : List (List Nat) :=
  [[1, 2, 3], [1, 4, 5], [1, 6, 7], [2, 4, 6], [2, 5, 7], [3, 4, 7], [3, 5, 6]]

example : IsDeckOf fano ⟨3, 7, 7⟩ := ⟨by decide, rfl, rfl⟩

example : IsPaired fano := by decide

/-- Without one card it is still a deck, but no projective plane. -/
example : IsDeckOf fano.tail ⟨3, 6, 7⟩ ∧ ¬IsPaired fano.tail := ⟨⟨by decide, rfl, rfl⟩, by decide⟩

/-- Symbols need not be numbers. -/
example : IsDeck [['a', 'b'], ['b', 'c'], ['c', 'a']] 2 := by decide

/-- Two cards share no symbol. -/
example : ¬IsDeck [[1, 2], [2, 3], [3, 4], [4, 1]] 2 := by decide

/-- Two cards share two symbols. -/
example : ¬IsDeck [[1, 2, 3], [1, 2, 4], [1, 3, 4], [2, 3, 4]] 3 := by decide

/-- A card comes twice. -/
example : ¬IsDeck ([1, 2, 3] :: fano) 3 := by decide

/-- The symbol 1 is on one card only. -/
example : ¬IsDeck (fano.drop 2) 3 := by decide

/-- The cards have one symbol each. -/
example : ¬IsDeck [[1], [1]] 1 := by decide

/-- The cards differ in size. -/
example : ∀ n ∈ [2, 3], ¬IsDeck [[1, 2, 3], [1, 4], [2, 4], [3, 4]] n := by decide

/-- There is no symbol. -/
example : ¬IsDeck ([] : List (List Nat)) 2 := by decide

/-- A claim can be false, so no hints make the checker accept this one. -/
example : ¬(Claim.table ⟨⟨3, some 3⟩, ⟨0, none⟩, ⟨0, none⟩, false⟩ [] []).Holds := fun holds => by
  simpa using holds.2 ⟨3, 7, 7⟩ ⟨rfl, Nat, inferInstance, fano, ⟨by decide, rfl, rfl⟩, nofun⟩

end Decksat
