# It links only the search, so that a build under ThreadSanitizer is quick. scripts/races runs it.
add_executable(decksat_threads EXCLUDE_FROM_ALL main.cpp)
decksat_compile_settings(decksat_threads)
target_link_libraries(decksat_threads PRIVATE decksat_solver)
