#pragma once

#include <vector>

#include "instances/question.hpp"
#include "support/resumable/shard.hpp"

// How the shards of one question share its cells and cases. Each rule depends only on what every
// shard works out alike, never on what a shard's folder holds.
namespace decksat {

// Which part of the cases of a cell a shard has; nothing if the whole cell is another shard's. In a
// wide range of small cells each goes to one shard, as planning one is much of its cost.
std::optional<Shard> share_of_cell(const Question& question, Cell cell, Shard shard);

// Who refutes a case. Every shard works on one that is `shared`, and takes some of its parts.
enum class CaseOwner { this_shard, another_shard, shared };

// By case, from the estimated ticks of each: the costliest goes first, to the shard that has least.
std::vector<CaseOwner> owners_of_cases(Cell cell, const std::vector<double>& ticks, Shard shard);

}  // namespace decksat
