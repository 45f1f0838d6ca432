#include "sweep/regeneration.hpp"

#include "decoder/certificate.hpp"
#include "support/temporary_folder.hpp"
#include "sweep/table.hpp"

namespace decksat::sweep {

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
