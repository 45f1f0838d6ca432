#pragma once

// The public interface of decksat: a function for each command, in standard types only. Nothing
// here prints, exits or changes the calling process, and any number of threads may call it. A
// malformed question, input past a limit or an unreadable file is a std::runtime_error whose
// message names the cause.
#include "decksat/cards.hpp"
#include "decksat/common.hpp"
#include "decksat/decks.hpp"
#include "decksat/dimacs.hpp"
#include "decksat/front_end.hpp"
#include "decksat/printing.hpp"
#include "decksat/set.hpp"
#include "decksat/solve.hpp"
#include "decksat/sweep.hpp"
#include "decksat/verify.hpp"
