file(GLOB_RECURSE manifests CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/atlas"
     "${PROJECT_SOURCE_DIR}/atlas/sweep.json")
foreach(manifest IN LISTS manifests)
  cmake_path(GET manifest PARENT_PATH sweep)
  add_test(NAME "atlas: ${sweep} passes its check"
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/check.sh" $<TARGET_FILE:decksat_verify>
            "${PROJECT_SOURCE_DIR}/atlas/${sweep}")
endforeach()

find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
add_test(NAME "atlas: each record has its deck"
  COMMAND "${CMAKE_COMMAND}" -E env "PYTHONPATH=${PROJECT_SOURCE_DIR}/bench"
          "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/records_test.py")
add_test(NAME "atlas: the census agrees with the sweeps"
  COMMAND "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/census_test.py"
          $<TARGET_FILE:decksat_program>)
