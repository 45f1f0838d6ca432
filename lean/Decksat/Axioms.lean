import Decksat.Checker

/-! # The build fails unless the theorem rests on Lean's three standard axioms alone -/

/-- info: 'Decksat.check_sound' depends on axioms: [propext, Classical.choice, Quot.sound] -/
#guard_msgs in
#print axioms Decksat.check_sound
