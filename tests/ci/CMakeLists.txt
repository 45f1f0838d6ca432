find_package(Python3 3.11 COMPONENTS Interpreter)
if(Python3_FOUND)
  add_test(NAME "ci: a test that does not run fails the build"
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/skips_test.py" "${CMAKE_CTEST_COMMAND}")
endif()
