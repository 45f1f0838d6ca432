import Decksat.Search.Cube

/-!
# Record 0: sets of possible cards, as rows of words

The possible cards are sorted into classes. A row has a word for each class, and bit `i` of that
word stands for card `i` of the class.
-/

namespace Decksat

abbrev Row := Array Nat

@[inline] def Row.word (row : Row) (w : Nat) : Nat := row.getD w 0

/-- Bit `i` of the word `w` stands for the card `y`. -/
def StandsFor (classes : List (List Nat)) (w i y : Nat) : Prop :=
  ∃ cards, classes[w]? = some cards ∧ cards[i]? = some y

/-- The row has not lost any of the further cards `rest`. -/
def Keeps (classes : List (List Nat)) (row : Row) (rest : List Nat) : Prop :=
  ∀ y ∈ rest, ∀ w i, StandsFor classes w i y → (row.word w).testBit i

/-- The cards that have a property. -/
@[inline] def rowOf (classes : List (List Nat)) (p : Nat → Bool) : Row :=
  classes.toArray.map (select p)

/-- The bits that exactly one of the rows has in its word `w`. -/
def exactlyOnce (w once twice : Nat) : List Row → Nat
  | [] => without once twice
  | row :: rows => exactlyOnce w (once ||| row.word w) (twice ||| (once &&& row.word w)) rows

structure Candidate where
  card : Nat
  /-- The cards that share exactly one symbol with this one. Many are never asked for. -/
  partners : Thunk Row

structure Table where
  /-- By symbol: the cards that have it. -/
  carriers : Array Row
  /-- By word, and then by bit. -/
  candidates : Array (Array Candidate)

def carriersOf (l : Nat) (classes : List (List Nat)) : Array Row :=
  (Array.range l).map fun s => rowOf classes (·.testBit s)

def partnersOf (carriers : Array Row) (card : Nat) : Row :=
  let rows := (members carriers.size card).map (carriers.getD · #[])
  (carriers.getD 0 #[]).mapIdx fun w _ => exactlyOnce w 0 0 rows

def Table.of (l : Nat) (classes : List (List Nat)) : Table :=
  let carriers := carriersOf l classes
  ⟨carriers, classes.toArray.map fun cards =>
    cards.toArray.map fun card => ⟨card, .mk fun _ => partnersOf carriers card⟩⟩

/-- The cards of the row that are among the partners, and have none of the symbols `full`. -/
def Table.narrow (table : Table) (row partners : Row) (full : Nat) : Row :=
  let barred := if full = 0 then [] else members table.carriers.size full
  row.mapIdx fun w word =>
    barred.foldl (fun word s => without word ((table.carriers.getD s #[]).word w))
      (word &&& partners.word w)

variable {classes : List (List Nat)} {row partners : Row} {rest : List Nat} {l w i y card : Nat}

theorem StandsFor.testBit_rowOf (h : StandsFor classes w i y) {p} :
    ((rowOf classes p).word w).testBit i = p y := by
  obtain ⟨cards, word, bit⟩ := h
  simp [rowOf, Row.word, word, testBit_select, bit]

theorem StandsFor.testBit_carriers (h : StandsFor classes w i y) {s} (hs : s < l) :
    (((carriersOf l classes).getD s #[]).word w).testBit i = y.testBit s := by
  simp [carriersOf, hs, h.testBit_rowOf]

theorem StandsFor.candidate (h : StandsFor classes w i y) :
    ((Table.of l classes).candidates.getD w #[])[i]? =
      some ⟨y, .mk fun _ => partnersOf (carriersOf l classes) y⟩ := by
  obtain ⟨cards, word, bit⟩ := h
  simp [Table.of, word, bit]

theorem Row.word_mapIdx {f} (h : w < row.size) : Row.word (row.mapIdx f) w = f w (row.word w) := by
  simp [Row.word, h]

theorem Row.lt_size (h : (row.word w).testBit i) : w < row.size :=
  Nat.lt_of_not_le fun past => by simp [Row.word, past] at h

theorem testBit_exactlyOnce {rows : List Row} {once twice : Nat} (fresh : twice.testBit i = false)
    (one : (once.testBit i).toNat + rows.countP (fun row => (row.word w).testBit i) = 1) :
    (exactlyOnce w once twice rows).testBit i := by
  induction rows generalizing once twice with
  | nil => simpa [exactlyOnce, fresh] using one
  | cons row rows ih =>
    rw [List.countP_cons] at one
    apply ih <;> grind

theorem keeps_partners (positive : 0 < l) (meet : ∀ y ∈ rest, common l card y = 1) :
    Keeps classes (partnersOf (carriersOf l classes) card) rest := fun y hy w i h => by
  have inside : w < ((carriersOf l classes).getD 0 #[]).size := by
    obtain ⟨_, word, _⟩ := h
    simpa [carriersOf, positive, rowOf] using (List.getElem?_eq_some_iff.1 word).1
  rw [partnersOf, Row.word_mapIdx inside, show (carriersOf l classes).size = l by simp [carriersOf]]
  refine testBit_exactlyOnce (Nat.zero_testBit i) ?_
  rw [Nat.zero_testBit, Bool.toNat_false, Nat.zero_add, List.countP_map, ← meet y hy]
  exact List.countP_congr fun s hs => by
    rw [Function.comp_apply, h.testBit_carriers (mem_members.1 hs).1]

theorem Keeps.narrow {full : Nat} (k : Keeps classes row rest) (p : Keeps classes partners rest)
    (room : ∀ y ∈ rest, ∀ s, full.testBit s → y.testBit s = false) :
    Keeps classes ((Table.of l classes).narrow row partners full) rest := fun y hy w i h => by
  rw [Table.narrow, Row.word_mapIdx (Row.lt_size (k y hy w i h))]
  refine List.foldlRecOn (motive := fun word : Nat => word.testBit i = true) _ _
    (by simp [k y hy w i h, p y hy w i h]) fun word has s hs => ?_
  obtain ⟨below, barred⟩ := mem_members.1 (List.mem_ite_nil_left.1 hs).2
  have := h.testBit_carriers (l := l) (s := s) (by simpa [Table.of, carriersOf] using below)
  rw [testBit_without, has, Table.of, this, room y hy s barred]
  rfl

/-- A word that has none of the cards may be emptied. -/
theorem Keeps.clear (k : Keeps classes row rest) (none : ∀ y ∈ rest, ∀ i, ¬StandsFor classes w i y) :
    Keeps classes (row.setIfInBounds w 0) rest := fun y hy v i h => by
  have other : w ≠ v := fun same => none y hy i (same ▸ h)
  simpa [Row.word, other] using k y hy v i h

end Decksat
