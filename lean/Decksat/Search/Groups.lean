import Decksat.Search.Rows

/-!
# Record 0: groups and classes

A group has the classes of the possible cards with one symbol of the first card. The cards of one
class share a second symbol, so a deck has at most one of them.
-/

namespace Decksat

structure Group where
  symbol : Nat
  lacking : Nat
  /-- The positions of its classes in a row. -/
  words : List Nat

/-- `counted`, plus how many of these words have a card that is in both rows. -/
def sharedWords (row other : Row) (counted : Nat) : List Nat → Nat
  | [] => counted
  | w :: words => sharedWords row other (counted + min (row.word w &&& other.word w) 1) words

/-- How many cards the group lacks once `card` is chosen. -/
@[inline] def Group.lackingAfter (group : Group) (card : Nat) : Nat :=
  group.lacking - if card.testBit group.symbol then 1 else 0

/-- The groups that still lack a card once `card` is chosen. -/
def groupsAfter (card : Nat) : List Group → List Group
  | [] => []
  | group :: groups =>
    if !card.testBit group.symbol then group :: groupsAfter card groups
    else if group.lacking ≤ 1 then groupsAfter card groups
    else { group with lacking := group.lackingAfter card } :: groupsAfter card groups

/-- The group is true of the further cards `rest`. -/
structure Group.Describes (group : Group) (classes : List (List Nat)) (rest : List Nat) : Prop where
  lacking_le : group.lacking ≤ multiplicity rest group.symbol
  listed : ∀ y ∈ rest, y.testBit group.symbol →
    ∃ w ∈ group.words, ∃ cards, classes[w]? = some cards ∧ y ∈ cards
  second : ∀ w ∈ group.words, ∃ cards, classes[w]? = some cards ∧
    ∃ t, t ≠ group.symbol ∧ ∀ y ∈ cards, y.testBit t

variable {group : Group} {classes : List (List Nat)} {rest : List Nat} {card : Nat} {row other : Row}

theorem sharedWords_eq {counted words} : sharedWords row other counted words =
    counted + words.countP fun w => row.word w &&& other.word w != 0 := by
  induction words generalizing counted <;> grind [sharedWords]

namespace Group.Describes

/-- At most one card of a class can be chosen. -/
theorem lacking_le_count (g : group.Describes classes rest) (meet : rest.Pairwise Meet)
    {p : Nat → Bool} (used : ∀ y ∈ rest, ∀ w i, StandsFor classes w i y → p w) :
    group.lacking ≤ group.words.countP p := by
  have some := const_le_total (xs := star rest group.symbol) (k := 1)
    (f := fun y => (group.words.filter p).countP fun w => y ∈ classes.getD w []) fun y hy => by
      obtain ⟨w, hw, cards, word, inside⟩ := g.listed y (mem_star.1 hy).1 (mem_star.1 hy).2
      obtain ⟨i, bit⟩ := List.getElem?_of_mem inside
      exact List.countP_pos_iff.2 ⟨w,
        List.mem_filter.2 ⟨hw, used y (mem_star.1 hy).1 w i ⟨_, word, bit⟩⟩, by simpa [word]⟩
  have one := total_le_const (xs := group.words.filter p) (k := 1)
    (f := fun w => (star rest group.symbol).countP fun y => y ∈ classes.getD w []) fun w hw =>
      have ⟨_, word, t, ne, all⟩ := g.second w (List.mem_filter.1 hw).1
      Nat.le_trans (List.countP_mono_left fun y _ hy => all y (by simpa [word] using hy))
        (together_le_one meet ne)
  rw [count_exchange (fun y w => y ∈ classes.getD w []), length_star] at some
  have := g.lacking_le
  rw [List.countP_eq_length_filter]
  omega

theorem lacking_le_shared (g : group.Describes classes rest) (meet : rest.Pairwise Meet)
    (k : Keeps classes row rest) (k' : Keeps classes other rest) :
    group.lacking ≤ sharedWords row other 0 group.words := by
  rw [sharedWords_eq, Nat.zero_add]
  exact g.lacking_le_count meet fun y hy w i h => bne_iff_ne.2 <|
    ne_zero_of_testBit (s := i) (by simp [k y hy w i h, k' y hy w i h])

theorem after (g : group.Describes classes rest) (chosen : card ∈ rest) :
    { group with lacking := group.lackingAfter card }.Describes classes (rest.erase card) where
  lacking_le := by
    have := g.lacking_le
    rw [multiplicity_perm (List.perm_cons_erase chosen), multiplicity_cons] at this
    exact Nat.sub_le_of_le_add this
  listed y hy := g.listed y (List.mem_of_mem_erase hy)
  second := g.second

/-- The classes of other groups may follow. -/
theorem append (g : group.Describes classes rest) {more} : group.Describes (classes ++ more) rest :=
  have same {w cards} (h : classes[w]? = some cards) : (classes ++ more)[w]? = some cards := by
    rw [List.getElem?_append_left (List.getElem?_eq_some_iff.1 h).1, h]
  { lacking_le := g.lacking_le
    listed := fun y hy has =>
      have ⟨w, hw, cards, word, inside⟩ := g.listed y hy has
      ⟨w, hw, cards, same word, inside⟩
    second := fun w hw => (g.second w hw).imp fun _ h => ⟨same h.1, h.2⟩ }

end Group.Describes

theorem groupsAfter_describe {groups : List Group} (chosen : card ∈ rest)
    (described : ∀ g ∈ groups, g.Describes classes rest) :
    ∀ g ∈ groupsAfter card groups, g.Describes classes (rest.erase card) := by
  induction groups with
  | nil => simp [groupsAfter]
  | cons group groups ih =>
    rw [List.forall_mem_cons] at described
    have own := described.1.after chosen
    unfold groupsAfter
    split
    next off =>
      rw [Bool.not_eq_true'] at off
      exact List.forall_mem_cons.2 ⟨by simpa [Group.lackingAfter, off] using own, ih described.2⟩
    · split
      · exact ih described.2
      · exact List.forall_mem_cons.2 ⟨own, ih described.2⟩

end Decksat
