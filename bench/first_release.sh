#!/usr/bin/env bash
# Builds the first release from git history, with today's compiler, as build-first/build/decksat.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/../scripts/setup.sh"
commit=c9aff5c
folder=$root/build-first

build_it() {
  [[ ! -x $folder/build/decksat ]] || return 0
  echo "Building the first release ($commit); this takes a few minutes ..."
  git -C "$root" archive "$commit" | tar -x -C "$folder" || fail "this clone lacks commit $commit"
  cd "$folder"
  {
    cmake --preset release -DDECKSAT_DRAWING=OFF -DDECKSAT_TESTS=OFF &&
      cmake --build build --parallel "${DECKSAT_JOBS:-$(nproc)}" --target decksat_program
  } >log 2>&1 || { cat log; fail "the first release does not build"; }
}

use_toolchain
with_lock "$folder" build_it
