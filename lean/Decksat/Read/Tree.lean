import Std.Data.HashMap.Basic
import Decksat.Search.Tree

/-! # Decoding tree files -/

namespace Decksat.Read

/-- The state is a position in the bytes. -/
abbrev Decoder := ReaderT ByteArray (EStateM String Nat)

def treeMagic : ByteArray := "decksat-tree-2\n".toUTF8

/-- An unsigned LEB128 number. -/
def number (greatest : Nat) : Decoder Nat := do
  let mut value := 0
  let mut weight := 1
  for _ in [0:8] do
    let some byte := (← read)[← getModify (· + 1)]? | throw "the tree is cut off"
    value := value + (byte &&& 0x7F).toNat * weight
    weight := weight * 0x80
    if byte < 0x80 && value ≤ greatest then return value
    if value > greatest then break
  throw "the tree holds a number that is out of range"

@[specialize] def several {α : Type} (count : Nat) (item : Decoder α) : Decoder (List α) := do
  let mut found := #[]
  for _ in [0:count] do found := found.push (← item)
  return found.toList

def symbolSet (cell : Cell) : Decoder Nat := do
  let symbols ← several (← number cell.symbols) (number (cell.symbols - 1))
  return symbols.foldl (fun set s => set ||| 1 <<< s) 0

/-- The records from 4 on, which this checker lacks. A tree is read while it is checked, so they
show only as the check's fault. -/
def furtherRecords : List String :=
  ["the record 'shortage'", "the record 'cube formula'", "the record 'guided finish'"]

/-- `cards` is the number of cards in the cube that the record is for. -/
def record (cell : Cell) (cards : Nat) : Decoder Record := do
  let most := (← read).size
  match ← number 6 with
  | 0 => return .finish
  | 1 =>
    let symbol ← number (cell.symbols - 1)
    let spared ← symbolSet cell
    .branch symbol spared <$> several (← number most) do
      let card ← symbolSet cell
      match ← number (2 ^ 56) with
      | 0 => return ⟨card, none⟩
      | j + 1 => return ⟨card, some (j, ← several (cards + 1) (number cards))⟩
  | 2 => return .miss
  | 3 => throw "a formula is for conditions that the question does not have"
  | further => throw (furtherRecords.getD (further - 4) "")

def newCubes : Record → Nat
  | .finish | .miss => 0
  | .branch _ _ children => children.countP (·.copy.isNone)

def atEnd : Decoder Unit := do
  if (← get) < (← read).size then throw "more follows the end of the tree"

/-- The steps for a list of `cubes` cubes with `cards` cards each. -/
def steps (cell : Cell) (part : (p cubes cards : Nat) → Tree) (cubes cards : Nat) :
    (rounds : Nat) → Decoder Tree
  | 0 => throw "the tree has too many rounds"
  | rounds + 1 => do
    if cubes = 0 then atEnd; return .done
    let count ← number cubes
    if count = 0 then
      let records ← several cubes (record cell cards)
      .round records <$> steps cell part (records.foldl (· + newCubes ·) 0) (cards + 1) rounds
    else
      atEnd
      let first p := (p * cubes + count - 1) / count
      return .parts count fun p => part p (first (p + 1) - first p) cards

/-- The tree of the file `name`, of those of a cell's folder. Parts nest at most `depth` deep. -/
def treeOf (cell : Cell) (files : Std.HashMap String ByteArray) (name : String)
    (cubes cards : Nat) : (depth : Nat) → Tree
  | 0 => .damaged "a file is missing"
  | depth + 1 => .file s!"{name}.tree" <|
    match files[s!"{name}.tree"]? with
    | none => .damaged "the file is missing"
    | some bytes =>
      let part p cubes cards := treeOf cell files s!"{name}-{p}" cubes cards depth
      if bytes.extract 0 treeMagic.size != treeMagic then
        .damaged "it is not a tree of a known version"
      else match steps cell part cubes cards (cell.symbols + 2) bytes treeMagic.size with
        | .ok tree _ => tree
        | .error fault _ => .damaged fault

def loadTreeFiles (folder : System.FilePath) : IO (Std.HashMap String ByteArray) := do
  let mut files := {}
  if ← folder.isDir then
    for entry in ← folder.readDir do
      if entry.fileName.endsWith ".tree" && !(← entry.path.isDir) then
        files := files.insert entry.fileName (← IO.FS.readBinFile entry.path)
  return files

end Decksat.Read
