#pragma once

namespace decksat::python {

// From here on, a forked child gives up the files that the module has open. Call it once.
void keep_files_from_children();

}  // namespace decksat::python
