// Highway compiles this file once for each family of vector instructions, by including it again,
// and picks the best for the processor. A row of two words takes two neighbouring lanes.
#include "support/bit_rows.hpp"

#include <cstring>

#include "support/vector_targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "support/bit_rows.cpp"  // NOLINT(bugprone-suspicious-include)
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace decksat::bit_rows::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Word = Passes::Word;
using Words = hn::CappedTag<Word, 8>;
using Vector = hn::Vec<Words>;
using Mask = hn::Mask<Words>;
constexpr Words d;
constexpr std::size_t lanes = hn::MaxLanes(d);

// The row in every place of a vector.
template <int Width>
HWY_INLINE Vector repeated(const Word* row) {
  if constexpr (Width == 1) return hn::Set(d, row[0]);
  return hn::Dup128VecFromValues(d, row[0], row[Width - 1]);
}

template <int Width>
HWY_INLINE Vector members_of_each(Vector rows) {
  const Vector members = hn::PopulationCount(rows);
  return Width == 1 ? members : hn::Add(members, hn::Reverse2(d, members));
}

template <int Width>
HWY_INLINE Mask are_empty(Vector rows) {
  return hn::Eq(Width == 1 ? rows : hn::Or(rows, hn::Reverse2(d, rows)), hn::Zero(d));
}

// Visits each vector of a list, with the mask of its lanes that belong to the list.
template <typename Visit>
HWY_INLINE void for_each_vector(const Word* rows, std::size_t words, const Visit& visit) {
  for (std::size_t at = 0; at < words; at += lanes)
    visit(hn::LoadU(d, rows + at), hn::FirstN(d, HWY_MIN(words - at, lanes)));
}

HWY_INLINE void append(Word*& end, Vector rows, Mask chosen) {
  end += hn::CompressStore(rows, chosen, d, end);
}

template <int Width>
Passes::Sizes sort_by_overlap(const Word* rows, std::size_t size, const Word* mask,
                              const Word* barred, Word* once, Word* never) {
  const Vector masks = repeated<Width>(mask);
  const Vector bars = repeated<Width>(barred);
  Word* once_end = once;
  Word* never_end = never;
  for_each_vector(rows, Width * size, [&](Vector some, Mask listed) HWY_ATTR {
    const Vector shared = members_of_each<Width>(hn::And(some, masks));
    const Mask allowed = hn::And(listed, are_empty<Width>(hn::And(some, bars)));
    append(once_end, some, hn::And(allowed, hn::Eq(shared, hn::Set(d, 1))));
    if (never != nullptr) append(never_end, some, hn::And(listed, hn::Eq(shared, hn::Zero(d))));
  });
  return {static_cast<std::size_t>(once_end - once) / Width,
          static_cast<std::size_t>(never_end - never) / Width};
}

template <int Width>
std::size_t copy_matching(const Word* rows, std::size_t size, const Word* mask, const Word* value,
                          const Word* flipped, Word* copies) {
  const Vector masks = repeated<Width>(mask);
  const Vector values = repeated<Width>(value);
  const Vector flips = repeated<Width>(flipped);
  Word* end = copies;
  for_each_vector(rows, Width * size, [&](Vector some, Mask listed) HWY_ATTR {
    const Mask matching = are_empty<Width>(hn::Xor(hn::And(some, masks), values));
    append(end, hn::Xor(some, flips), hn::And(listed, matching));
  });
  return (end - copies) / Width;
}

template <int Width>
std::size_t move_to_end(Word* rows, std::size_t size, const Word* mask, Word* scratch) {
  const Vector masks = repeated<Width>(mask);
  Word* stayed = rows;
  Word* moved = scratch;
  for_each_vector(rows, Width * size, [&](Vector some, Mask listed) HWY_ATTR {
    const Mask stays = are_empty<Width>(hn::And(some, masks));
    append(stayed, some, hn::And(listed, stays));
    append(moved, some, hn::AndNot(stays, listed));
  });
  for (std::ptrdiff_t at = 0; at < moved - scratch; at += lanes)
    hn::StoreU(hn::LoadU(d, scratch + at), d, stayed + at);
  return (stayed - rows) / Width;
}

// Columns are counted in bytes, a vector of columns at a time, and added up in two halves.
using Bytes = hn::Repartition<std::uint8_t, Words>;
using Counts = hn::Repartition<std::uint16_t, Words>;
constexpr Bytes d8;
constexpr Counts d16;
constexpr std::size_t most_rows_of_a_byte = 248;

// Which lanes stand for a member of the set, if the first lane stands for `column`.
template <typename Lanes>
HWY_INLINE auto members_from(Lanes tag, const Word* set, std::size_t column) {
  const Word word = set[column / 64] >> (column % 64);
  return hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&word));
}

template <int Width>
HWY_INLINE hn::Vec<Bytes> count_in_bytes(const Word* rows, std::size_t size, std::size_t column) {
  auto sums = hn::Zero(d8);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL
  // Two instructions transpose 8 rows, so that each byte holds one column.
  const auto place = hn::Iota(d8, 0);
  const auto across =
      hn::Or(hn::ShiftRight<3>(place), hn::ShiftLeft<3>(hn::And(place, hn::Set(d8, 7))));
  const auto bits = hn::BitCast(d8, hn::Set(d, 0x8040201008040201));
  for (std::size_t at = 0; at < size; at += lanes) {
    Vector some = hn::LoadU(d, rows + (Width * at));
    if constexpr (Width == 2) {
      const Vector more = hn::LoadU(d, rows + (Width * at) + lanes);
      some = column == 0 ? hn::ConcatEven(d, more, some) : hn::ConcatOdd(d, more, some);
    }
    some = hn::IfThenElseZero(hn::FirstN(d, size - at), some);
    const auto squares =
        hn::TableLookupLanes(hn::BitCast(d8, some), hn::IndicesFromVec(d8, across));
    const hn::Vec<Bytes> columns{_mm512_gf2p8affine_epi64_epi8(bits.raw, squares.raw, 0)};
    sums = hn::Add(sums, hn::PopulationCount(columns));
  }
#else
  for (std::size_t at = 0; at < size; ++at)
    sums = hn::Sub(sums, hn::VecFromMask(d8, members_from(d8, rows + (Width * at), column)));
#endif
  return sums;
}

template <int Width>
int count_columns(const Word* rows, std::size_t size, const Word* demand, const Word* candidates,
                  std::uint16_t* counts, Word* present, Word* too_few) {
  constexpr std::size_t columns = 64 * Width;
  constexpr std::size_t half = hn::MaxLanes(d16);
  // By demand: 255 / (2 * demand + 1).
  const auto weights =
      hn::Dup128VecFromValues(d8, 255, 85, 51, 36, 28, 23, 20, 17, 15, 13, 12, 11, 10, 9, 9, 8);
  const auto no_score = hn::Set(d16, 0xFFFF);
  HWY_ALIGN std::uint16_t scores[columns];
  auto least = no_score;
  Word found[Width] = {};
  Word missed[Width] = {};
  for (std::size_t first = 0; first < columns; first += 2 * half) {
    hn::Vec<Counts> sums[2] = {hn::Zero(d16), hn::Zero(d16)};
    for (std::size_t at = 0; at < size; at += most_rows_of_a_byte) {
      const auto bytes = count_in_bytes<Width>(rows + (Width * at),
                                               HWY_MIN(size - at, most_rows_of_a_byte), first);
      sums[0] = hn::SaturatedAdd(sums[0], hn::PromoteLowerTo(d16, bytes));
      sums[1] = hn::SaturatedAdd(sums[1], hn::PromoteUpperTo(d16, bytes));
    }
    auto demands = hn::Zero(d8);
    for (int plane = 0; plane < 4; ++plane) {
      demands = hn::MaskedAddOr(demands, members_from(d8, demand + (Width * plane), first), demands,
                                hn::Set(d8, 1 << plane));
    }
    const auto weight = hn::TableLookupBytes(weights, demands);
    for (std::size_t upper = 0; upper < 2; ++upper) {
      const auto widened = [&](hn::Vec<Bytes> bytes) HWY_ATTR {
        return upper == 0 ? hn::PromoteLowerTo(d16, bytes) : hn::PromoteUpperTo(d16, bytes);
      };
      const std::size_t column = first + (upper * half);
      const auto sum = sums[upper];
      hn::Store(sum, d16, counts + column);
      found[column / 64] |= hn::BitsFromMask(d16, hn::Ne(sum, hn::Zero(d16))) << (column % 64);
      missed[column / 64] |= hn::BitsFromMask(d16, hn::Lt(sum, widened(demands))) << (column % 64);
      const auto scaled = hn::ShiftLeft<4>(hn::Min(sum, hn::Set(d16, 0xFFF)));
      const auto score =
          hn::IfThenElse(members_from(d16, candidates, column),
                         hn::MulHigh(scaled, hn::ShiftLeft<8>(widened(weight))), no_score);
      hn::Store(score, d16, scores + column);
      least = hn::Min(least, score);
    }
  }
  std::memcpy(present, found, sizeof found);
  std::memcpy(too_few, missed, sizeof missed);
  least = hn::MinOfLanes(d16, least);
  WideWord best = 0;
  for (std::size_t column = 0; column < columns; column += half)
    best |= WideWord{hn::BitsFromMask(d16, hn::Eq(hn::Load(d16, scores + column), least))}
            << column;
  return Bits(best).least();
}

template <int Width>
constexpr Passes passes_of{sort_by_overlap<Width>, copy_matching<Width>, move_to_end<Width>,
                           count_columns<Width>};

const std::array<Passes, 2>& compiled_passes() {
  static constexpr std::array both{passes_of<1>, passes_of<2>};
  return both;
}

}  // namespace decksat::bit_rows::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decksat::bit_rows {

HWY_EXPORT(compiled_passes);

const std::array<Passes, 2>& passes() {
  return HWY_DYNAMIC_DISPATCH(compiled_passes)();
}

}  // namespace decksat::bit_rows
#endif
