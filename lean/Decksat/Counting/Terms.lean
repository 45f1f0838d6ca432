import Decksat.Counting.Types

/-! # Part 4: the linear facts that a sum may use -/

namespace Decksat

inductive Term where
  /-- The places of the symbols of multiplicity `m`. -/
  | places (weight : Int) (m : Nat)
  /-- Two symbols, of the multiplicities `m` and `k`, share at most one card. -/
  | pairs (weight : Nat) (m k : Nat)

/-- The number of pairs of an `m` and a `k` in a list. -/
def pairsIn (m k : Nat) (ms : List Nat) : Nat :=
  if m = k then ms.count m * (ms.count m - 1) / 2 else ms.count m * ms.count k

/-- What one card of this type adds to the left side. -/
def Term.coefficient (type : List Nat) : Term → Int
  | places weight m => weight * type.count m
  | pairs weight m k => weight * pairsIn m k type

/-- The right side. -/
def Term.bound (profile : List Nat) : Term → Int
  | places weight m => weight * (profile.count m * m : Nat)
  | pairs weight m k => weight * pairsIn m k profile

variable {cell : Cell} {cards : List Nat} {l x m k : Nat}

/-- The symbols of the multiplicity `m`. -/
def symbolsWith (l : Nat) (cards : List Nat) (m : Nat) : List Nat :=
  (List.range l).filter (multiplicity cards · == m)

theorem multiplicity_of_mem {s} (h : s ∈ symbolsWith l cards m) : multiplicity cards s = m := by
  simpa using (List.mem_filter.1 h).2

theorem count_profileOf : (profileOf l cards).count m = (symbolsWith l cards m).length := by
  rw [profileOf, List.count_eq_countP, List.countP_map, ranked_perm.countP_eq,
    List.countP_eq_length_filter]
  rfl

theorem count_typeOf : (typeOf l cards x).count m = (symbolsWith l cards m).countP x.testBit := by
  simp [typeOf_perm.count_eq, List.count_eq_countP, members, symbolsWith, List.countP_filter,
    Bool.and_comm, List.countP_map]

theorem places_fact :
    total cards (fun x => (typeOf l cards x).count m) = (profileOf l cards).count m * m := by
  simp only [count_typeOf, count_profileOf]
  exact (count_exchange Nat.testBit cards).trans (total_eq_const fun _ => multiplicity_of_mem)

/-- Counts in two ways a card with a symbol of `first` and a symbol of `second`. -/
theorem total_products (first second : List Nat) :
    total cards (fun x => first.countP x.testBit * second.countP x.testBit) =
      total first fun s => total second (multiplicity (star cards s)) :=
  (total_exchange (xs := cards) (fun s x => Nat.testBit x s) first).symm.trans <|
    total_congr fun s _ => count_exchange Nat.testBit (star cards s)

theorem Design.unequal_pairs_fact (d : Design cell cards) (ne : m ≠ k) :
    total cards (fun x => (typeOf l cards x).count m * (typeOf l cards x).count k) ≤
      (profileOf l cards).count m * (profileOf l cards).count k := by
  simp only [count_typeOf, count_profileOf, total_products]
  refine total_le_const fun s hs => Nat.mul_one (List.length _) ▸ total_le_const fun t ht => ?_
  exact together_le_one d.meet fun same =>
    ne ((multiplicity_of_mem hs).symm.trans (same ▸ multiplicity_of_mem ht))

theorem Design.equal_pairs_fact (d : Design cell cards) :
    total cards (fun x => (typeOf l cards x).count m * ((typeOf l cards x).count m - 1)) ≤
      (profileOf l cards).count m * ((profileOf l cards).count m - 1) := by
  have squares : total cards (fun x => (typeOf l cards x).count m * (typeOf l cards x).count m) ≤
      (profileOf l cards).count m * (m + ((profileOf l cards).count m - 1)) := by
    simp only [count_typeOf, count_profileOf, total_products]
    refine total_le_const fun s hs => ?_
    have distinct : (symbolsWith l cards m).Nodup := List.nodup_range.filter _
    have others := total_le_const (xs := (symbolsWith l cards m).erase s)
      (f := multiplicity (star cards s)) fun t ht =>
        together_le_one d.meet (distinct.mem_erase_iff.1 ht).1
    have own : multiplicity (star cards s) s ≤ m :=
      Nat.le_trans List.countP_le_length (by rw [length_star, multiplicity_of_mem hs]; omega)
    rw [List.length_erase_of_mem hs] at others
    rw [total_erase hs]
    omega
  have split : ∀ a : Nat, a * a = a * (a - 1) + a := fun a => by
    cases a <;> simp [Nat.mul_add]
  simp only [split, total_add, places_fact, Nat.mul_add] at squares
  omega

theorem Design.pairs_fact (d : Design cell cards) :
    total cards (fun x => pairsIn m k (typeOf l cards x)) ≤ pairsIn m k (profileOf l cards) := by
  unfold pairsIn
  split
  · rw [Nat.le_div_iff_mul_le Nat.two_pos, Nat.mul_comm, ← total_mul]
    exact Nat.le_trans (total_le fun _ _ => Nat.mul_div_le _ _) d.equal_pairs_fact
  next ne => exact d.unequal_pairs_fact ne

theorem sum_weighted (weight : Int) (f : Nat → Nat) :
    (cards.map fun x => weight * f x).sum = weight * total cards f := by
  induction cards <;> simp [*, Int.mul_add]

theorem Design.term_holds (d : Design cell cards) (term : Term) :
    (cards.map fun x => term.coefficient (typeOf l cards x)).sum ≤
      term.bound (profileOf l cards) := by
  cases term <;> simp only [Term.coefficient, Term.bound, sum_weighted]
  · rw [places_fact]; exact Int.le_refl _
  · exact Int.mul_le_mul_of_nonneg_left (Int.ofNat_le.2 d.pairs_fact) (Int.natCast_nonneg _)

end Decksat
