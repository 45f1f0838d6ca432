#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "support/bits.hpp"

// Lists of bit sets, and the few passes over them in which searches spend their time. Each pass is
// written once, in bit_rows.cpp, and runs with the widest vectors that the processor has.
namespace decksat {

// A number from 0 to 15 for each member of a set. Plane i holds their bits of value 2^i.
template <typename Set>
struct Counters {
  static constexpr int greatest = 15;
  std::array<Set, 4> planes;

  int operator[](int member) const {
    int value = 0;
    for (int i = 0; i < 4; ++i) value |= static_cast<int>(planes[i].has(member)) << i;
    return value;
  }
  // Requires that the member's number is still 0.
  void set(int member, int value) {
    for (int i = 0; i < 4; ++i) {
      if ((value >> i & 1) != 0) planes[i] |= Set::only(member);
    }
  }
  Set positive() const { return planes[0] | planes[1] | planes[2] | planes[3]; }
  // One less for each of the members; 0 stays 0.
  Counters lowered(Set members) const {
    Counters result;
    Set borrow = members & positive();
    for (int i = 0; i < 4; ++i) {
      result.planes[i] = Set(planes[i].word() ^ borrow.word());
      borrow -= planes[i];
    }
    return result;
  }
};

// How many rows of a list have each member.
template <typename Set>
struct ColumnCounts {
  // A count stops at 65,535.
  alignas(64) std::array<std::uint16_t, Set::capacity> of;
  // The members that some row has.
  Set present;
  // Those that fewer rows have than were demanded.
  Set too_few;
  // Of the candidates, one with the least count / (2 * demand + 1).
  int scarcest = 0;
};

namespace bit_rows {

// The passes, for rows of one or two words. They may read and write `slack` bytes past a list.
struct Passes {
  using Word = std::uint64_t;
  struct Sizes {
    std::size_t once;
    std::size_t never;
  };

  Sizes (*sort_by_overlap)(const Word* rows, std::size_t size, const Word* mask, const Word* barred,
                           Word* once, Word* never);
  std::size_t (*copy_matching)(const Word* rows, std::size_t size, const Word* mask,
                               const Word* value, const Word* flipped, Word* copies);
  std::size_t (*move_to_end)(Word* rows, std::size_t size, const Word* mask, Word* scratch);
  int (*count_columns)(const Word* rows, std::size_t size, const Word* demand,
                       const Word* candidates, std::uint16_t* counts, Word* present, Word* too_few);
};
inline constexpr std::size_t slack = 128;

// For this processor. Element i is for rows of i + 1 words.
const std::array<Passes, 2>& passes();

}  // namespace bit_rows

// A list of sets of 64 or 128 bits. A span that it is given must lie in another such list.
template <typename Set>
class BitRows {
 public:
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Set* begin() const { return rows_.get(); }
  Set* end() const { return rows_.get() + size_; }
  std::span<const Set> all() const { return {rows_.get(), size_}; }
  // Drops the rows from this place on.
  void cut(std::size_t size) { size_ = size; }
  void push_back(Set row) {
    reserve(size_ + 1);
    rows_[size_++] = row;
  }

  // Becomes the rows that share exactly one member with `mask`, which is not one of `barred`. Those
  // that share none go to `disjoint`, if given.
  void keep_meeting_once(std::span<const Set> rows, Set mask, Set barred, BitRows* disjoint) {
    size_ = 0;
    reserve(rows.size());
    if (disjoint != nullptr) disjoint->reserve(rows.size());
    const auto sizes =
        passes_.sort_by_overlap(words(rows.data()), rows.size(), words(&mask), words(&barred),
                                words(begin()), disjoint ? words(disjoint->begin()) : nullptr);
    size_ = sizes.once;
    if (disjoint != nullptr) disjoint->size_ = sizes.never;
  }

  // Appends each row whose part in `mask` is `value`, with the members in `flipped` toggled.
  void append_matching(std::span<const Set> rows, Set mask, Set value, Set flipped = {}) {
    reserve(size_ + rows.size());
    size_ += passes_.copy_matching(words(rows.data()), rows.size(), words(&mask), words(&value),
                                   words(&flipped), words(end()));
  }

  // Among the rows from `first` on, moves those that meet `mask` to the end. Returns their start.
  std::size_t move_to_end(std::size_t first, Set mask, BitRows& scratch) {
    scratch.reserve(size_ - first);
    return first + passes_.move_to_end(words(begin() + first), size_ - first, words(&mask),
                                       words(scratch.begin()));
  }

  // Of the rows from `first` on. `scarcest` means nothing if there is no candidate.
  void count_columns(std::size_t first, const Counters<Set>& demand, Set candidates,
                     ColumnCounts<Set>& counts) const {
    counts.scarcest = passes_.count_columns(
        words(begin() + first), size_ - first, words(demand.planes.data()), words(&candidates),
        counts.of.data(), words(&counts.present), words(&counts.too_few));
  }

 private:
  using Word = bit_rows::Passes::Word;
  static const Word* words(const Set* rows) { return reinterpret_cast<const Word*>(rows); }
  static Word* words(Set* rows) { return reinterpret_cast<Word*>(rows); }

  void reserve(std::size_t size) {
    if (size > capacity_) [[unlikely]]
      grow(size);
  }
  [[gnu::noinline]] void grow(std::size_t size) {
    capacity_ = std::max<std::size_t>(size + (size / 2), 64);
    auto larger = std::make_unique<Set[]>(capacity_ + (bit_rows::slack / sizeof(Set)));
    std::copy_n(rows_.get(), size_, larger.get());
    rows_ = std::move(larger);
  }

  std::unique_ptr<Set[]> rows_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  bit_rows::Passes passes_ = bit_rows::passes()[(sizeof(Set) / sizeof(Word)) - 1];
};

}  // namespace decksat
