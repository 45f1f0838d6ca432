import Decksat.Search.Groups
import Decksat.Search.Room
import Decksat.Search.Stuck
import Decksat.Support.Sorting

/-! # Record 0: the complete search for the further cards -/

namespace Decksat

/-- Either the deck has a card of the first class, or that class can go. -/
@[specialize] def refutesClasses (refutesCard : Group → Nat → Bool) (symbol lacking : Nat) :
    List (List Nat) → Bool
  | [] => 0 < lacking
  | cards :: classes =>
    classes.length + 1 < lacking ||
      cards.all (refutesCard ⟨symbol, lacking, cards :: classes⟩) &&
        refutesClasses refutesCard symbol lacking classes

def Group.size (group : Group) : Nat := group.classes.foldl (· + ·.length) 0

/-- True only if no cards of the groups complete the cube. It branches on the group with the fewest
cards. When no group lacks a card, a symbol that still lacks one makes the cube stuck. -/
def cannotComplete (case : Case) : (depth : Nat) → (cube rooms : List Nat) → List Group → Bool
  | 0, _, _, _ => false
  | depth + 1, cube, rooms, groups =>
    match sortBy Group.size groups with
    | [] => isStuck case cube
    | chosen :: others =>
      let filled := rooms.headD 0
      refutesClasses (fun own card =>
        !(own :: others).all (fun g => enoughFollow card filled (g.lackingAfter card) g.classes) ||
          cannotComplete case depth (card :: cube) (roomsAfter card rooms)
            (((own :: others).filter (0 < ·.lackingAfter card)).map (Group.after card filled)))
        chosen.symbol chosen.lacking (sortBy List.length chosen.classes)

variable {case : Case} {cube rest rooms : List Nat}

theorem refutesClasses_sound {refutesCard symbol lacking classes} (meet : rest.Pairwise Meet)
    (g : Group.Describes ⟨symbol, lacking, classes⟩ rest)
    (h : refutesClasses refutesCard symbol lacking classes) :
    ∃ own, ∃ card ∈ rest, own.Describes rest ∧ refutesCard own card := by
  induction classes with
  | nil =>
    exact absurd (g.lacking_le_classes meet)
      (by simpa [refutesClasses, ← Nat.pos_iff_ne_zero] using h)
  | cons cards classes ih =>
    simp only [refutesClasses, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq,
      List.all_eq_true] at h
    obtain ⟨each, later⟩ := h.resolve_left (Nat.not_lt.2 (g.lacking_le_classes meet))
    by_cases used : ∃ card ∈ rest, card ∈ cards
    · obtain ⟨card, chosen, inside⟩ := used
      exact ⟨_, card, chosen, g, each card inside⟩
    · exact ih (g.among (List.subset_cons_self _ _) fun _ hc y hy inside =>
        (List.mem_cons.1 hc).resolve_left fun same => used ⟨y, hy, same ▸ inside⟩) later

theorem cannotComplete_sound {depth groups} (o : Obeys case (cube ++ rest))
    (r : AreRooms case cube 1 rooms) (described : ∀ g ∈ groups, Group.Describes g rest) :
    ¬cannotComplete case depth cube rooms groups := by
  intro h
  induction depth generalizing cube rest rooms groups with
  | zero => cases h
  | succ depth ih =>
    have sorted : ∀ g ∈ sortBy Group.size groups, g.Describes rest := by simpa using described
    unfold cannotComplete at h
    split at h
    · exact isStuck_sound h ⟨rest, o⟩
    next chosen others eq =>
      rw [eq, List.forall_mem_cons] at sorted
      obtain ⟨own, card, taken, g, h⟩ := refutesClasses_sound o.meet_rest
        (sorted.1.among (fun _ => mem_sortBy.1) fun _ hc _ _ _ => mem_sortBy.2 hc) h
      have o' := o.take taken
      have after : ∀ g ∈ own :: others,
          (g.after card (rooms.headD 0)).Describes (rest.erase card) := fun _ hg =>
        ((List.forall_mem_cons (p := (Group.Describes · rest))).2 ⟨g, sorted.2⟩ _ hg).after taken
          fun y hy => follows_of_meet (o'.meet List.mem_cons_self hy) fun _ => r.not_filled o' hy
      rw [List.all_eq_true.2 fun g hg => (after g hg).enough o'.meet_rest] at h
      exact ih o' r.after (List.forall_mem_map.2 fun g hg => after g (List.mem_filter.1 hg).1) h

end Decksat
