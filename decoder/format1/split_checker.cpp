// Every cube in the queue gets a record, and a branch refers only to cubes with one card more. So
// by induction on the cards that are lacking, no cube lies in a deck unless one that is handed on
// does.
#include "decoder/format1/split_checker.hpp"

#include <format>

#include "decoder/format1/partial_deck.hpp"
#include "decoder/format1/split_format.hpp"
#include "decoder/format1/type_filter.hpp"
#include "support/error.hpp"

namespace decksat::format1 {
namespace {

class SplitReader {
 public:
  explicit SplitReader(std::FILE* file) : file_(file) {
    for (const char expected : split_magic) {
      if (byte() != static_cast<std::uint8_t>(expected))
        throw Rejected("it is not a split file of a known version");
    }
  }

  std::uint8_t byte() {
    const int next = getc_unlocked(file_);
    if (next == EOF) throw Rejected("the split is cut off");
    return static_cast<std::uint8_t>(next);
  }

  // A varint below `bound`.
  std::int64_t number(std::int64_t bound) {
    std::int64_t value = 0;
    for (int shift = 0; shift < 56; shift += 7) {
      const std::uint8_t part = byte();
      value |= std::int64_t{part & 0x7F} << shift;
      if (value >= bound) break;
      if (part < 0x80) return value;
    }
    throw Rejected("the split holds a number that is out of range");
  }

  SymbolSet symbols(int bound) {
    SymbolSet found;
    for (auto left = number(bound + 1); left > 0; --left)
      found |= SymbolSet::only(static_cast<int>(number(bound)));
    return found;
  }

  std::vector<Card> addable_cards(Cell cell) {
    constexpr int most_cards = 1'000'000;
    std::vector<Card> cards;
    for (auto left = number(most_cards); left > 0; --left) {
      Card& card = cards.emplace_back();
      for (int i = 0; i < cell.order; ++i) {
        const Symbol symbol{static_cast<int>(number(cell.symbols))};
        if (!card.empty() && symbol <= card.back()) throw Rejected("an addable card is not sorted");
        card.push_back(symbol);
      }
    }
    return cards;
  }

  void require_end() {
    if (getc_unlocked(file_) != EOF) throw Rejected("more follows the end of the split");
  }

 private:
  std::FILE* file_;
};

class SplitChecker {
 public:
  SplitChecker(const Frame& frame, std::FILE* file, const ProofCheck& check_proof, const Stop& stop)
      : frame_(frame), reader_(file), check_proof_(check_proof), stop_(stop), filter_(frame) {}

  CheckedSplit check(Cubes cubes, bool is_root) {
    std::vector<Cubes> slices = check_queue(std::move(cubes));
    if (!is_root) check_slices(std::exchange(slices, {}), 0);
    reader_.require_end();
    return {totals_, std::move(slices)};
  }

 private:
  void check_slices(std::vector<Cubes> slices, int depth) {
    if (depth > deepest_slicing) throw Rejected("the slices are nested too deeply");
    for (Cubes& slice : slices) check_slices(check_queue(std::move(slice)), depth + 1);
  }

  std::vector<Cubes> check_queue(Cubes roots) {
    PrefixTree queue(std::move(roots));
    for (std::int64_t next = 0; next < queue.size(); ++next) {
      if (totals_.cubes % 64 == 0) stop_.check();
      const auto record = static_cast<SplitRecord>(reader_.byte());
      if (record == SplitRecord::slices)
        return queue.slices(next, reader_.number(queue.size() - next) + 1);
      ++totals_.cubes;
      if (record == SplitRecord::branch) {
        check_branch(queue, next);
      } else if (record == SplitRecord::proof) {
        check_proof_({static_cast<int>(totals_.proofs++), queue.at(next).cards,
                      reader_.addable_cards(frame_.cell())});
      } else {
        throw Rejected("the split holds an unknown record");
      }
    }
    return {};
  }

  void check_branch(PrefixTree& queue, std::int64_t number) {
    PartialDeck deck(frame_, queue.at(number).cards);
    const int symbols = frame_.cell().symbols;
    const Branch branch{static_cast<int>(reader_.number(symbols)), reader_.symbols(symbols)};
    if (!deck.covers(branch))
      throw Rejected(std::format("the branch of cube {} may miss a deck", number));
    constexpr auto first_copy = static_cast<std::int64_t>(ChildFate::first_copy);
    std::vector<std::pair<SymbolSet, std::int64_t>> fates;
    std::vector<std::uint8_t> images;
    const std::size_t size = deck.cards().size() + 1;
    const std::int64_t queued_before = queue.size();
    // Reading as the cards come ends the listing early if the file does.
    deck.for_each_next_card(branch, [&](SymbolSet card) {
      const std::int64_t fate = reader_.number(first_copy + queue.size());
      if (fate == static_cast<int>(ChildFate::queued)) {
        queue.add(number, card, branch.symbol);
        return true;
      }
      fates.emplace_back(card, fate);
      for (std::size_t i = 0; fate >= first_copy && i < size; ++i) images.push_back(reader_.byte());
      return true;
    });
    if (queue.size() == queued_before && images.empty()) ++totals_.dead_ends;
    std::span<const std::uint8_t> image = images;
    for (const auto& [card, fate] : fates) {
      deck.push(card);
      bool holds = false;
      if (fate >= first_copy) {
        holds = deck.maps_onto(queue.at(fate - first_copy).cards, image.first(size));
        image = image.subspan(size);
      } else if (fate == static_cast<int>(ChildFate::stuck)) {
        holds = deck.is_stuck();
      } else {
        holds = !filter_.allows(frame_.count_types(deck.cards()));
      }
      if (!holds)
        throw Rejected(
            std::format("a card that fits cube {} is dismissed for a false reason", number));
      deck.pop();
    }
  }

  const Frame& frame_;
  SplitReader reader_;
  const ProofCheck& check_proof_;
  const Stop& stop_;
  TypeFilter filter_;
  SplitTotals totals_;
};

}  // namespace

CheckedSplit check_split(const Frame& frame, Cubes cubes, bool is_root, std::FILE* file,
                         const ProofCheck& check_proof, const Stop& stop) {
  return SplitChecker(frame, file, check_proof, stop).check(std::move(cubes), is_root);
}

ProofDuty read_whole_cell_split(Cell cell, std::FILE* file) {
  SplitReader reader(file);
  if (static_cast<SplitRecord>(reader.byte()) != SplitRecord::proof)
    throw Rejected("the split names no proof");
  ProofDuty duty{.addable = reader.addable_cards(cell)};
  reader.require_end();
  return duty;
}

}  // namespace decksat::format1
