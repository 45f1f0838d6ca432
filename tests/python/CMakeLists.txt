if(TARGET decksat_python AND DECKSAT_INSTALL)
  add_test(NAME "python: the installed package"
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/installed.sh" $<TARGET_FILE:Python::Interpreter>)
  set_tests_properties("python: the installed package" PROPERTIES
    ENVIRONMENT "SOURCE=${PROJECT_SOURCE_DIR};BUILD=${PROJECT_BINARY_DIR}")
endif()
