find_package(Python3 3.11 COMPONENTS Interpreter)
if(NOT Python3_FOUND)
  return()
endif()

file(GLOB records CONFIGURE_DEPENDS recorded/*.jsonl)
foreach(record IN LISTS records)
  cmake_path(GET record STEM group)
  add_test(NAME "compatibility: ${group}"
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/replay.py"
            $<TARGET_FILE:decksat_program> ${group})
endforeach()
