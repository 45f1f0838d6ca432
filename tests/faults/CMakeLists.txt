find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

file(GLOB copied CONFIGURE_DEPENDS
     "${PROJECT_SOURCE_DIR}/solver/exhaustive/*.cpp" "${PROJECT_SOURCE_DIR}/decoder/format2/*.cpp"
     "${PROJECT_SOURCE_DIR}/solver/census/*.cpp" "${PROJECT_SOURCE_DIR}/solver/enumerate.cpp")
add_custom_command(OUTPUT planted.cpp
  COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/plant.py" "${PROJECT_SOURCE_DIR}"
          planted.cpp
  DEPENDS plant.py faulty_search.cpp "${PROJECT_SOURCE_DIR}/solver/proofs.cpp" ${copied} VERBATIM)
add_executable(faulty_search planted.cpp)
decksat_compile_settings(faulty_search)
target_compile_options(faulty_search PRIVATE -Wno-dangling-else -Wno-misleading-indentation)
set_target_properties(faulty_search PROPERTIES UNITY_BUILD OFF)
target_link_libraries(faulty_search PRIVATE decksat_solver)

add_test(NAME "faults: the checker rejects each fault that is planted in the search"
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check.sh" $<TARGET_FILE:faulty_search>
          "${PROJECT_BINARY_DIR}/decksat-verify")
add_test(NAME "faults: counting in two ways catches the faults that are planted in enumerate"
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/census.sh" $<TARGET_FILE:faulty_search>)
