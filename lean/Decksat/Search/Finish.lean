import Decksat.Search.Completion
import Decksat.Search.Listing
import Decksat.Support.Check

/-! # Record 0: finish -/

namespace Decksat

def mostPossibleCards : Nat := 4096

/-- The faults that say only that this search cannot take a cube. -/
def finishLimits : List String :=
  ["a cube that is finished too early", "a cube that is too large to finish"]

/-- Cuts a class into pieces whose words are below `2 ^ 63`, and so are machine words. -/
def pieces : List Nat → List (List Nat)
  | [] => []
  | card :: cards => (card :: cards.take 62) :: pieces (cards.drop 62)
termination_by cards => cards.length

/-- Sorts the cards by the symbol that they share with `sorter`. -/
def classesOf (case : Case) (sorter : Nat) (cards : List Nat) : List (List Nat) :=
  (members case.cell.symbols sorter).flatMap fun t => pieces (star cards t)

/-- Makes a group for each of the symbols, and then searches. `listed` counts the cards so far. -/
def finishWith (case : Case) (cube : List Nat) (lister : Lister) (available listed : Nat)
    (classes : List (List Nat)) (groups : List Group) : List Nat → Check
  | [] =>
    let mostCards := case.cell.order * case.cell.order
    require (cannotComplete case (.of case.cell.symbols classes) mostCards cube (roomsOf case cube)
      groups (rowOf classes fun _ => true)) "a deck fits a cube that is called finished"
  | s :: symbols =>
    match cube.find? (!·.testBit s) with
    | none => .error "a cube that is finished too early"
    | some sorter => do
      let cards := lister.cardsWith s available
      require (listed + cards.size ≤ mostPossibleCards) "a cube that is too large to finish"
      let own := classesOf case sorter cards.toList
      if own.length < lacks case cube s then .ok ()
      else
        finishWith case cube lister available (listed + cards.size) (classes ++ own)
          (groups ++ [⟨s, lacks case cube s, List.range' classes.length own.length⟩]) symbols

def checkFinish (case : Case) (cube : List Nat) : Check :=
  finishWith case cube (.of case cube #[] mostPossibleCards) (notFull case cube) 0 [] []
    ((members case.cell.symbols (cube.headD 0)).filter (0 < lacks case cube ·))

variable {case : Case} {cube rest : List Nat} {classes : List (List Nat)}

theorem flatten_pieces {cards} : (pieces cards).flatten = cards := by
  fun_induction pieces cards <;> simp [*]

theorem Obeys.describes_classesOf {s sorter cards} (o : Obeys case (cube ++ rest))
    (hs : s < case.cell.symbols) (inCube : sorter ∈ cube) (lacksS : sorter.testBit s = false)
    (listed : ∀ y ∈ rest, y.testBit s → y ∈ cards) :
    Group.Describes
      ⟨s, lacks case cube s, List.range' classes.length (classesOf case sorter cards).length⟩
      (classes ++ classesOf case sorter cards) rest where
  lacking_le := o.lacks_le hs
  listed y hy has := by
    obtain ⟨t, onSorter, onCard⟩ := (o.meet inCube hy).exists
    obtain ⟨piece, hp, inside⟩ := List.mem_flatten.1 <|
      (flatten_pieces (cards := star cards t)).symm ▸ mem_star.2 ⟨listed y hy has, onCard⟩
    obtain ⟨j, hj, rfl⟩ := List.getElem_of_mem (l := classesOf case sorter cards) <|
      List.mem_flatMap.2 ⟨t, mem_members.2 ⟨o.within hy onCard, onSorter⟩, hp⟩
    exact ⟨classes.length + j, by simpa using hj, _, by simp [hj], inside⟩
  second w hw := by
    obtain ⟨j, hj, rfl⟩ := List.mem_range'.1 hw
    obtain ⟨t, ht, hp⟩ := List.mem_flatMap.1 (List.getElem_mem hj)
    refine ⟨(classesOf case sorter cards)[j], by simp [hj], t, show t ≠ s by grind [mem_members],
      fun y hy => (mem_star (cards := cards)).1 ?_ |>.2⟩
    rw [← flatten_pieces (cards := star cards t)]
    exact List.mem_flatten.2 ⟨_, hp, hy⟩

theorem finishWith_sound {listed groups symbols} (o : Obeys case (cube ++ rest))
    (described : ∀ g ∈ groups, Group.Describes g classes rest)
    (within : ∀ s ∈ symbols, s < case.cell.symbols) :
    finishWith case cube (.of case cube #[] mostPossibleCards) (notFull case cube) listed classes
      groups symbols ≠ .ok () := by
  intro passes
  induction symbols generalizing listed classes groups with
  | nil =>
    exact cannotComplete_sound o areRooms_roomsOf described (fun _ _ _ _ h => h.testBit_rowOf)
      (require_ok.1 passes)
  | cons s symbols ih =>
    rw [List.forall_mem_cons] at within
    unfold finishWith at passes
    split at passes
    · cases passes
    next sorter found =>
      simp only [then_ok, require_ok, decide_eq_true_eq] at passes
      obtain ⟨whole, passes⟩ := passes
      have g := o.describes_classesOf (classes := classes) within.1
        (List.mem_of_find?_eq_some found) (by simpa using List.find?_some found) fun y hy has =>
          Array.mem_toList_iff.2 <|
            (o.listed (twins := #[]) (limit := mostPossibleCards) hy has (fun _ => o.not_full hy)
              (by simp)).resolve_right (Nat.not_lt.2 (Nat.le_trans (Nat.le_add_left _ _) whole))
      have enough := g.lacking_le_count o.meet_rest (p := fun _ => true) fun _ _ _ _ _ => rfl
      rw [if_neg (Nat.not_lt.2 (by simpa using enough))] at passes
      exact ih (List.forall_mem_append.2
        ⟨fun g hg => (described g hg).append, List.forall_mem_singleton.2 g⟩) within.2 passes

theorem checkFinish_sound (passes : checkFinish case cube = .ok ()) : ¬Fits case cube :=
  fun ⟨_, o⟩ =>
    finishWith_sound o (by simp) (fun _ hs => (mem_members.1 (List.mem_filter.1 hs).1).1) passes

end Decksat
