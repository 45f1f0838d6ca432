import Decksat.Search.Cube
import Decksat.Support.Check

/-!
# Record 2: miss

A plain question has no condition to miss. Since each card of a cube was possible, all that can
keep `c` of them from being a deck of the cell is a symbol that is on fewer than two.
-/

namespace Decksat

def checkMiss (case : Case) (cube : List Nat) : Check := do
  require (cube.length = case.cell.cards) "a cube is no whole deck"
  require ((List.range case.cell.symbols).any (multiplicity cube · < 2))
    "a deck is said to miss a condition, but does not"

theorem checkMiss_sound {case cube} (passes : checkMiss case cube = .ok ()) : ¬Fits case cube := by
  intro ⟨rest, o⟩
  simp only [checkMiss, then_ok, require_ok, List.any_eq_true, List.mem_range,
    decide_eq_true_eq] at passes
  obtain ⟨whole, s, hs, few⟩ := passes
  obtain rfl : rest = [] := by simpa [← whole] using o.design.length_eq
  exact Nat.not_le.2 few (List.append_nil cube ▸ o.design.two_cards s hs)

end Decksat
