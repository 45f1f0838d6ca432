find_package(Boost 1.88 CONFIG REQUIRED COMPONENTS program_options)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(FILTER sources EXCLUDE REGEX "^printing/")
add_library(decksat_commands OBJECT ${sources})
decksat_compile_settings(decksat_commands)
target_precompile_headers(decksat_commands REUSE_FROM decksat_support)
# Boost::json brings the flags that the precompiled header was made with.
target_link_libraries(decksat_commands PUBLIC decksat_operations Boost::program_options Boost::json)

# decksat_executable(TARGET NAME SOURCE...): every command, with these sources to prepare for `print`.
function(decksat_executable target name)
  add_executable(${target} ${ARGN})
  decksat_compile_settings(${target})
  target_precompile_headers(${target} REUSE_FROM decksat_support)
  target_link_libraries(${target} PRIVATE decksat_commands)
  target_link_options(${target} PRIVATE LINKER:--as-needed)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endfunction()

decksat_executable(decksat_program decksat printing/hand_over.cpp)
target_link_libraries(decksat_program PRIVATE decksat_operations_without_printing)
if(TARGET decksat_drawing)
  decksat_executable(decksat_printer decksat-print printing/prepare.cpp)
  target_link_libraries(decksat_printer PRIVATE decksat_operations_printing)
endif()
