#pragma once

#include "decoder/format1/counting/rules.hpp"
#include "decoder/verification.hpp"

// Everything in this folder is frozen: certificates of format 1 depend on its every step.
namespace decksat::format1 {

// Redoes the counting, and checks the files under `cases` for each cell that it leaves. Throws
// Rejected unless that refutes the question.
CheckedRefutation check_refutation(const Question& question, Rules rules, const Path& cases,
                                   const VerifyOptions& options);

}  // namespace decksat::format1
