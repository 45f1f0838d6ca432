add_executable(decksat_worker main.cpp)
decksat_compile_settings(decksat_worker)
target_precompile_headers(decksat_worker REUSE_FROM decksat_support)
target_link_libraries(decksat_worker PRIVATE decksat_sweep)
target_link_options(decksat_worker PRIVATE LINKER:--as-needed)
set_target_properties(decksat_worker PROPERTIES
  OUTPUT_NAME decksat-worker RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# Whoever builds the library gets the program that its sweeps start.
add_dependencies(decksat_api decksat_worker)

# The library looks for it beside the program or module that it is linked into. A project that
# builds the library as a part of itself is told the place instead, by way of decksat/sweep.hpp.
function(decksat_link_worker_into folder)
  file(MAKE_DIRECTORY "${folder}")
  file(RELATIVE_PATH worker "${folder}" "${PROJECT_BINARY_DIR}/decksat-worker")
  file(CREATE_LINK "${worker}" "${folder}/decksat-worker" SYMBOLIC)
endfunction()
if(NOT PROJECT_IS_TOP_LEVEL)
  target_compile_definitions(decksat_api INTERFACE
    $<BUILD_INTERFACE:DECKSAT_WORKER="$<TARGET_FILE:decksat_worker>">)
endif()
