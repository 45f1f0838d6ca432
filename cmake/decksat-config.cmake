# The library is static, so its users link its dependencies too.
set(decksat_FOUND TRUE)
include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
if(decksat_FOUND)
  include("${CMAKE_CURRENT_LIST_DIR}/decksat-targets.cmake")
endif()
