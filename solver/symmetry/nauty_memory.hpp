#pragma once

namespace decksat {

// nauty keeps work space for each thread, and never frees it unasked. Call this before nauty.
void free_nauty_memory_at_thread_end();

}  // namespace decksat
