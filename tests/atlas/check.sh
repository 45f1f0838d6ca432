#!/usr/bin/env bash
# check.sh VERIFIER SWEEP: the sweep is verified or, if it has a record in place of a proof, partly checked.
expected=0
if grep -q '"recorded"' "$2"/*.jsonl; then expected=3; fi
"$1" "$2"
(($? == expected))
