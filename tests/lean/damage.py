"""Random damage to the files of a certificate or a sweep. Each function says what it did."""

import copy
import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

from programs import lines_of, write_lines

MAGIC = b"decksat-tree-2\n"
# Only people read these.
UNCHECKED = {"reason", "made_by", "method", "seed", "time_limit"}
SWAPS = [
    ["exists", "impossible", "unknown"],
    ["deck", "counting", "search", "lrat", "cited"],
    ["maximize cards", "minimize cards", "maximize symbols", "minimize symbols"],
]


def damage_tree(folder: Path, random: Random) -> str:
    trees = sorted(folder.rglob("*.tree"))
    file = random.choices(trees, [tree.stat().st_size for tree in trees])[0]
    body = bytearray(file.read_bytes())
    at = random.randrange(len(MAGIC), len(body))
    kinds = {"nudge": 12, "zero": 2, "drop": 1, "insert": 1, "cut": 1, "append": 1, "magic": 1}
    kinds |= {"finish": 1, "other": 2, "remove": 1}
    kind = random.choices(list(kinds), list(kinds.values()))[0]
    match kind:
        case "nudge":
            body[at] = (body[at] + random.choice([-2, -1, 1, 2])) % 256
        case "zero":
            body[at] = 0
        case "drop":
            del body[at]
        case "insert":
            body.insert(at, random.randrange(256))
        case "cut":
            del body[at:]
        case "append":
            body.append(0)
        case "magic":
            body[random.randrange(len(MAGIC))] ^= 1
        case "finish":
            body[len(MAGIC) :] = [0, 0]
        case "other":
            body[:] = random.choice(trees).read_bytes()
    file.write_bytes(body)
    if kind == "remove":
        file.unlink()
    return f"{kind} at {at} of {file.relative_to(folder)}"


def places(value: object, path: tuple = ()) -> Iterator[tuple[dict | list, tuple]]:
    """Each member of each object and array, as its holder and its path."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            if key not in UNCHECKED:
                yield value, (*path, key)
                yield from places(value[key], (*path, key))


def changed(value: object, random: Random) -> object:
    match value:
        case bool():
            return not value
        case int():
            return random.choice([value - 1, value + 1, value + 1, -value, 0])
        case str() if value.strip(".").isdigit():
            number = int(value.strip("."))
            ends = [f"{number}", f"{number}..", f"..{number}"]
            return random.choice([*ends, value.replace(str(number), str(number - 1))])
        case str():
            return random.choice(next((same for same in SWAPS if value in same), ["other"]))
        case list() if value:
            return [*value, copy.deepcopy(random.choice(value))]
        case dict():
            return {**value, "other": 1}
    return 1


def damage_value(whole: dict, random: Random) -> str:
    # First a depth, or nearly all the damage would go to the many numbers of decks and counts.
    found = list(places(whole))
    depth = random.choice(sorted({len(path) for _, path in found}))
    holder, path = random.choice([place for place in found if len(place[1]) == depth])
    if random.random() < 0.3:
        del holder[path[-1]]
        return f"delete {path}"
    holder[path[-1]] = changed(holder[path[-1]], random)
    return f"set {path} to {str(holder[path[-1]])[:80]}"


def damage_manifest(folder: Path, random: Random) -> str:
    file = random.choice(sorted(folder.rglob("*.json")))
    manifest = json.loads(file.read_text())
    done = damage_value(manifest, random)
    file.write_text(json.dumps(manifest))
    return f"{done} in {file.relative_to(folder)}"


def damage_line(folder: Path, random: Random) -> str:
    lines = lines_of(folder)
    # Most lines are of cells that have no profile, so first choose a kind of line.
    keys = random.choice(sorted({tuple(line) for line in lines}))
    line, other = random.choice([x for x in lines if tuple(x) == keys]), random.choice(lines)
    done = f"in the line of {line['parameters']}: "
    match random.randrange(8):
        case 0:
            lines.remove(line)
            done += "delete it"
        case 1:
            line["parameters"], other["parameters"] = other["parameters"], line["parameters"]
            done += f"swap with {line['parameters']}"
        case 2:
            lines.append({**other, "parameters": line["parameters"]})
            done += f"add that of {other['parameters']}"
        case _:
            done += damage_value(line, random)
    write_lines(folder, lines)
    return done
