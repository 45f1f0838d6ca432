import Decksat.Search.Cube

/-!
# Record 0: groups and classes

A group holds the cards that are still possible with one symbol of the first card. Those of one
class share a second symbol, so a deck has at most one of them.
-/

namespace Decksat

structure Group where
  symbol : Nat
  lacking : Nat
  classes : List (List Nat)

/-- Whether `other` shares exactly one symbol with `card`, and not one that `card` makes full. -/
@[inline] def follows (card filled other : Nat) : Bool :=
  let shared := card &&& other
  shared &&& ((shared - 1) ||| filled) == 0 && shared != 0

@[inline] def Group.lackingAfter (group : Group) (card : Nat) : Nat :=
  group.lacking - if card.testBit group.symbol then 1 else 0

/-- Whether `needed` of the classes have a card that can follow `card`. -/
def enoughFollow (card filled : Nat) : (needed : Nat) → List (List Nat) → Bool
  | 0, _ => true
  | _ + 1, [] => false
  | needed + 1, cards :: classes =>
    if cards.any (follows card filled) then enoughFollow card filled needed classes
    else enoughFollow card filled (needed + 1) classes

/-- The group once `card` is chosen. -/
def Group.after (card filled : Nat) (group : Group) : Group where
  symbol := group.symbol
  lacking := group.lackingAfter card
  classes := (group.classes.map (·.filter (follows card filled))).filter (!·.isEmpty)

/-- The group is true of the further cards `rest`. -/
structure Group.Describes (group : Group) (rest : List Nat) : Prop where
  lacking_le : group.lacking ≤ multiplicity rest group.symbol
  listed : ∀ y ∈ rest, y.testBit group.symbol → ∃ cards ∈ group.classes, y ∈ cards
  second : ∀ cards ∈ group.classes, ∃ t, t ≠ group.symbol ∧ ∀ y ∈ cards, y.testBit t

variable {group : Group} {rest : List Nat} {card other filled : Nat}

theorem follows_of_meet (meet : Meet card other)
    (room : ∀ s, card.testBit s → other.testBit s → filled.testBit s = false) :
    follows card filled other := by
  obtain ⟨s, only⟩ := meet
  have shared : card &&& other = 2 ^ s := Nat.eq_of_testBit_eq fun t => by
    rw [Bool.eq_iff_iff, Nat.testBit_and, Bool.and_eq_true, only, Nat.testBit_two_pow]
    simp [eq_comm]
  have := room s ((only s).2 rfl).1 ((only s).2 rfl).2
  simp only [follows, shared, Bool.and_eq_true, beq_iff_eq, bne_iff_ne]
  refine ⟨eq_zero_iff.2 fun t => ?_, Nat.ne_of_gt (Nat.two_pow_pos s)⟩
  by_cases same : s = t
  · simp [← same, this]
  · simp [same]

theorem enoughFollow_of_le {needed} {classes : List (List Nat)}
    (h : needed ≤ classes.countP (·.any (follows card filled))) :
    enoughFollow card filled needed classes := by
  fun_induction enoughFollow card filled needed classes with
  | case1 => rfl
  | case2 => simp at h
  | case3 _ _ _ some ih => exact ih (by rw [List.countP_cons, if_pos some] at h; omega)
  | case4 _ _ _ none ih => exact ih (by rwa [List.countP_cons, if_neg none] at h)

namespace Group.Describes

/-- At most one card of a class can be chosen. -/
theorem lacking_le_classes (g : group.Describes rest) (meet : rest.Pairwise Meet) :
    group.lacking ≤ group.classes.length := by
  have some := const_le_total (xs := star rest group.symbol) (k := 1)
    (f := fun y => group.classes.countP fun cards => y ∈ cards) fun y hy =>
      List.countP_pos_iff.2 (by simpa using g.listed y (mem_star.1 hy).1 (mem_star.1 hy).2)
  have one := total_le_const (xs := group.classes) (k := 1)
    (f := fun cards => (star rest group.symbol).countP fun y => y ∈ cards) fun cards hc =>
      have ⟨t, ne, all⟩ := g.second cards hc
      Nat.le_trans (List.countP_mono_left fun y _ hy => all y (of_decide_eq_true hy))
        (together_le_one meet ne)
  rw [count_exchange (fun y (cards : List Nat) => y ∈ cards), length_star] at some
  have := g.lacking_le
  omega

theorem after (g : group.Describes rest) (chosen : card ∈ rest)
    (follow : ∀ y ∈ rest.erase card, follows card filled y) :
    (group.after card filled).Describes (rest.erase card) where
  lacking_le := by
    have := g.lacking_le
    rw [multiplicity_perm (List.perm_cons_erase chosen), multiplicity_cons] at this
    exact Nat.sub_le_of_le_add this
  listed y hy has := by
    obtain ⟨cards, hc, inside⟩ := g.listed y (List.mem_of_mem_erase hy) has
    have kept := List.mem_filter.2 ⟨inside, follow y hy⟩
    refine ⟨_, List.mem_filter.2 ⟨List.mem_map_of_mem hc, ?_⟩, kept⟩
    rw [Bool.not_eq_true', List.isEmpty_eq_false_iff]
    exact List.ne_nil_of_mem kept
  second _ hc := by
    obtain ⟨cards, old, rfl⟩ := List.mem_map.1 (List.mem_filter.1 hc).1
    obtain ⟨t, ne, all⟩ := g.second cards old
    exact ⟨t, ne, fun y hy => all y (List.mem_filter.1 hy).1⟩

theorem enough (g : (group.after card filled).Describes rest) (meet : rest.Pairwise Meet) :
    enoughFollow card filled (group.lackingAfter card) group.classes := by
  refine enoughFollow_of_le (Nat.le_trans (g.lacking_le_classes meet) ?_)
  rw [Group.after, ← List.countP_eq_length_filter, List.countP_map]
  exact List.countP_mono_left fun cards _ => by simp

/-- The classes may change their order, and lose those with no card of the deck. -/
theorem among (g : group.Describes rest) {classes : List (List Nat)}
    (fewer : classes ⊆ group.classes)
    (kept : ∀ cards ∈ group.classes, ∀ y ∈ rest, y ∈ cards → cards ∈ classes) :
    { group with classes }.Describes rest where
  lacking_le := g.lacking_le
  listed y hy has :=
    have ⟨cards, hc, inside⟩ := g.listed y hy has
    ⟨cards, kept cards hc y hy inside, inside⟩
  second cards hc := g.second cards (fewer hc)

end Group.Describes

end Decksat
