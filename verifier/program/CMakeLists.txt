add_executable(decksat_verify main.cpp)
decksat_compile_settings(decksat_verify)
target_precompile_headers(decksat_verify REUSE_FROM decksat_support)
target_link_libraries(decksat_verify PRIVATE decksat_verifier)
target_link_options(decksat_verify PRIVATE LINKER:--as-needed)
set_target_properties(decksat_verify PROPERTIES
  OUTPUT_NAME decksat-verify RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# Whoever builds the program gets its checker too.
add_dependencies(decksat_program decksat_verify)

# Whoever builds the program gets its checker too.
add_dependencies(decksat_program decksat_verify)
