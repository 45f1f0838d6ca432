# The tables of operations and options, for the front ends in cli/ and python/. A front end links
# decksat_operations, and one of the two libraries below it.
function(decksat_operations_library target kind)
  add_library(${target} ${kind} ${ARGN})
  decksat_compile_settings(${target})
  target_precompile_headers(${target} REUSE_FROM decksat_support)
  target_link_libraries(${target} PUBLIC decksat::decksat PRIVATE decksat_support)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
decksat_operations_library(decksat_operations STATIC ${sources})

decksat_operations_library(decksat_operations_without_printing OBJECT printing/absent.cpp)
if(TARGET decksat::printing)
  decksat_operations_library(decksat_operations_printing OBJECT printing/run.cpp)
  target_link_libraries(decksat_operations_printing PUBLIC decksat::printing)
endif()
