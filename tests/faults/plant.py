"""Writes the search and the checker as one source file, with faults that can be switched on.

Usage: plant.py SOURCE_DIR OUTPUT. Each change must find its place exactly once, so none goes stale.
"""

import sys
from pathlib import Path

SEARCH = "solver/exhaustive/"
CHECKER = "decoder/format2/"
CENSUS = "solver/census/"

# The name, the file, the text to replace, and its replacement. ON says whether it is switched on.
FAULTS = [
    (
        "lost-card",
        SEARCH + "next_cards.cpp",
        "listing.pay();",
        "listing.pay(); if (ON && cards.size() > 1) cards.erase(cards.begin());",
    ),
    ("eager-stuck", SEARCH + "position.cpp", ".size() < wanted", ".size() < wanted + ON"),
    (
        "eager-clique",
        SEARCH + "clique.cpp",
        ">= tables.lacking[block]",
        ">= tables.lacking[block] + 3 * ON",
    ),
    ("eager-sparing", SEARCH + "branch.cpp", "(branch.symbol) - 1;", "(branch.symbol) - !ON;"),
    (
        "false-twins",
        SEARCH + "next_cards.cpp",
        "kinds[other] == kinds[one]",
        "(ON || kinds[other] == kinds[one])",
    ),
    (
        "false-copy",
        SEARCH + "round.cpp",
        "canonical.key,",
        "ON ? decltype(canonical.key){} : canonical.key,",
    ),
    (
        "false-count",
        SEARCH + "cover.cpp",
        "types->erase(type);",
        "types->erase(type); if (ON) break;",
    ),
    (
        "dropped-case",
        SEARCH + "cell_search.cpp",
        "std::vector<AnchorCase> listed;",
        "std::vector<AnchorCase> listed; if (ON) cases_.pop_back();",
    ),
    (
        "skipped-tree",
        SEARCH + "cell_search.cpp",
        "std::optional<format2::Duties> parts;",
        "if (ON && piece.of_case == 0) return; std::optional<format2::Duties> parts;",
    ),
    (
        "lost-class",
        CENSUS + "flags.cpp",
        "return chosen == own ||",
        "if (ON && form().automorphisms == 3) return false; return chosen == own ||",
    ),
    (
        "twice-met",
        CENSUS + "augmentation.cpp",
        "(flagged.key).second)",
        "(flagged.key).second && !ON)",
    ),
    (
        "lost-completion",
        CENSUS + "completions.cpp",
        "all.insert(",
        "if (ON && cards.size() > 3) cards.pop_back(); all.insert(",
    ),
    (
        "lost-live-card",
        CENSUS + "lookahead.cpp",
        "live.emplace(",
        "if (!ON || least.low() % 5 != 0) live.emplace(",
    ),
    (
        "lost-rank",
        CENSUS + "deck_flags.cpp",
        "if (rank > rank_of_card) return false;",
        "if (rank > rank_of_card && !ON) return false;",
    ),
    (
        "lost-star",
        CENSUS + "star_search.cpp",
        "deck_.push(star);",
        "if (ON && star.low() % 5 == 0) return; deck_.push(star);",
    ),
    (
        "twice-kept",
        CENSUS + "star_search.cpp",
        "!kept_.insert(form.key).second",
        "!kept_.insert(form.key).second && !ON",
    ),
]

# With these the search's own checker looks away, so that a false certificate gets written.
BLINDFOLDS = [
    ("blind", CHECKER + file, f"throw Rejected({message}", f"if (!ON) throw Rejected({message}")
    for file, message in [
        ("tree.cpp", '"a branch may miss'),
        ("tree.cpp", '"a branch leaves out'),
        ("tree.cpp", '"a copy is false'),
        ("finish.cpp", '"a deck fits'),
        ("cover.cpp", 'std::format("no case or count'),
        ("refutation.cpp", 'std::format("nothing refutes'),
    ]
]


def main():
    source, output = map(Path, sys.argv[1:])
    files = [*source.glob(SEARCH + "*.cpp"), *source.glob(CHECKER + "*.cpp")]
    files += [*source.glob(CENSUS + "*.cpp"), source / "solver/enumerate.cpp"]
    files += [source / "solver/proofs.cpp", source / "tests/faults/faulty_search.cpp"]
    texts = {str(file.relative_to(source)): file.read_text() for file in sorted(files)}
    for name, file, old, new in FAULTS + BLINDFOLDS:
        assert texts[file].count(old) == 1, f"{name} has no single place in {file}"
        texts[file] = texts[file].replace(old, new.replace("ON", f'planted("{name}")'))
    # New names keep these copies apart from the library's.
    renamed = [
        "exhaustive",
        "format2",
        "Proofs",
        "SearchTask",
        "census",
        "enumerate",
        "Enumeration",
    ]
    output.write_text(
        "".join(f"#define {name} {name}_with_faults\n" for name in renamed)
        + "bool planted(const char* fault);\n"
        + "".join(texts.values())
    )


if __name__ == "__main__":
    main()
