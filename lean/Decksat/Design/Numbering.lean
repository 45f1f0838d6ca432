import Decksat.Design.Basic

/-! # Numbering the symbols of a deck, and numbering them anew -/

namespace Decksat

variable {α β : Type} {cell : Cell}

theorem countP_positions (xs : List α) (p : α → Bool) :
    (List.range xs.length).countP (fun i => xs[i]?.any p) = xs.countP p := by
  induction xs with
  | nil => rfl
  | cons a xs ih =>
    simp [List.range_succ_eq_map, List.countP_cons, List.countP_map, Function.comp_def, ih]

theorem common_select (xs : List α) (p q : α → Bool) :
    common xs.length (select p xs) (select q xs) = xs.countP fun a => q a && p a := by
  rw [common_eq, ← countP_positions xs]
  refine List.countP_congr fun i _ => ?_
  simp only [testBit_select]
  cases xs[i]? <;> simp

theorem multiplicity_select {on : β → α → Bool} {cards : List β} {symbols : List α} {i}
    (h : i < symbols.length) :
    multiplicity (cards.map fun x => select (on x) symbols) i = cards.countP (on · symbols[i]) := by
  simp [multiplicity, List.countP_map, Function.comp_def, testBit_select, h]

/-- Any incidence of cards and symbols that obeys the axioms is a design, once each symbol is
named by its position in the list. -/
theorem design_of_incidence (on : β → α → Bool) {cards : List β} {symbols : List α}
    (two_le_order : 2 ≤ cell.order) (nonempty : cards ≠ [])
    (cards_eq : cards.length = cell.cards) (symbols_eq : symbols.length = cell.symbols)
    (size_eq : ∀ x ∈ cards, symbols.countP (on x) = cell.order)
    (one_match : cards.Pairwise fun x y => symbols.countP (fun s => on y s && on x s) = 1)
    (two_cards : ∀ s ∈ symbols, 2 ≤ cards.countP (on · s)) :
    Design cell (cards.map fun x => select (on x) symbols) where
  two_le_order := two_le_order
  nonempty := by simpa
  length_eq := by simpa
  within := List.forall_mem_map.2 fun x _ s has => Nat.lt_of_not_le fun large => by
    simp [testBit_select, symbols_eq, large] at has
  size_eq := List.forall_mem_map.2 fun x hx => by
    simpa [← common_self, ← symbols_eq, common_select] using size_eq x hx
  one_match := by simpa only [List.pairwise_map, ← symbols_eq, common_select]
  two_cards s hs := by
    rw [multiplicity_select (symbols_eq ▸ hs)]
    exact two_cards _ (List.getElem_mem _)

theorem nodup_eraseDups [DecidableEq α] : ∀ xs : List α, xs.eraseDups.Nodup
  | [] => by simp
  | a :: xs => by
    have := List.length_filter_le (fun b => !b == a) xs
    simp [List.eraseDups_cons, nodup_eraseDups (xs.filter fun b => !b == a)]
termination_by xs => xs.length

/-- The deck, with each symbol named by its position among all symbols. -/
def numbered [DecidableEq α] (deck : List (List α)) : List Nat :=
  deck.map fun card => select (· ∈ card) (symbolsOf deck)

/-- Every deck of the statement gives a design. -/
theorem IsDeckOf.design [DecidableEq α] {deck : List (List α)} (h : IsDeckOf deck cell) :
    Design cell (numbered deck) := by
  obtain ⟨is, cards_eq, symbols_eq⟩ := h
  have card_perm : ∀ x ∈ deck, ((symbolsOf deck).filter (· ∈ x)).Perm x := fun x hx =>
    (List.perm_ext_iff_of_nodup ((nodup_eraseDups _).filter _) (is.cards_are_sets x hx)).2
      fun s => by simpa using fun hs => ⟨x, hx, hs⟩
  have nonempty : deck ≠ [] := fun empty => by simpa [empty, symbolsOf] using is.some_symbol
  obtain ⟨x, hx⟩ := List.exists_mem_of_ne_nil _ nonempty
  refine design_of_incidence (fun x s => s ∈ x) (is.same_size x hx ▸ is.two_symbols x hx)
    nonempty cards_eq symbols_eq (fun x hx => ?_) ?_ is.two_cards
  · rw [List.countP_eq_length_filter, (card_perm x hx).length_eq, is.same_size x hx]
  · refine is.one_match.imp_of_mem fun {x y} hx _ one => ?_
    rw [← List.countP_filter, (card_perm x hx).countP_eq, one]

theorem IsPaired.numbered [DecidableEq α] {deck : List (List α)} (h : IsPaired deck) :
    Paired (symbolsOf deck).length (numbered deck) := fun s hs t ht =>
  have ⟨_, listed, both⟩ := h _ (List.getElem_mem hs) _ (List.getElem_mem ht)
  ⟨_, List.mem_map_of_mem listed, by simpa [testBit_select, hs, ht] using both⟩

/-- The card `x`, once the symbol `names[i]` is called `i`. -/
def rename (names : List Nat) (x : Nat) : Nat := select (fun s => x.testBit s) names

theorem multiplicity_rename {names cards : List Nat} {i} (h : i < names.length) :
    multiplicity (cards.map (rename names)) i = multiplicity cards names[i] :=
  multiplicity_select (on := Nat.testBit) h

theorem Design.rename {cards names : List Nat} (d : Design cell cards)
    (h : names.Perm (List.range cell.symbols)) : Design cell (cards.map (rename names)) := by
  refine design_of_incidence Nat.testBit d.two_le_order d.nonempty d.length_eq
    (by simpa using h.length_eq) (fun x hx => ?_) ?_
    (fun s hs => d.two_cards s (by simpa using h.mem_iff.1 hs))
  · rw [h.countP_eq, List.countP_eq_length_filter]
    exact d.size_eq x hx
  · simpa only [h.countP_eq, common_eq] using d.one_match

end Decksat
