#pragma once

#include <format>

// The library of GCC 15 compiles all of std::format into each file that calls it, for three seconds
// a file. With this header, only format_once.cpp does.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE == 15 && !defined(__clang__)
#define DECKSAT_FORMAT_ENGINE                                                   \
  std::format_context::iterator std::__format::__do_vformat_to(                 \
      std::format_context::iterator, std::string_view, const std::format_args&, \
      const std::locale*)
extern template __attribute__((noinline)) DECKSAT_FORMAT_ENGINE;
#endif
