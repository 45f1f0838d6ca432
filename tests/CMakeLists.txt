find_package(Catch2 3 CONFIG REQUIRED)
include(Catch)

file(GLOB harness CONFIGURE_DEPENDS harness/*.cpp)
add_library(decksat_harness STATIC ${harness})
decksat_compile_settings(decksat_harness)
target_link_libraries(decksat_harness PUBLIC ${decksat_top_layers} Catch2::Catch2WithMain)
target_compile_definitions(decksat_harness PUBLIC
  DECKSAT_PROGRAM="$<TARGET_FILE:decksat_program>" DECKSAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(decksat_harness PRIVATE <algorithm> <filesystem> <format> <fstream> <map>
  <set> <boost/json.hpp> <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators.hpp>
  <catch2/matchers/catch_matchers_string.hpp>)

# decksat_test_folder(FOLDER LIBRARY...): the Catch2 cases under FOLDER become the program FOLDER_tests.
function(decksat_test_folder folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/tests/${folder}/*_test.cpp")
  add_executable(${folder}_tests ${sources})
  decksat_compile_settings(${folder}_tests)
  target_precompile_headers(${folder}_tests REUSE_FROM decksat_harness)
  target_link_libraries(${folder}_tests PRIVATE decksat_harness ${ARGN})
  add_dependencies(${folder}_tests decksat_program)
  decksat_link_worker_into("${CMAKE_CURRENT_BINARY_DIR}")
  catch_discover_tests(${folder}_tests TEST_PREFIX "${folder}: " DISCOVERY_MODE PRE_TEST)
endfunction()

# Test code gains nothing from optimisation, and compiles twice as fast without.
string(APPEND CMAKE_CXX_FLAGS_RELEASE " -O0")

# A folder with needs of its own states them in its CMakeLists.txt.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" LIST_DIRECTORIES true *)
foreach(folder IN LISTS folders)
  file(GLOB cases "${folder}/*_test.cpp")
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt")
    add_subdirectory(${folder})
  elseif(cases)
    decksat_test_folder(${folder})
  endif()
endforeach()
