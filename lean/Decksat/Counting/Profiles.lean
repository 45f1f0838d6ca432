import Decksat.Design.Facts

/-!
# Part 2: the profiles of a cell

A profile is kept as the descending list of the multiplicities of all `l` symbols.
-/

namespace Decksat

/-- A descending list of numbers from `top` down to 2. -/
def Descends (top : Nat) : List Nat → Prop
  | [] => True
  | m :: rest => 2 ≤ m ∧ m ≤ top ∧ Descends m rest

theorem Descends.bounds {top ms} (h : Descends top ms) : ∀ m ∈ ms, 2 ≤ m ∧ m ≤ top := by
  induction ms generalizing top with
  | nil => simp
  | cons m ms ih =>
    exact List.forall_mem_cons.2 ⟨⟨h.1, h.2.1⟩, fun k hk =>
      (ih h.2.2 k hk).imp_right (Nat.le_trans · h.2.1)⟩

theorem Descends.of_sorted {top} {ms : List Nat} (sorted : ms.Pairwise (· ≥ ·))
    (bounds : ∀ m ∈ ms, 2 ≤ m ∧ m ≤ top) : Descends top ms := by
  induction sorted generalizing top with
  | nil => trivial
  | cons first _ ih =>
    rw [List.forall_mem_cons] at bounds
    exact ⟨bounds.1.1, bounds.1.2, ih fun k hk => ⟨(bounds.2 k hk).1, first k hk⟩⟩

/-- A test of whether `count` numbers from 2 to `top` can have this sum and this sum of squares.
It adds up `(m - 2) (top - m) ≥ 0`, and `(m - q) (m - q - 1) ≥ 0` for `q` near the mean. -/
def mayHaveSums (count top sum squares : Nat) : Bool :=
  count * 2 ≤ sum && sum ≤ count * top && squares + count * (2 * top) ≤ (2 + top) * sum &&
    let q := sum / count
    (2 * q + 1) * sum ≤ squares + count * (q * (q + 1))

def profilesWith : (count top sum squares : Nat) → List (List Nat)
  | 0, _, sum, squares => if sum = 0 ∧ squares = 0 then [[]] else []
  | count + 1, top, sum, squares =>
    if mayHaveSums (count + 1) top sum squares then
      (List.range' 2 (top - 1)).flatMap fun m =>
        if m ≤ sum ∧ m * m ≤ squares then
          (profilesWith count m (sum - m) (squares - m * m)).map (m :: ·)
        else []
    else []

def Cell.profiles (cell : Cell) : List (List Nat) :=
  profilesWith cell.symbols cell.top (cell.cards * cell.order) (cell.cards * cell.cardSum)

theorem Descends.mayHaveSums {top ms} (h : Descends top ms) :
    mayHaveSums ms.length top (total ms fun m => m) (total ms fun m => m * m) := by
  have wide := total_le (xs := ms) (f := fun m => m * m + 2 * top) (g := fun m => (2 + top) * m)
    fun m hm => by
      obtain ⟨a, rfl⟩ := Nat.exists_eq_add_of_le (h.bounds m hm).1
      obtain ⟨b, rfl⟩ := Nat.exists_eq_add_of_le (h.bounds _ hm).2
      exact Nat.le.intro (k := a * b) (by grind)
  have narrow := fun q => total_le (xs := ms) (f := fun m => (2 * q + 1) * m)
    (g := fun m => m * m + q * (q + 1)) fun m _ => by
      rcases Nat.lt_or_ge q m with more | less
      · obtain ⟨a, rfl⟩ := Nat.exists_eq_add_of_lt more
        exact Nat.le.intro (k := a * (a + 1)) (by grind)
      · obtain ⟨a, rfl⟩ := Nat.exists_eq_add_of_le less
        exact Nat.le.intro (k := a * (a + 1)) (by grind)
  simp only [total_add, total_const] at wide narrow
  simp only [Decksat.mayHaveSums, Bool.and_eq_true, decide_eq_true_eq]
  exact ⟨⟨⟨const_le_total fun m hm => (h.bounds m hm).1,
    total_le_const fun m hm => (h.bounds m hm).2⟩, total_mul ▸ wide⟩, total_mul ▸ narrow _⟩

theorem Descends.mem_profilesWith {top ms} (h : Descends top ms) :
    ms ∈ profilesWith ms.length top (total ms fun m => m) (total ms fun m => m * m) := by
  induction ms generalizing top with
  | nil => simp [profilesWith]
  | cons m ms ih =>
    rw [List.length_cons, profilesWith, if_pos (by exact h.mayHaveSums), List.mem_flatMap]
    obtain ⟨low, high, rest⟩ := h
    exact ⟨m, List.mem_range'_1.2 (by omega), by simpa using ih rest⟩

/-- The symbols, by descending multiplicity. -/
def ranked (l : Nat) (cards : List Nat) : List Nat :=
  (List.range l).mergeSort fun s t => multiplicity cards s ≥ multiplicity cards t

def profileOf (l : Nat) (cards : List Nat) : List Nat := (ranked l cards).map (multiplicity cards)

variable {cell : Cell} {cards : List Nat} {l : Nat}

theorem ranked_perm : (ranked l cards).Perm (List.range l) := List.mergeSort_perm _ _

theorem profileOf_sorted : (profileOf l cards).Pairwise (· ≥ ·) :=
  List.pairwise_map.2 <| (List.pairwise_mergeSort (by simp; omega) (by simp; omega) _).imp (by simp)

theorem Design.profile_bounds (d : Design cell cards) :
    ∀ m ∈ profileOf cell.symbols cards, 2 ≤ m ∧ m ≤ cell.top :=
  List.forall_mem_map.2 fun s hs =>
    have hs := List.mem_range.1 (ranked_perm.mem_iff.1 hs)
    ⟨d.two_cards s hs, d.le_top hs⟩

theorem Design.mem_profiles (d : Design cell cards) :
    profileOf cell.symbols cards ∈ cell.profiles := by
  have := (Descends.of_sorted profileOf_sorted d.profile_bounds).mem_profilesWith
  rwa [profileOf, total_map, total_map, total_perm ranked_perm, total_perm ranked_perm,
    d.sum_multiplicities, d.sum_squares, List.length_map, ranked_perm.length_eq,
    List.length_range] at this

end Decksat
