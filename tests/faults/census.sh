#!/usr/bin/env bash
# census.sh FAULTY_SEARCH: with each planted fault, the count of a cell must end in the objection
# that its two counts differ.
set -uo pipefail

while read -r fault n c l classes; do
  [[ $("$1" "$n" "$c" "$l" --count) == "$classes" ]] || { echo "wrong without $fault"; exit 1; }
  said=$("$1" "$n" "$c" "$l" --count "$fault")
  echo "$fault: $said"
  [[ $said == "the two counts"* ]] || exit 1
done <<'CELLS'
lost-class 6 21 31 130
lost-seed 7 15 35 80
twice-kept 6 21 31 130
lost-completion 7 16 41 57
lost-repeat 6 21 31 130
eager-cap 6 21 31 130
CELLS
