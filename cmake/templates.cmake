# decksat_embed_templates(TARGET): builds the files of formats/templates/files/ into TARGET.
function(decksat_embed_templates target)
  find_path(DECKSAT_inja_INCLUDE inja/inja.hpp REQUIRED)
  find_path(DECKSAT_nlohmann_INCLUDE nlohmann/json.hpp REQUIRED)

  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/formats/templates/files/*")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(file IN LISTS files)
    file(READ "${file}" text)
    cmake_path(GET file FILENAME name)
    string(APPEND entries "{\"${name}\", R\"file(${text})file\"},\n")
  endforeach()
  set(folder "${PROJECT_BINARY_DIR}/templates")
  file(CONFIGURE OUTPUT "${folder}/embedded_templates.inc" CONTENT "@entries@" @ONLY)

  target_include_directories(${target} SYSTEM PRIVATE
    "${DECKSAT_inja_INCLUDE}" "${DECKSAT_nlohmann_INCLUDE}")
  set_source_files_properties("${PROJECT_SOURCE_DIR}/formats/templates/templates.cpp" PROPERTIES
    INCLUDE_DIRECTORIES "${folder}" SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
