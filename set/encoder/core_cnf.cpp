#include "set/encoder/core_cnf.hpp"

#include <bit>
#include <limits>

#include "set/encoder/constraints.hpp"

namespace decksat::set_game {
namespace {

constexpr int no_cap = std::numeric_limits<int>::max();

// Requires the bound, which spares the later sums a threshold.
Count bounded(Cnf& cnf, const Count& count, int most) {
  cnf.add({count.at_most(most)});
  Lits thresholds;
  for (int least = 1; least <= std::min(most, count.size()); ++least)
    thresholds.push_back(count.at_least(least));
  return Count(thresholds);
}

// The first feature and one other cut the cards into a square of blocks. The first row is the
// largest slice, and none of its blocks is larger than the core.
class Square {
 public:
  Square(int options, SliceCase wanted, int core_size, int feature, LayoutCnf& formula)
      : options_(options), wanted_(wanted), cnf_(formula.cnf) {
    std::vector<Lits> cards(options * options);
    for (int number = 0; number < std::ssize(formula.cards); ++number) {
      const Card card = card_numbered({options, wanted.features}, number);
      cards[(card[0] * options) + card[feature]].push_back(formula.cards[number]);
    }
    for (const Lits& own : cards) {
      const int most = std::ssize(blocks_) < options ? core_size : static_cast<int>(own.size());
      blocks_.push_back(bounded(cnf_, count_by_rows(cnf_, own, options, most + 1), most));
    }
  }

  void require_sums() {
    cnf_.add({count_slices(true).front().at_least(wanted_.slice)});
    const std::vector<Count> columns = count_slices(false);
    for (int column = 0; column < options_; ++column) count_around(column, columns[column]);
  }

  // The first block stays, and the other rows and columns go by size.
  void require_order() {
    for (int line = 2; line < options_; ++line) {
      require_descending(cnf_, block(0, line - 1), block(0, line), no_cap);
      require_descending(cnf_, block(line - 1, 0), block(line, 0), no_cap);
    }
  }

 private:
  const Count& block(int row, int column) const { return blocks_[(row * options_) + column]; }
  Count at_most(const std::vector<Count>& counts, int most) {
    return bounded(cnf_, sum_of(cnf_, counts, most + 1), most);
  }

  std::vector<Count> count_slices(bool are_rows) {
    std::vector<Count> slices;
    for (int slice = 0; slice < options_; ++slice) {
      std::vector<Count> parts;
      for (int part = 0; part < options_; ++part)
        parts.push_back(are_rows ? block(slice, part) : block(part, slice));
      slices.push_back(at_most(parts, wanted_.slice));
    }
    cnf_.add({sum_of(cnf_, slices, wanted_.size).at_least(wanted_.size)});
    return slices;
  }

  // The first row, a column and p - 1 diagonals hold one block p + 1 times and each other once.
  // The diagonals may rise or fall.
  void count_around(int column, const Count& in_column) {
    const int others = options_ - 1;
    for (const int slope : {1, others - 1}) {
      std::vector<Count> lines{in_column};
      for (int shift = 0; shift < others; ++shift) {
        std::vector<Count> parts{block(0, column)};
        for (int row = 1; row < options_; ++row)
          parts.push_back(block(row, (column + 1 + (((slope * row) + shift) % others)) % options_));
        lines.push_back(at_most(parts, wanted_.diagonal));
      }
      const Count sum = sum_of(cnf_, lines, no_cap);
      for (int shared = 0; shared <= block(0, column).size(); ++shared) {
        cnf_.add({~block(0, column).at_least(shared),
                  sum.at_least(wanted_.size + (options_ * shared) - wanted_.slice)});
      }
    }
  }

  int options_;
  SliceCase wanted_;
  Cnf& cnf_;
  // By row, then column.
  std::vector<Count> blocks_;
};

}  // namespace

std::vector<SliceStart> core_starts(int options, SliceCase wanted, const Stop& stop) {
  std::vector<SliceStart> starts;
  for (int size = wanted.core;; ++size) {
    const std::vector<CardMask> classes = free_classes({options, wanted.features - 2}, size, stop);
    if (classes.empty()) return starts;
    starts.insert(starts.end(), classes.begin(), classes.end());
  }
}

LayoutCnf encode_core_case(int options, SliceCase wanted, CardMask core, const Stop& stop) {
  const Game block{options, wanted.features - 2};
  const int block_cards = card_count(block);
  LayoutCnf formula = free_layout({options, wanted.features}, block_cards, core, stop);
  for (int feature = 1; feature < wanted.features; ++feature) {
    stop.check();
    Square square(options, wanted, std::popcount(core), feature, formula);
    square.require_sums();
    if (feature == 1) square.require_order();
  }
  // A symmetry of the core's game, on all blocks alike, keeps that order.
  constexpr int most_stabilisers = 100;
  const auto rest_of_row =
      std::span(formula.cards).subspan(block_cards, (options - 1) * block_cards);
  for (const CardMap& map : some_stabilisers(block, core, most_stabilisers, stop)) {
    CardMap on_each_block;
    for (int card = 0; card < std::ssize(rest_of_row); ++card)
      on_each_block.push_back(card - (card % block_cards) + map[card % block_cards]);
    require_no_greater_image(formula.cnf, rest_of_row, on_each_block);
  }
  return formula;
}

}  // namespace decksat::set_game
