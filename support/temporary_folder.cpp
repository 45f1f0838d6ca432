#include "support/temporary_folder.hpp"

#include <cstdlib>

namespace decksat {

TemporaryFolder::TemporaryFolder() {
  std::string name = scratch_folder() / "decksat-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw_file_error("write in", scratch_folder());
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace decksat
