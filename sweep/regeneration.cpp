#include "sweep/regeneration.hpp"

#include <cstdlib>

#include "decoder/certificate.hpp"
#include "sweep/table.hpp"

namespace decksat::sweep {
namespace {

class TemporaryFolder {
 public:
  TemporaryFolder() : name_(scratch_folder() / "decksat-XXXXXX") {
    if (mkdtemp(name_.data()) == nullptr) throw_file_error("create", name_);
  }
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(name_, ignored);
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  Path path() const { return name_; }

 private:
  std::string name_;
};

}  // namespace

Regeneration regeneration_of(const Path& folder, const Effort& effort) {
  return [table = std::shared_ptr(read_table(folder)), effort](
             const Row& row, const std::function<void(const Path&)>& check) {
    const TemporaryFolder place;
    table->prove_again(row, {.threads = effort.threads,
                             .seed = row.seed,
                             .stop = effort.stop,
                             .certificate = place.path(),
                             .progress = effort.progress});
    effort.stop.check();
    if (std::filesystem::exists(place.path() / manifest_name)) check(place.path());
  };
}

}  // namespace decksat::sweep
