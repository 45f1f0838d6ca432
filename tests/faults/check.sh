#!/usr/bin/env bash
# check.sh FAULTY_SEARCH CHECKER...: each planted fault must stop the search with the checker's
# objection. With its own checker blindfolded the search writes a certificate, which each CHECKER,
# called with that folder, must reject.
set -uo pipefail
search=$1
shift
own_checker=$(dirname "$search")/../../decksat-verify
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

expect() {
  local wanted=$1 output
  shift
  output=$("$@" 2>&1)
  [[ $? == "$wanted" ]] || { echo "not exit $wanted: $* : $output"; exit 1; }
  echo "$output"
}

# The cells with the exit 0 have a deck, which the fault loses.
while read -r fault n c l healthy; do
  expect "$healthy" "$search" "$n" "$c" "$l" "$scratch/$fault-without" >/dev/null || exit 1
  objection=$(expect 2 "$search" "$n" "$c" "$l" "$scratch/$fault-seen" "$fault")
  [[ $objection == "the checker rejects"* ]] || { echo "$fault: $objection"; exit 1; }
  expect 1 "$search" "$n" "$c" "$l" "$scratch/$fault" "$fault" blind
  for checker in "$@"; do
    ((healthy == 0)) || expect 0 "$checker" "$scratch/$fault-without"
    expect 1 "$checker" "$scratch/$fault"
  done
  echo "$fault: $objection"
done <<'CELLS'
lost-row 6 18 32 1
eager-sparing 7 26 41 1
false-twins 7 26 41 1
false-copy 7 26 41 1
false-orbit 7 26 41 1
false-finish 7 25 40 0
false-count 7 26 41 1
dropped-case 6 13 29 1
skipped-tree 6 13 29 1
CELLS

# Only the checker in C++ follows a guide.
expect 1 "$search" 7 26 41 "$scratch/guided" guided
expect 0 "$own_checker" "$scratch/guided"
[[ $(expect 2 "$search" 7 26 41 "$scratch/seen" guided false-symmetry) == *"a symmetry is false"* ]]
