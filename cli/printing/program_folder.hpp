#pragma once

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

namespace decksat::cli {

// Where the running program is. Empty if that is not known.
inline std::filesystem::path program_folder() {
  std::error_code ignored;
  return boost::dll::program_location(ignored).parent_path();
}

}  // namespace decksat::cli
