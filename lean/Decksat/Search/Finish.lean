import Decksat.Search.Completion
import Decksat.Search.Listing
import Decksat.Support.Check

/-! # Record 0: finish -/

namespace Decksat

def mostPossibleCards : Nat := 4096

/-- The possible `cards` with the symbol `s`, by the symbol that they share with `sorter`. -/
def groupOf (case : Case) (cube : List Nat) (s sorter : Nat) (cards : List Nat) : Group where
  symbol := s
  lacking := lacks case cube s
  classes := ((members case.cell.symbols sorter).map (star cards)).filter (!·.isEmpty)

/-- Makes a group for each of the symbols, and then searches. `listed` counts the cards so far. -/
def finishWith (case : Case) (cube : List Nat) (lister : Lister) (available listed : Nat)
    (groups : List Group) : List Nat → Check
  | [] =>
    let mostCards := case.cell.order * case.cell.order
    require (cannotComplete case mostCards cube (roomsOf case cube) groups)
      "a deck fits a cube that is called finished"
  | s :: symbols =>
    match cube.find? (!·.testBit s) with
    | none => .error "a cube is finished too early"
    | some sorter => do
      let cards := lister.cardsWith s available
      require (listed + cards.size ≤ mostPossibleCards) "a cube is too large to finish"
      let group := groupOf case cube s sorter cards.toList
      if group.classes.length < group.lacking then .ok ()
      else finishWith case cube lister available (listed + cards.size) (group :: groups) symbols

def checkFinish (case : Case) (cube : List Nat) : Check :=
  finishWith case cube (.of case cube #[] mostPossibleCards) (notFull case cube) 0 []
    ((members case.cell.symbols (cube.headD 0)).filter (0 < lacks case cube ·))

variable {case : Case} {cube rest : List Nat}

theorem Obeys.groupOf_describes {s sorter cards} (o : Obeys case (cube ++ rest))
    (hs : s < case.cell.symbols) (inCube : sorter ∈ cube) (lacksS : sorter.testBit s = false)
    (listed : ∀ y ∈ rest, y.testBit s → y ∈ cards) :
    (groupOf case cube s sorter cards).Describes rest where
  lacking_le := o.lacks_le hs
  listed y hy has := by
    obtain ⟨t, onSorter, onCard⟩ := (o.meet inCube hy).exists
    have inside := mem_star.2 ⟨listed y hy has, onCard⟩
    refine ⟨_, List.mem_filter.2
      ⟨List.mem_map_of_mem (mem_members.2 ⟨o.within hy onCard, onSorter⟩), ?_⟩, inside⟩
    simpa using List.ne_nil_of_mem inside
  second _ hc := by
    obtain ⟨t, ht, rfl⟩ := List.mem_map.1 (List.mem_filter.1 hc).1
    exact ⟨t, show t ≠ s by grind [mem_members], fun _ hy => (mem_star.1 hy).2⟩

theorem finishWith_sound {listed groups symbols} (o : Obeys case (cube ++ rest))
    (described : ∀ g ∈ groups, Group.Describes g rest)
    (within : ∀ s ∈ symbols, s < case.cell.symbols) :
    finishWith case cube (.of case cube #[] mostPossibleCards) (notFull case cube) listed groups
      symbols ≠ .ok () := by
  intro passes
  induction symbols generalizing listed groups with
  | nil => exact cannotComplete_sound o areRooms_roomsOf described (require_ok.1 passes)
  | cons s symbols ih =>
    rw [List.forall_mem_cons] at within
    unfold finishWith at passes
    split at passes
    · cases passes
    next sorter found =>
      simp only [then_ok, require_ok, decide_eq_true_eq] at passes
      obtain ⟨whole, passes⟩ := passes
      have g := o.groupOf_describes within.1 (List.mem_of_find?_eq_some found)
        (by simpa using List.find?_some found) fun y hy has => Array.mem_toList_iff.2 <|
          (o.listed (twins := #[]) (limit := mostPossibleCards) hy has (fun _ => o.not_full hy)
            (by simp)).resolve_right (Nat.not_lt.2 (Nat.le_trans (Nat.le_add_left _ _) whole))
      rw [if_neg (Nat.not_lt.2 (g.lacking_le_classes o.meet_rest))] at passes
      exact ih (List.forall_mem_cons.2 ⟨g, described⟩) within.2 passes

theorem checkFinish_sound (passes : checkFinish case cube = .ok ()) : ¬Fits case cube :=
  fun ⟨_, o⟩ =>
    finishWith_sound o (by simp) (fun _ hs => (mem_members.1 (List.mem_filter.1 hs).1).1) passes

end Decksat
