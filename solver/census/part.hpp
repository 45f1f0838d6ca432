#pragma once

#include <boost/unordered/unordered_flat_set.hpp>
#include <functional>

#include "instances/deck.hpp"
#include "solver/census/balance.hpp"
#include "solver/meter.hpp"

namespace decksat::census {

using DeckSink = std::function<void(const Deck&, std::int64_t automorphisms)>;

// Visits one deck of each class that it holds. It is a job for a thread, and the unit of sharding
// and resuming.
using Part = std::function<void(const DeckSink&, Balance&, const Meter&)>;
using PartSink = std::function<void(Part)>;

// Of canonical forms.
using Keys = boost::unordered_flat_set<std::pair<std::uint64_t, std::uint64_t>>;

}  // namespace decksat::census
