#pragma once

#include "decoder/certificate.hpp"
#include "solver/solve.hpp"

// A certificate folder that the first release left unfinished. Nothing is written in its format but
// the manifest, and none of its files is removed.
namespace decksat {

struct Format1Files {
  bool exist = false;
  // Whether nothing has been proved afresh beside them, so that they may still be the whole proof.
  bool are_alone = false;
};

Format1Files find_format_1_files(const CertificateWriter& certificate);

// The answer "impossible", if the files of format 1 refute the question. May throw Stopped.
std::optional<ProvedAnswer> conclude_format_1(const Question& question, Method method,
                                              const Path& cases, const Effort& effort);

}  // namespace decksat
