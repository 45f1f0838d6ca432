#include "support/format_once.hpp"

#ifdef DECKSAT_FORMAT_ENGINE
template DECKSAT_FORMAT_ENGINE;
#endif
