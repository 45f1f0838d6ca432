import Decksat.Counting.Profiles

/-! # Part 2: the types of a profile -/

namespace Decksat

/-- The descending lists of `count` numbers from `top` to 2 with this sum. -/
def listsWith : (count top sum : Nat) → List (List Nat)
  | 0, _, sum => if sum = 0 then [[]] else []
  | count + 1, top, sum =>
    (List.range' 2 (top - 1)).flatMap fun m =>
      if m + count * 2 ≤ sum ∧ sum ≤ m + count * m then (listsWith count m (sum - m)).map (m :: ·)
      else []

def Cell.types (cell : Cell) (profile : List Nat) : List (List Nat) :=
  (listsWith cell.order (profile.headD 0) cell.cardSum).filter (·.isSublist profile)

def typeOf (l : Nat) (cards : List Nat) (x : Nat) : List Nat :=
  ((ranked l cards).filter x.testBit).map (multiplicity cards)

variable {cell : Cell} {cards : List Nat} {l x : Nat}

theorem nodup_listsWith {count top sum} : (listsWith count top sum).Nodup := by
  induction count generalizing top sum with
  | zero => unfold listsWith; split <;> simp
  | succ count ih =>
    refine List.pairwise_flatMap.2 ⟨fun m _ => ?_, List.nodup_range' (h := Nat.one_pos) |>.imp ?_⟩
    · split
      · exact List.pairwise_map.2 (ih.imp (by simp))
      · exact .nil
    · intro m k ne a ha b hb
      simp only [List.mem_ite_nil_right, List.mem_map] at ha hb
      grind

theorem Cell.nodup_types {profile} : (cell.types profile).Nodup := nodup_listsWith.filter _

theorem Descends.mem_listsWith {top ms} (h : Descends top ms) :
    ms ∈ listsWith ms.length top (total ms fun m => m) := by
  induction ms generalizing top with
  | nil => simp [listsWith]
  | cons m ms ih =>
    obtain ⟨low, high, rest⟩ := h
    have least := const_le_total (f := fun m => m) fun m hm => (rest.bounds m hm).1
    have most := total_le_const (f := fun m => m) fun m hm => (rest.bounds m hm).2
    rw [List.length_cons, listsWith, List.mem_flatMap]
    exact ⟨m, List.mem_range'_1.2 (by omega), by simpa [least, most] using ih rest⟩

theorem typeOf_sublist : (typeOf l cards x).Sublist (profileOf l cards) := List.filter_sublist.map _

theorem typeOf_perm : (typeOf l cards x).Perm ((members l x).map (multiplicity cards)) :=
  (ranked_perm.filter _).map _

theorem le_headD {ms : List Nat} {m} (sorted : ms.Pairwise (· ≥ ·)) (h : m ∈ ms) :
    m ≤ ms.headD 0 := by
  cases sorted <;> grind

/-- Every card has one of the types. -/
theorem Design.mem_types (d : Design cell cards) (hx : x ∈ cards) :
    typeOf cell.symbols cards x ∈ cell.types (profileOf cell.symbols cards) := by
  have part := typeOf_sublist (l := cell.symbols) (cards := cards) (x := x)
  have := (Descends.of_sorted (profileOf_sorted.sublist part) fun m hm =>
    ⟨(d.profile_bounds m (part.subset hm)).1, le_headD profileOf_sorted (part.subset hm)⟩
    ).mem_listsWith
  rw [total_perm typeOf_perm, total_map, d.card_sum hx, typeOf_perm.length_eq, List.length_map,
    d.size_eq x hx] at this
  exact List.mem_filter.2 ⟨this, List.isSublist_iff_sublist.2 part⟩

end Decksat
