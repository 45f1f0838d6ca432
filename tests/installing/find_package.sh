#!/usr/bin/env bash
# The example builds against an installed library, even after that has been moved.
# shellcheck source=tests/installing/common.sh
source "$(dirname "$0")/common.sh"

install_component library
mv prefix moved
build_and_run_example -Ddecksat_ROOT="$scratch/moved"

# Where a dependency is missing, a project that can do without decksat goes on.
mkdir optional
cat >optional/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(optional LANGUAGES CXX)
find_package(decksat QUIET)
message(STATUS "decksat: ${decksat_FOUND}")
END
configure() { cmake -S optional -B optional/build -Ddecksat_ROOT="$scratch/moved" "$@"; }
expect '-- decksat: 0' "$(configure -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON)"
expect '-- decksat: 1' "$(configure -DCMAKE_DISABLE_FIND_PACKAGE_Boost=OFF)"
expect '-- decksat: 0' "$(configure -DDECKSAT_nauty_LIBRARY=OFF)"
