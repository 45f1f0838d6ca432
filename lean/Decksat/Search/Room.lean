import Decksat.Search.Cube

/-!
# Record 0: keeping track of the room

Entry `k` of a list of rooms has the symbols that can go on at most `k + 1` more cards. So the
first entry has those that the next card with them makes full.
-/

namespace Decksat

def roomsOf (case : Case) (cube : List Nat) : List Nat :=
  (List.range' 1 case.cell.order).map (withRoom case cube)

def roomsAfter (card : Nat) : List Nat → List Nat
  | first :: second :: rest => (first ||| (second &&& card)) :: roomsAfter card (second :: rest)
  | rooms => rooms

/-- The entries are true of the cube, if the first stands for the room `room`. -/
def AreRooms (case : Case) (cube : List Nat) (room : Nat) : List Nat → Prop
  | [] => True
  | first :: rest =>
    (∀ s, first.testBit s → case.high s ≤ multiplicity cube s + room) ∧
      AreRooms case cube (room + 1) rest

variable {case : Case} {cube rest rooms : List Nat} {card other room s : Nat}

theorem areRooms_roomsOf : AreRooms case cube 1 (roomsOf case cube) := by
  suffices ∀ count room, AreRooms case cube room
    ((List.range' room count).map (withRoom case cube)) from this _ _
  intro count
  induction count with
  | zero => exact fun _ => trivial
  | succ count ih => exact fun room => ⟨by simp [withRoom], ih _⟩

theorem AreRooms.after (h : AreRooms case cube room rooms) :
    AreRooms case (card :: cube) room (roomsAfter card rooms) := by
  induction rooms generalizing room with
  | nil => trivial
  | cons first rooms ih =>
    cases rooms with
    | nil => exact ⟨fun s has => by have := h.1 s has; rw [multiplicity_cons]; omega, trivial⟩
    | cons second rooms =>
      refine ⟨fun s has => ?_, ih h.2⟩
      simp only [Nat.testBit_or, Nat.testBit_and, Bool.or_eq_true, Bool.and_eq_true] at has
      rw [multiplicity_cons]
      rcases has with has | ⟨has, onCard⟩
      · have := h.1 s has; omega
      · have := h.2.1 s has; rw [if_pos onCard]; omega

/-- Two further cards do not share a symbol that has room for one. -/
theorem AreRooms.not_filled (h : AreRooms case cube 1 rooms) (o : Obeys case (card :: cube ++ rest))
    (ho : other ∈ rest) (onCard : card.testBit s) (onOther : other.testBit s) :
    (rooms.headD 0).testBit s = false := by
  cases rooms with
  | nil => simp
  | cons first rooms =>
    refine Bool.eq_false_iff.2 fun has => ?_
    have := o.has_room ho onOther
    rw [multiplicity_cons, if_pos onCard] at this
    exact Nat.not_le.2 this (h.1 s has)

end Decksat
