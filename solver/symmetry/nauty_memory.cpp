#include "solver/symmetry/nauty_memory.hpp"

#include <nauty/nausparse.h>
#include <nauty/nautinv.h>

namespace decksat {
namespace {

struct NautyWorkSpace {
  ~NautyWorkSpace() {
    nauty_freedyn();
    nautil_freedyn();
    nautinv_freedyn();
    naugraph_freedyn();
    nausparse_freedyn();
  }
};

}  // namespace

void free_nauty_memory_at_thread_end() {
  thread_local const NautyWorkSpace work_space;
}

}  // namespace decksat
