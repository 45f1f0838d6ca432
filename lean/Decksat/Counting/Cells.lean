import Decksat.Claim
import Decksat.Design.Facts

/-! # Part 2: a question leaves finitely many cells -/

namespace Decksat

theorem two_mul_le_squares (a b : Nat) : 2 * (a * b) ≤ a * a + b * b := by
  rcases Nat.le_total a b with h | h <;> obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h <;>
    simp only [Nat.mul_add, Nat.add_mul, Nat.mul_comm k] <;> omega

namespace Design

variable {cell : Cell} {cards : List Nat} (d : Design cell cards)
include d

theorem order_lt_cards : cell.order < cell.cards := by
  obtain ⟨x, hx⟩ := List.exists_mem_of_ne_nil _ d.nonempty
  have := const_le_total (xs := members cell.symbols x) fun s hs =>
    d.two_cards s (mem_members.1 hs).1
  rw [d.card_sum hx, d.size_eq x hx, Cell.cardSum] at this
  have := d.two_le_order
  omega

theorem cards_le_delta : cell.cards ≤ cell.delta := by
  obtain ⟨x, hx⟩ := List.exists_mem_of_ne_nil _ d.nonempty
  have := total_le_const (xs := members cell.symbols x) fun s _ => d.star_bound s
  rw [d.card_sum hx, d.size_eq x hx, Cell.cardSum] at this
  rw [Cell.delta, Nat.mul_sub_one]
  omega

/-- A symbol that shares a card with all the symbols of a card without it is on `n` cards. -/
theorem cards_of_paired (paired : Paired cell.symbols cards) : cell.delta ≤ cell.cards := by
  obtain ⟨x, hx⟩ := List.exists_mem_of_ne_nil _ d.nonempty
  have full : ∀ s ∈ members cell.symbols x, cell.order ≤ multiplicity cards s := fun s hs => by
    obtain ⟨y, hy, lacks⟩ := d.exists_card_without s
    rw [← d.outside_card hy lacks, ← d.size_eq y hy, ← Nat.mul_one (List.length _)]
    refine const_le_total fun t ht => multiplicity_pos.2 ?_
    simpa [and_assoc] using paired s (mem_members.1 hs).1 t (mem_members.1 ht).1
  have := const_le_total full
  rw [d.card_sum hx, d.size_eq x hx, Cell.cardSum] at this
  have := d.order_lt_cards
  rw [Cell.delta, Nat.mul_sub_one]
  omega

theorem symbols_le : cell.symbols ≤ cell.cards * cell.order / 2 := by
  have := const_le_total fun s hs => d.two_cards s (List.mem_range.1 hs)
  rw [d.sum_multiplicities, List.length_range] at this
  omega

/-- The sum of the squares of `n m - (c + n - 1)` is not negative. -/
theorem cauchy_schwarz : cell.cards * cell.order * cell.order ≤ cell.symbols * cell.cardSum := by
  have squares := total_le (xs := List.range cell.symbols)
    (f := fun s => 2 * cell.order * cell.cardSum * multiplicity cards s)
    (g := fun s => cell.order * cell.order * (multiplicity cards s * multiplicity cards s) +
      cell.cardSum * cell.cardSum) fun s _ => by
      have := two_mul_le_squares (cell.order * multiplicity cards s) cell.cardSum
      grind
  rw [total_add, total_mul, total_mul, d.sum_multiplicities, d.sum_squares, total_const,
    List.length_range] at squares
  have positive : 0 < cell.cardSum := by
    have := d.two_le_order
    unfold Cell.cardSum
    omega
  exact Nat.le_of_mul_le_mul_right (by grind) positive

/-- That bound, for the least number of cards. -/
theorem order_le_symbols : cell.order * (cell.order + 1) / 2 ≤ cell.symbols := by
  have bound := d.cauchy_schwarz
  obtain ⟨k, more⟩ := Nat.exists_eq_add_of_lt d.order_lt_cards
  obtain ⟨j, order⟩ := Nat.exists_eq_add_of_le d.two_le_order
  have sum : cell.cardSum = 2 * cell.order + k := by unfold Cell.cardSum; omega
  have least : cell.order * (cell.order + 1) * cell.cardSum + cell.order * k * (j + 1) =
      2 * (cell.cards * cell.order * cell.order) := by rw [sum, more, order]; grind
  refine Nat.div_le_of_le_mul (Nat.le_of_mul_le_mul_right (c := cell.cardSum) ?_ (by omega))
  rw [Nat.mul_assoc 2]
  omega

end Design

/-- The numbers of the range from `low` to `high`. -/
def Range.between (range : Range) (low high : Nat) : List Nat :=
  let first := max low range.low
  List.range' first (min high (range.high.getD high) + 1 - first)

def Range.reaches (range : Range) (x : Nat) : Bool := range.high.all (x ≤ ·)

theorem Range.mem_between {range : Range} {low high x} (h : range.has x) (above : low ≤ x)
    (below : x ≤ high) : x ∈ range.between low high := by
  rcases range with ⟨_, _ | _⟩ <;> simp [has, between, List.mem_range'_1] at h ⊢ <;> omega

theorem Range.reaches_of_has {range : Range} {x y} (h : range.has y) (le : x ≤ y) :
    range.reaches x := by
  rcases range with ⟨_, _ | _⟩ <;> simp [has, reaches] at h ⊢; omega

def Question.fewestCards (question : Question) (n : Nat) : Nat :=
  if question.paired then n * (n - 1) + 1 else n + 1

/-- Whether the upper bounds leave room for the order `n` or a greater one. -/
def Question.reachesOrder (question : Question) (n : Nat) : Bool :=
  question.order.reaches n && question.cards.reaches (question.fewestCards n) &&
    question.symbols.reaches (n * (n + 1) / 2)

def greatestOrder : Nat := 128

def Question.isBounded (question : Question) : Bool :=
  !question.reachesOrder (max question.order.low (greatestOrder + 1))

/-- The orders, each with its numbers of cards. All the cells at once might not fit in memory. -/
def Question.rows (question : Question) : List (Nat × Nat) :=
  ((question.order.between 2 greatestOrder).filter question.reachesOrder).flatMap fun n =>
    (question.cards.between (question.fewestCards n) (n * (n - 1) + 1)).map (n, ·)

def Question.cells (question : Question) : Nat × Nat → List Cell
  | (n, c) => (question.symbols.between (c * n * n / (c + n - 1)) (c * n / 2)).map (⟨n, c, ·⟩)

theorem Question.mem_cells {question : Question} {cell cards} (bounded : question.isBounded)
    (asked : question.has cell) (d : Design cell cards)
    (paired : question.paired → Paired cell.symbols cards) :
    ∃ row ∈ question.rows, cell ∈ question.cells row := by
  simp only [has, Bool.and_eq_true] at asked
  obtain ⟨⟨order, cards⟩, symbols⟩ := asked
  have fewest : ∀ n ≤ cell.order, question.fewestCards n ≤ cell.cards := fun n le => by
    unfold fewestCards
    split
    · exact Nat.le_trans (Nat.succ_le_succ (Nat.mul_le_mul le (Nat.sub_le_sub_right le 1)))
        (d.cards_of_paired (paired ‹_›))
    · exact Nat.lt_of_le_of_lt le d.order_lt_cards
  have reaches : ∀ n ≤ cell.order, question.reachesOrder n := fun n le => by
    simp only [reachesOrder, Bool.and_eq_true]
    exact ⟨⟨Range.reaches_of_has order le,
      Range.reaches_of_has cards (fewest n le)⟩,
      Range.reaches_of_has symbols <| Nat.le_trans
        (Nat.div_le_div_right (Nat.mul_le_mul le (Nat.succ_le_succ le))) d.order_le_symbols⟩
  have small : cell.order ≤ greatestOrder := Nat.le_of_not_lt fun large => by
    have low : question.order.low ≤ cell.order := by simp [Range.has] at order; exact order.1
    simp [isBounded, reaches _ (Nat.max_le.2 ⟨low, large⟩)] at bounded
  simp only [rows, cells, List.mem_flatMap, List.mem_map, List.mem_filter]
  exact ⟨(cell.order, cell.cards),
    ⟨_, ⟨Range.mem_between order d.two_le_order small, reaches _ (Nat.le_refl _)⟩,
      _, Range.mem_between cards (fewest _ (Nat.le_refl _)) d.cards_le_delta, rfl⟩,
    _, Range.mem_between symbols
      (Nat.div_le_of_le_mul (Nat.mul_comm cell.symbols _ ▸ d.cauchy_schwarz)) d.symbols_le, rfl⟩

end Decksat
