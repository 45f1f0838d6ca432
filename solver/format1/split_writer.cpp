#include "solver/format1/split_writer.hpp"

namespace decksat::format1 {

SplitWriter::SplitWriter(const std::optional<Path>& path)
    : place_(path.value_or(scratch_folder())) {
  if (path) {
    create_folders(path->parent_path());
    stream_ = named_.emplace(*path).stream();
  } else {
    scratch_ = open_scratch_file();
    stream_ = scratch_.get();
  }
  for (const char character : split_magic) number(character);
}

void SplitWriter::number(std::int64_t value) {
  for (; value >= 0x80; value >>= 7)
    putc_unlocked(static_cast<int>((value & 0x7F) | 0x80), stream_);
  if (putc_unlocked(static_cast<int>(value), stream_) == EOF) throw_file_error("write", place_);
}

void SplitWriter::branch(const Branch& branch) {
  number(static_cast<int>(SplitRecord::branch));
  number(branch.symbol);
  number(branch.partners.size());
  for (const int partner : branch.partners) number(partner);
}

void SplitWriter::copy(std::int64_t original, std::span<const std::uint8_t> image) {
  number(static_cast<int>(ChildFate::first_copy) + original);
  for (const std::uint8_t place : image) number(place);
}

void SplitWriter::proof(const std::vector<Card>& addable) {
  ++proofs_;
  number(static_cast<int>(SplitRecord::proof));
  number(std::ssize(addable));
  for (const Card& card : addable) {
    for (const Symbol symbol : card) number(index(symbol));
  }
}

void SplitWriter::slices(std::int64_t count) {
  number(static_cast<int>(SplitRecord::slices));
  number(count - 1);
}

std::FILE* SplitWriter::read_back() {
  if (std::fflush(stream_) != 0 || std::ferror(stream_) != 0 ||
      std::fseek(stream_, 0, SEEK_SET) != 0) {
    throw_file_error("write", place_);
  }
  return stream_;
}

void SplitWriter::commit() {
  if (named_) named_->commit();
}

}  // namespace decksat::format1
