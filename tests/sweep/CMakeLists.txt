decksat_test_folder(sweep)
add_executable(toy_worker toy_worker.cpp)
decksat_compile_settings(toy_worker)
target_link_libraries(toy_worker PRIVATE decksat_sweep)
add_dependencies(sweep_tests toy_worker)
target_compile_definitions(sweep_tests PRIVATE TOY_WORKER="$<TARGET_FILE:toy_worker>")
# durability_test.cpp stands in for the file system.
target_link_options(sweep_tests PRIVATE LINKER:--wrap=fcntl,--wrap=fsync,--wrap=fdatasync)

find_package(Python3 3.11 COMPONENTS Interpreter)
if(Python3_FOUND)
  add_test(NAME "sweep: the HTML report in Chromium"
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/browser_test.py"
            $<TARGET_FILE:decksat_program>)
  set_tests_properties("sweep: the HTML report in Chromium" PROPERTIES SKIP_RETURN_CODE 77)
endif()
