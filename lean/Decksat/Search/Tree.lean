import Decksat.Search.Branch
import Decksat.Search.Finish
import Decksat.Search.Miss

/-! # Part 5: rounds and parts -/

namespace Decksat

inductive Record where
  | finish
  | branch (symbol spared : Nat) (children : List Child)
  | miss

inductive Tree where
  | done
  | round (records : List Record) (next : Tree)
  /-- A part is a function, so that its file is decoded only when its turn comes. -/
  | parts (count : Nat) (part : Nat → Tree)
  /-- What follows is in the file of this name. -/
  | file (name : String) (tree : Tree)
  | damaged (fault : String)

def checkRound (case : Case) (next : Array (List Nat)) :
    List (List Nat) → List Record → Except String (Array (List Nat))
  | [], _ => .ok next
  | _ :: _, [] => .error "a cube has no record"
  | cube :: cubes, .finish :: records => do
    checkFinish case cube
    checkRound case next cubes records
  | cube :: cubes, .branch s spared children :: records => do
    checkRound case (← checkBranch case cube s spared children next) cubes records
  | cube :: cubes, .miss :: records => do
    checkMiss case cube
    checkRound case next cubes records

/-- The cubes that go to the part `p` of `count`. -/
def partOf (cubes : Array (List Nat)) (count p : Nat) : Array (List Nat) :=
  ((cubes.toList.zipIdx.filter (·.2 * count / cubes.size == p)).map (·.1)).toArray

def checkTree (case : Case) (cubes : Array (List Nat)) : Tree → Check
  | .done => require cubes.isEmpty "the tree leaves a cube"
  | .round records next => do checkTree case (← checkRound case #[] cubes.toList records) next
  | .parts count part => do
    require (2 ≤ count && count ≤ cubes.size) "a list is cut into too few parts or too many"
    List.range count |> checkInParallel fun p => checkTree case (partOf cubes count p) (part p)
  | .file name tree => located name (checkTree case cubes tree)
  | .damaged fault => .error fault

variable {case : Case} {next next' cubes : Array (List Nat)}

/-- A deck that fits an old cube fits a new one. -/
theorem checkRound_sound {old records} (passes : checkRound case next old records = .ok next')
    (f : AnyFits case next ∨ ∃ cube ∈ old, Fits case cube) : AnyFits case next' := by
  induction old generalizing next records with
  | nil => cases passes; simpa using f
  | cons cube old ih =>
    simp only [List.mem_cons, exists_eq_or_imp, ← or_assoc] at f
    rcases records with _ | ⟨_ | _ | _, records⟩
    · cases passes
    · obtain ⟨finished, passes⟩ := then_ok.1 passes
      exact ih passes (f.imp_left (·.resolve_right (checkFinish_sound finished)))
    · obtain ⟨_, branched, passes⟩ := bind_ok.1 passes
      exact ih passes (f.imp_left (checkBranch_sound branched))
    · obtain ⟨missed, passes⟩ := then_ok.1 passes
      exact ih passes (f.imp_left (·.resolve_right (checkMiss_sound missed)))

theorem exists_part {cube count} (h : cube ∈ cubes) (positive : 0 < count) :
    ∃ p < count, cube ∈ partOf cubes count p := by
  obtain ⟨j, hj, rfl⟩ := Array.getElem_of_mem h
  refine ⟨j * count / cubes.size,
    Nat.div_lt_of_lt_mul (Nat.mul_lt_mul_of_pos_right hj positive), ?_⟩
  rw [partOf, List.mem_toArray, List.mem_map]
  exact ⟨(cubes[j], j), by simp [List.mem_zipIdx_iff_getElem?], rfl⟩

theorem checkTree_sound {tree} (passes : checkTree case cubes tree = .ok ()) :
    ¬AnyFits case cubes := by
  intro ⟨cube, listed, f⟩
  induction tree generalizing cubes cube with
  | done => simp [Array.isEmpty_iff.1 (require_ok.1 passes)] at listed
  | round records next ih =>
    obtain ⟨_, round, passes⟩ := bind_ok.1 passes
    obtain ⟨cube, listed, f⟩ :=
      checkRound_sound round (.inr ⟨cube, Array.mem_toList_iff.2 listed, f⟩)
    exact ih passes cube listed f
  | parts count part ih =>
    simp only [checkTree, then_ok, require_ok, checkInParallel_ok, List.mem_range,
      Bool.and_eq_true, decide_eq_true_eq] at passes
    obtain ⟨p, hp, listed⟩ := exists_part (count := count) listed (by omega)
    exact ih p (passes.2 p hp) cube listed f
  | file name tree ih => exact ih (located_ok.1 passes) cube listed f
  | damaged => cases passes

end Decksat
