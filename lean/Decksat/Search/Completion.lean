import Decksat.Search.Groups
import Decksat.Search.Room
import Decksat.Search.Stuck

/-! # Record 0: the complete search for the further cards -/

namespace Decksat

/-- The group with the fewest cards in the row. The proof does not depend on this choice. -/
def smallestGroup (row : Row) (best : Group) (fewest : Nat) : List Group → Group
  | [] => best
  | group :: groups =>
    let cards := group.words.foldl (fun cards w => size (row.word w) cards) 0
    if cards < fewest then smallestGroup row group cards groups
    else smallestGroup row best fewest groups

/-- The word with the fewest cards, of those that have any. Nor does it depend on this one. -/
def smallestWord (row : Row) (best fewest : Nat) : List Nat → Nat
  | [] => best
  | w :: words =>
    let cards := size (row.word w)
    if 0 < cards && cards < fewest then smallestWord row w cards words
    else smallestWord row best fewest words

/-- More cards than a group or a word can have. -/
def tooManyCards : Nat := 1000000

/-- Either the deck has a card of the smallest word, or that word can be emptied. -/
@[specialize] def refutesGroup (refutesCard : Row → (w i : Nat) → Bool) (group : Group) (row : Row) :
    (tries : Nat) → Bool
  | 0 => false
  | tries + 1 =>
    sharedWords row row 0 group.words < group.lacking ||
      let w := smallestWord row 0 tooManyCards group.words
      allMembers (refutesCard row w) (row.word w) &&
        refutesGroup refutesCard group (row.setIfInBounds w 0) tries

/-- Whether the group has too few classes left once the card, with these partners, is chosen. -/
@[inline] def Group.fails (group : Group) (row partners : Row) (card : Nat) : Bool :=
  sharedWords row partners 0 group.words < group.lackingAfter card

/-- True only if no cards of the row complete the cube. When no group lacks a card, a symbol that
still lacks one makes the cube stuck. -/
def cannotComplete (case : Case) (table : Table) :
    (depth : Nat) → (cube rooms : List Nat) → List Group → Row → Bool
  | 0, _, _, _, _ => false
  | _ + 1, cube, _, [], _ => isStuck case cube
  | depth + 1, cube, rooms, groups@(first :: _), row =>
    let chosen := smallestGroup row first tooManyCards groups
    refutesGroup (fun row w i => (table.candidates.getD w #[])[i]?.any fun ⟨card, partners⟩ =>
      let partners := partners.get
      chosen.fails row partners card || groups.any (·.fails row partners card) ||
        cannotComplete case table depth (card :: cube) (roomsAfter card rooms)
          (groupsAfter card groups) (table.narrow row partners (card &&& rooms.headD 0)))
      chosen row tooManyCards

variable {case : Case} {cube rest rooms : List Nat} {classes : List (List Nat)} {row : Row}

theorem smallestGroup_mem {best fewest groups} :
    smallestGroup row best fewest groups ∈ best :: groups := by
  induction groups generalizing best fewest <;> grind [smallestGroup]

theorem refutesGroup_sound {refutesCard group tries} (meet : rest.Pairwise Meet)
    (g : Group.Describes group classes rest) (k : Keeps classes row rest)
    (h : refutesGroup refutesCard group row tries) :
    ∃ card ∈ rest, ∃ row w i,
      Keeps classes row rest ∧ StandsFor classes w i card ∧ refutesCard row w i := by
  induction tries generalizing row with
  | zero => cases h
  | succ tries ih =>
    simp only [refutesGroup, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq] at h
    obtain ⟨each, later⟩ := h.resolve_left (Nat.not_lt.2 (g.lacking_le_shared meet k k))
    refine Classical.byContradiction fun none => none (ih (k.clear fun card chosen i stands => ?_) later)
    exact none ⟨card, chosen, row, _, i, k, stands, of_allMembers each (k card chosen _ i stands)⟩

theorem cannotComplete_sound {depth groups} (o : Obeys case (cube ++ rest))
    (r : AreRooms case cube 1 rooms) (described : ∀ g ∈ groups, Group.Describes g classes rest)
    (k : Keeps classes row rest) :
    ¬cannotComplete case (.of case.cell.symbols classes) depth cube rooms groups row := by
  intro h
  induction depth generalizing cube rest rooms groups row with
  | zero => cases h
  | succ depth ih =>
    obtain _ | ⟨first, others⟩ := groups
    · exact isStuck_sound h ⟨rest, o⟩
    have own := described (smallestGroup row first tooManyCards (first :: others))
      ((List.mem_cons.1 smallestGroup_mem).elim (List.mem_cons.2 ∘ .inl) id)
    rw [cannotComplete] at h
    obtain ⟨card, taken, row, w, i, k, stands, h⟩ := refutesGroup_sound o.meet_rest own k h
    have o' := o.take taken
    have k : Keeps classes row (rest.erase card) := fun y hy => k y (List.mem_of_mem_erase hy)
    have partners := keeps_partners (classes := classes) (card := card) (rest := rest.erase card)
      o.design.symbols_pos fun y hy =>
        List.rel_of_pairwise_cons o'.design.one_match (List.mem_append_right _ hy)
    have survives {g : Group} (d : g.Describes classes rest) :=
      Nat.not_lt.2 ((d.after taken).lacking_le_shared o'.meet_rest k partners)
    simp only [stands.candidate, Option.any_some, Bool.or_eq_true, List.any_eq_true, Group.fails,
      decide_eq_true_eq] at h
    rcases h with (fails | ⟨g, hg, fails⟩) | h
    · exact survives own fails
    · exact survives (described g hg) fails
    · refine ih o' r.after (groupsAfter_describe taken described)
        (k.narrow partners fun y hy s full => Bool.eq_false_iff.2 fun has => ?_) h
      rw [Nat.testBit_and, Bool.and_eq_true] at full
      exact Bool.eq_false_iff.1 (r.not_filled o' hy full.1 has) full.2

end Decksat
