#!/usr/bin/env bash
# A program that is built with the installed library finds decksat-worker, or says where to put it.
# shellcheck source=tests/installing/common.sh
source "$(dirname "$0")/common.sh"

install_component library
mv prefix moved
mkdir host
cat >host/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(host LANGUAGES CXX)
find_package(decksat REQUIRED)
add_executable(host main.cpp)
target_link_libraries(host PRIVATE decksat::decksat)
END
cat >host/main.cpp <<'END'
#include <decksat/sweep.hpp>
#include <iostream>

int main(int, char** words) try {
  const auto tally = decksat::api::sweep({.order = 6, .cards = 13, .symbols = 29},
                                         {.folder = words[1], .memory_limit = 1 << 30});
  std::cout << tally.impossible << " impossible\n";
} catch (const std::exception& failure) {
  std::cout << failure.what() << '\n';
}
END
cmake -S host -B built -Ddecksat_ROOT="$scratch/moved"
cmake --build built
expect '1 impossible' "$(built/host first)"

mv moved/bin/decksat-worker .
expect ".*put it at '.*" "$(built/host second)"
mv decksat-worker built
expect '1 impossible' "$(built/host second)"
