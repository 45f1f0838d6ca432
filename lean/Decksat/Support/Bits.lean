/-!
# Sets of symbols as numbers

The set `x` has the symbol `s` if `x.testBit s`. A number below `2 ^ 63` is one machine word.
-/

namespace Decksat

variable {α : Type} {x y s : Nat}

/-- The symbols of `x` that are below `l`. -/
def members (l x : Nat) : List Nat := (List.range l).filter x.testBit

@[inline] def inlinedTestBit (x s : Nat) : Bool := 1 &&& (x >>> s) != 0

/-- The compiler may put one function in the place of another that is proved equal to it. -/
@[csimp] theorem testBit_eq_inlined : Nat.testBit = inlinedTestBit := rfl

def membersBefore (x : Nat) (later : List Nat) : (l : Nat) → List Nat
  | 0 => later
  | l + 1 => membersBefore x (if x.testBit l then l :: later else later) l

def quickMembers (l x : Nat) : List Nat := membersBefore x [] l

@[csimp] theorem members_eq_quick : members = quickMembers := by
  funext l x
  suffices ∀ later, members l x ++ later = membersBefore x later l by
    simpa [quickMembers] using this []
  induction l with
  | zero => exact fun _ => rfl
  | succ l ih =>
    intro later
    rw [membersBefore, ← ih]
    cases h : x.testBit l <;> simp [members, List.range_succ, h]

/-- The positions of the members of a list that have a property. -/
@[specialize] def select (p : α → Bool) : List α → Nat
  | [] => 0
  | a :: rest => 2 * select p rest + (p a).toNat

@[inline] def without (x y : Nat) : Nat := x ^^^ (x &&& y)

@[inline] def dropLowest (x : Nat) : Nat := x &&& (x - 1)

@[simp] theorem mem_members {l} : s ∈ members l x ↔ s < l ∧ x.testBit s := by simp [members]

theorem nodup_members {l} : (members l x).Nodup := List.nodup_range.filter _

theorem testBit_select {p : α → Bool} {xs : List α} : (select p xs).testBit s = xs[s]?.any p := by
  induction xs generalizing s with
  | nil => simp [select]
  | cons a rest ih =>
    cases s with
    | zero => cases h : p a <;> simp [select, h]
    | succ s =>
      have : (2 * select p rest + (p a).toNat) / 2 = select p rest := by
        have := (p a).toNat_le
        omega
      simp [select, Nat.testBit_succ, this, ih]

@[simp] theorem testBit_select_range {p : Nat → Bool} {l} :
    (select p (List.range l)).testBit s = (decide (s < l) && p s) := by
  by_cases h : s < l <;> simp [testBit_select, h]

@[simp] theorem testBit_without : (without x y).testBit s = (x.testBit s && !y.testBit s) := by
  simp only [without, Nat.testBit_xor, Nat.testBit_and]
  cases x.testBit s <;> simp

theorem eq_zero_iff : x = 0 ↔ ∀ s, x.testBit s = false :=
  ⟨fun h => by simp [h], fun h => Nat.eq_of_testBit_eq (by simpa using h)⟩

theorem ne_zero_of_testBit (h : x.testBit s) : x ≠ 0 := fun zero => by simp [zero] at h

theorem dropLowest_lt (h : x ≠ 0) : dropLowest x < x :=
  Nat.lt_of_le_of_lt Nat.and_le_right (by omega)

/-- `dropLowest` takes away exactly one symbol. -/
theorem exists_lowest (h : x ≠ 0) :
    ∃ i, x.testBit i ∧ ∀ j, (dropLowest x).testBit j = (x.testBit j && j != i) := by
  induction x using Nat.strongRecOn with | _ x ih
  simp only [dropLowest, Nat.testBit_and] at ih ⊢
  by_cases odd : x % 2 = 1
  · refine ⟨0, by simp [odd], fun j => ?_⟩
    cases j with
    | zero => simp; omega
    | succ j => simp [Nat.testBit_succ, show (x - 1) / 2 = x / 2 by omega]
  · obtain ⟨i, has, rest⟩ := ih (x / 2) (by omega) (by omega)
    refine ⟨i + 1, by simpa [Nat.testBit_succ] using has, fun j => ?_⟩
    cases j with
    | zero => simp [odd]
    | succ j => simp [Nat.testBit_succ, show (x - 1) / 2 = x / 2 - 1 by omega, rest, bne]

theorem exists_lowest_bit (h : x ≠ 0) :
    ∃ i, x ^^^ dropLowest x = 2 ^ i ∧ ∀ j, (dropLowest x).testBit j = (x.testBit j && j != i) := by
  obtain ⟨i, has, rest⟩ := exists_lowest h
  refine ⟨i, Nat.eq_of_testBit_eq fun j => ?_, rest⟩
  rw [Nat.testBit_xor, rest, Nat.testBit_two_pow]
  grind

/-- Whether each symbol of `x` has the property. -/
@[specialize] def allMembers (p : Nat → Bool) (x : Nat) : Bool :=
  if _h : x = 0 then true else p (x ^^^ dropLowest x).log2 && allMembers p (dropLowest x)
decreasing_by exact dropLowest_lt _h

theorem of_allMembers {p} (all : allMembers p x) (has : x.testBit s) : p s := by
  fun_induction allMembers p x with
  | case1 => simp at has
  | case2 x h ih =>
    obtain ⟨i, single, rest⟩ := exists_lowest_bit h
    rw [Bool.and_eq_true, single, Nat.log2_two_pow] at all
    by_cases same : s = i
    · exact same ▸ all.1
    · exact ih all.2 (by simp [rest, has, same])

/-- The number of symbols, plus `counted`. -/
def size (x : Nat) (counted : Nat := 0) : Nat :=
  if _h : x = 0 then counted else size (dropLowest x) (counted + 1)
decreasing_by exact dropLowest_lt _h

theorem length_le_size {xs : List Nat} {counted} (distinct : xs.Nodup)
    (inside : ∀ s ∈ xs, x.testBit s) : xs.length + counted ≤ size x counted := by
  fun_induction size x counted generalizing xs with
  | case1 =>
    simp [List.eq_nil_iff_forall_not_mem.2 fun s hs => ne_zero_of_testBit (inside s hs) rfl]
  | case2 x counted h ih =>
    obtain ⟨i, -, rest⟩ := exists_lowest h
    have := ih (distinct.erase i) fun s hs => by
      rw [distinct.mem_erase_iff] at hs
      simp [rest, hs.1, inside s hs.2]
    have := List.le_length_erase (a := i) (l := xs)
    omega

/-- A table of `f` on the numbers below `l`. -/
@[inline] def tabulate (l : Nat) (f : Nat → Nat) : Array Nat := (Array.range l).map f

theorem getD_tabulate {l f} (h : s < l) : (tabulate l f).getD s 0 = f s := by simp [tabulate, h]

end Decksat
