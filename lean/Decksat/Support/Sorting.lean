/-! # Insertion sort by a key that is computed once, for the short lists of the search -/

namespace Decksat

variable {α : Type}

def insertByKey (entry : Nat × α) : List (Nat × α) → List (Nat × α)
  | [] => [entry]
  | first :: rest =>
    if entry.1 ≤ first.1 then entry :: first :: rest else first :: insertByKey entry rest

@[specialize] def withKeys (key : α → Nat) : List α → List (Nat × α)
  | [] => []
  | x :: xs => insertByKey (key x, x) (withKeys key xs)

@[inline] def sortBy (key : α → Nat) (xs : List α) : List α := (withKeys key xs).map (·.2)

theorem mem_insertByKey {entry other : Nat × α} {sorted} :
    other ∈ insertByKey entry sorted ↔ other = entry ∨ other ∈ sorted := by
  induction sorted <;> grind [insertByKey]

@[simp] theorem mem_sortBy {key : α → Nat} {x xs} : x ∈ sortBy key xs ↔ x ∈ xs := by
  induction xs with
  | nil => simp [sortBy, withKeys]
  | cons y ys ih =>
    rw [List.mem_cons, ← ih]
    simp only [sortBy, withKeys, List.mem_map, mem_insertByKey, exists_eq_or_imp, eq_comm (a := y)]

end Decksat
