# It links no solver, so that a build under the sanitizers is quick. scripts/fuzz runs it.
add_executable(decksat_fuzz EXCLUDE_FROM_ALL main.cpp mutation.cpp refutations.cpp targets.cpp)
decksat_compile_settings(decksat_fuzz)
target_compile_definitions(decksat_fuzz PRIVATE DECKSAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(decksat_fuzz PRIVATE decksat_verifier decksat_set_formats)
