# What the library needs. The installed CMake package reads this file too, and there a missing
# dependency ends the file with decksat not found, which is fatal only if its caller says REQUIRED.
include(CMakeFindDependencyMacro)
macro(decksat_find_package)
  if(CMAKE_FIND_PACKAGE_NAME STREQUAL "decksat")
    find_dependency(${ARGV})
  else()
    find_package(${ARGV} REQUIRED)
  endif()
endmacro()

# For libraries that may come without a CMake package.
macro(decksat_find_library name header)
  if(NOT TARGET decksat::${name})
    find_path(DECKSAT_${name}_INCLUDE ${header})
    find_library(DECKSAT_${name}_LIBRARY ${name})
    if(NOT DECKSAT_${name}_INCLUDE OR NOT DECKSAT_${name}_LIBRARY)
      set(decksat_NOT_FOUND_MESSAGE "decksat needs the library ${name}, with ${header}")
      if(NOT CMAKE_FIND_PACKAGE_NAME STREQUAL "decksat")
        message(FATAL_ERROR "${decksat_NOT_FOUND_MESSAGE}")
      endif()
      set(decksat_FOUND FALSE)
      return()
    endif()
    add_library(decksat::${name} UNKNOWN IMPORTED GLOBAL)
    set_target_properties(decksat::${name} PROPERTIES
      IMPORTED_LOCATION "${DECKSAT_${name}_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${DECKSAT_${name}_INCLUDE}")
  endif()
endmacro()

decksat_find_package(Threads)
decksat_find_package(Boost 1.88 CONFIG COMPONENTS json)
decksat_find_package(ICU COMPONENTS uc)
decksat_find_library(hwy hwy/highway.h)
decksat_find_library(cadical cadical.hpp)
decksat_find_library(nauty nauty/nauty.h)
decksat_find_library(expat expat.h)
decksat_find_library(minizip minizip/mz.h)
