#!/usr/bin/env bash
# build_release.sh COMMIT: builds a release from git history, in build-COMMIT/build.
# It takes today's compiler and libraries, and from its own environment only what those lack.
set -euo pipefail
# shellcheck source=scripts/setup.sh
source "$(dirname "$(readlink -f "$0")")/../scripts/setup.sh"
commit=${1:?name the commit of a release}
folder=$root/build-$commit

build_it() {
  [[ ! -e $folder/built ]] || return 0
  echo "Building release $commit; this takes a few minutes ..."
  git -C "$root" archive "$commit" | tar -x -C "$folder" || fail "this clone lacks commit $commit"
  ensure_environment "$folder/environment.yml" "release-$commit"
  CMAKE_PREFIX_PATH+=:$(cd "$root/.deps/release-$commit" && pwd -P)
  cd "$folder"
  {
    cmake --preset release -DDECKSAT_TESTS=OFF -DDECKSAT_WERROR=OFF &&
      cmake --build build --parallel "${DECKSAT_JOBS:-$(nproc)}"
  } >log 2>&1 || { cat log; fail "release $commit does not build"; }
  touch built
}

use_toolchain
with_lock "$folder" build_it
