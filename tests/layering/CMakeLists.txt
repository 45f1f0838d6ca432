find_package(Python3 3.11 COMPONENTS Interpreter)
if(Python3_FOUND)
  add_test(NAME "layering: each folder uses only what it may"
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/layering_test.py")
  add_test(NAME "layering: the docs name all trusted code"
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/trusted_test.py")
endif()
