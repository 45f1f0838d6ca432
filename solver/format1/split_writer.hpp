#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <span>

#include "decoder/format1/partial_deck.hpp"
#include "decoder/format1/split_format.hpp"
#include "support/files.hpp"

namespace decksat::format1 {

// Writes a .split file, which appears under its name only on commit(). Without a name it is
// scratch.
class SplitWriter {
 public:
  explicit SplitWriter(const std::optional<Path>& path);

  // A branch is followed by a fate or a copy for each card that it allows.
  void branch(const Branch& branch);
  void fate(ChildFate fate) { number(static_cast<int>(fate)); }
  void copy(std::int64_t original, std::span<const std::uint8_t> image);

  void proof(const std::vector<Card>& addable);
  void slices(std::int64_t count);

  // How many proof records there are so far.
  int proofs() const { return proofs_; }

  // What was written, from its start. Nothing more may be written.
  std::FILE* read_back();
  void commit();

 private:
  void number(std::int64_t value);

  Path place_;
  std::optional<AtomicFile> named_;
  File scratch_;
  std::FILE* stream_;
  int proofs_ = 0;
};

}  // namespace decksat::format1
