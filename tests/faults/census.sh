#!/usr/bin/env bash
# census.sh FAULTY_SEARCH: with each planted fault, the count of the Steiner triple systems on 15
# points must end in the objection that its two counts differ.
set -uo pipefail

[[ $("$1" 7 15 35 --count) == 80 ]] || { echo "the count is wrong without any fault"; exit 1; }
for fault in lost-class twice-met lost-completion; do
  said=$("$1" 7 15 35 --count "$fault")
  echo "$fault: $said"
  [[ $said == "the two counts"* ]] || exit 1
done
