#include "instances/groups/generators.hpp"

#include <algorithm>
#include <format>
#include <numeric>
#include <set>

#include "support/error.hpp"
#include "support/permutation.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

using Cycle = std::vector<std::int64_t>;
using Cycles = std::vector<Cycle>;

class CycleReader {
 public:
  explicit CycleReader(std::string_view text) : text_(text) {
    // GAP breaks long lines with a backslash, even inside a number.
    for (const std::string_view noise : {"\xEF\xBB\xBF", "\r", "\\\n"}) {
      for (std::size_t at = 0; (at = text_.find(noise, at)) != std::string::npos;)
        text_.erase(at, noise.size());
    }
  }

  std::vector<Cycles> read() {
    const bool is_call = take("Group");
    if (is_call) expect("(");
    const bool is_list = take("[");
    std::vector<Cycles> generators{read_generator()};
    while (take(",")) generators.push_back(read_generator());
    if (is_list) expect("]");
    if (is_call) expect(")");
    while (take(";")) continue;
    if (at_ < text_.size()) fail("a comma or the end");
    if (is_call || is_list || generators.size() > 1 || line_starts_.empty()) return generators;
    return by_lines(generators.front());
  }

 private:
  [[noreturn]] void fail(std::string_view wanted) const {
    throw Error(std::format(
        "--group: expected {} {}; generators look like (1,2,3)(4,5,6),(1,4)", wanted,
        at_ < text_.size() ? "at " + quote(text_.substr(at_)) : "before the text ends"));
  }

  void skip_blanks() {
    for (bool in_comment = false; at_ < text_.size(); ++at_) {
      in_comment = text_[at_] == '#' || (in_comment && text_[at_] != '\n');
      if (!in_comment && text_[at_] != ' ' && text_[at_] != '\t' && text_[at_] != '\n') return;
    }
  }

  bool take(std::string_view word) {
    skip_blanks();
    if (!std::string_view(text_).substr(at_).starts_with(word)) return false;
    at_ += word.size();
    return true;
  }

  void expect(std::string_view word) {
    if (!take(word)) fail(quote(word));
  }

  Cycle read_cycle() {
    Cycle cycle;
    while (!take(")")) {
      if (!cycle.empty()) take(",");
      skip_blanks();
      const std::size_t end = std::min(text_.find_first_not_of("0123456789", at_), text_.size());
      if (end == at_) fail("a card's number or ')'");
      cycle.push_back(parse_count(text_.substr(at_, end - at_), "--group"));
      at_ = end;
    }
    return cycle;
  }

  Cycles read_generator() {
    expect("(");
    Cycles cycles{read_cycle()};
    for (std::size_t end = at_; take("("); end = at_) {
      if (text_.substr(end, at_ - end).find('\n') != std::string::npos)
        line_starts_.push_back(cycles.size());
      cycles.push_back(read_cycle());
    }
    return cycles;
  }

  // Lines with no commas between them are generators if they cannot be one long generator.
  std::vector<Cycles> by_lines(const Cycles& cycles) const {
    std::vector<Cycles> generators(1);
    std::multiset<std::int64_t> cards;
    for (std::size_t at = 0; at < cycles.size(); ++at) {
      if (std::ranges::count(line_starts_, at) > 0) generators.emplace_back();
      generators.back().push_back(cycles[at]);
      cards.insert(cycles[at].begin(), cycles[at].end());
    }
    if (std::ranges::adjacent_find(cards) != cards.end()) return generators;
    throw Error(
        "--group: the lines may be one generator or several; put commas between generators, or "
        "the whole inside Group([...])");
  }

  std::string text_;
  std::size_t at_ = 0;
  std::vector<std::size_t> line_starts_;
};

CardPermutation permutation_of(const Cycles& cycles, int cards, int number) {
  CardPermutation images(cards);
  std::iota(images.begin(), images.end(), 0);
  std::vector<bool> seen(cards);
  const auto refuse = [&](const std::string& fault) {
    throw Error(
        std::format("--group: generator {} is no permutation of the cards: {}", number, fault));
  };
  for (const Cycle& cycle : cycles) {
    for (const std::int64_t card : cycle) {
      if (card < 1 || card > cards)
        refuse(std::format("it has {}, but the cards are numbered from 1 to {}", card, cards));
      if (seen[card - 1]) refuse(std::format("it has card {} twice", card));
      seen[card - 1] = true;
    }
    for (std::size_t at = 0; at < cycle.size(); ++at)
      images[cycle[at] - 1] = static_cast<int>(cycle[(at + 1) % cycle.size()] - 1);
  }
  return images;
}

}  // namespace

Generators parse_generators(std::string_view text, Range cards) {
  if (!cards.single())
    throw Error("--group needs one value of -c, the number of cards it permutes");
  if (cards.low > most_cards_under_a_group) {
    throw TooLarge(std::format("--group: {} are past the limit of {}", counted(cards.low, "card"),
                               most_cards_under_a_group));
  }
  Generators generators;
  int number = 0;
  for (const Cycles& cycles : CycleReader(text).read()) {
    CardPermutation images = permutation_of(cycles, static_cast<int>(cards.low), ++number);
    if (!std::ranges::is_sorted(images)) generators.push_back(std::move(images));
  }
  return generators;
}

std::string in_cycles(const Generators& generators) {
  std::vector<std::string> texts;
  for (const CardPermutation& generator : generators) {
    std::string& text = texts.emplace_back();
    for (std::vector<int>& cycle : cycles_of(generator)) {
      for (int& card : cycle) ++card;
      if (cycle.size() > 1) text += "(" + join(cycle, ",") + ")";
    }
  }
  return texts.empty() ? "()" : join(texts, ",");
}

}  // namespace decksat
