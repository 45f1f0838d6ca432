#!/usr/bin/env bash
# The example builds with the library fetched from a git URL.
# shellcheck source=tests/installing/common.sh
source "$(dirname "$0")/common.sh"

skip_without git
# A repository of the sources as they are now, committed or not.
mkdir origin
(cd "$SOURCE" && cp -r CMakeLists.txt cmake include api support instances formats encoder decoder \
  constructions solver set verifier sweep operations "$scratch/origin")
git -C origin init --quiet --initial-branch main
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
  commit --quiet --no-verify --message sources
# Unoptimised and in few pieces, which is the quickest to compile.
build_and_run_example -DDECKSAT_GIT_URL="file://$scratch/origin" -DCMAKE_UNITY_BUILD=ON \
  -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
