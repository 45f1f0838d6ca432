import Lean.Data.Json.Parser

/-!
# Reading JSON

Nothing under `Read` is proved, or needs to be: it only proposes a claim, and hints.
-/

namespace Decksat.Read

open Lean (Json)

inductive Refusal where
  /-- The certificate does not show what it claims. -/
  | rejected (fault : String)
  | unreadable (fault : String)
  /-- It may be valid, but is not of a kind that the theorem covers. -/
  | uncovered (what : String)

abbrev Parsed := Except Refusal

abbrev Loaded := ExceptT Refusal IO

instance : MonadLift Parsed Loaded := ⟨fun parsed => ExceptT.mk (pure parsed)⟩

def expect {α : Type} (what kind : String) : Except String α → Parsed α
  | .ok value => .ok value
  | .error _ => .error (.unreadable s!"'{what}' must be {kind}")

def deepestNesting : Nat := 512

/-- The parser recurses, and works out powers of ten, so it is kept from what would crash it. -/
def excessOf (text : String) : Option String := Id.run do
  let mut depth := 0
  let mut quoted := false
  let mut escaped := false
  let mut exponent : Option Nat := none
  for c in text.toUTF8 do
    let c := Char.ofUInt8 c
    if escaped then escaped := false
    else if c == '"' then quoted := !quoted
    else if quoted then escaped := c == '\\'
    else if c == '[' || c == '{' then depth := depth + 1
    else if c == ']' || c == '}' then depth := depth - 1
    else if c.isDigit then exponent := exponent.map (10 * · + (c.toNat - '0'.toNat))
    else if c != '+' && c != '-' then exponent := if c.toLower == 'e' then some 0 else none
    if depth > deepestNesting then return "nests too deep"
    if exponent.any (· > 999) then return "has a number that is out of range"
  return none

def parseJson (name text : String) : Parsed Json := do
  if let some excess := excessOf text then throw (.unreadable s!"{name} {excess}")
  (Json.parse text).mapError fun fault => .unreadable s!"{name} is no JSON: {fault}"

/-- The text of a file, without a byte order mark. -/
def loadText (file : System.FilePath) : IO String :=
  return ((← IO.FS.readFile file).dropPrefix '\uFEFF').copy

def loadJson (file : System.FilePath) : Loaded Json := do
  parseJson file.toString (← loadText file)

def entries (what : String) (object : Json) : Parsed (List (String × Json)) :=
  (·.toList) <$> expect what "an object" object.getObj?

def member? (object : Json) (key : String) : Option Json := (object.getObjVal? key).toOption

def member (object : Json) (key : String) : Parsed Json :=
  expect key "present" (object.getObjVal? key)

def requireOnlyKeys (what : String) (known : List String) (object : Json) : Parsed Unit := do
  for (key, _) in ← entries what object do
    if key ∉ known then throw (.unreadable s!"the key '{key}' has no place in {what}")

def items (what : String) (array : Json) : Parsed (List Json) :=
  (·.toList) <$> expect what "an array" array.getArr?

/-- Reads a member that may be absent, and then counts as empty. -/
def optionalAt {α : Type} (object : Json) (key : String) (read : String → Json → Parsed (List α)) :
    Parsed (List α) :=
  (member? object key).elim (.ok []) (read key)

def integer (what : String) (low high : Int) (value : Json) : Parsed Int := do
  let number ← expect what "a whole number" value.getInt?
  if low ≤ number ∧ number ≤ high then return number
  throw (.unreadable s!"'{what}' must be a whole number in {low}..{high}")

def natural (what : String) (low high : Nat) (value : Json) : Parsed Nat :=
  Int.toNat <$> integer what low high value

def naturals (what : String) (low high : Nat) (array : Json) : Parsed (List Nat) := do
  (← items what array).mapM (natural what low high)

def naturalAt (object : Json) (key : String) : Parsed Nat := do
  expect key "a whole number" (← member object key).getNat?

def stringAt (object : Json) (key : String) : Parsed String := do
  expect key "a string" (← member object key).getStr?

def boolAt (object : Json) (key : String) : Parsed Bool := do
  expect key "true or false" (← member object key).getBool?

end Decksat.Read
