#include "decoder/format1/partial_deck.hpp"

#include <algorithm>
#include <utility>

namespace decksat {

// A further card meets each card of the prefix once: its symbols' stars are an exact cover of the
// prefix. Unused symbols then fill it up to a type.
class PartialDeck::CardLister {
 public:
  CardLister(const PartialDeck& deck, Bits partners, const std::function<bool(Bits)>& visit)
      : deck_(deck), frame_(deck.frame()), partners_(partners), visit_(visit) {}

  struct Draft {
    Bits symbols;
    Bits unmet_cards;
    Bits usable;
    Bits types;
  };

  // False once the visitor has had enough.
  bool add(Draft draft, int symbol) const {
    const int symbol_class = frame_.class_of(symbol);
    draft.symbols |= Bits::only(symbol);
    draft.types &=
        frame_.types_with(symbol_class, (draft.symbols & frame_.members(symbol_class)).size());
    if (draft.types.empty()) return true;
    draft.unmet_cards -= deck_.stars_[symbol];
    draft.usable -= deck_.aligned_[symbol];
    if (draft.unmet_cards.empty()) return fill(draft);
    for (const int next : choices(draft)) {
      if (!add(draft, next)) return false;
    }
    return true;
  }

 private:
  Bits choices(const Draft& draft) const {
    if (!partners_.empty() && (draft.symbols & partners_).empty()) return draft.usable & partners_;
    Bits fewest;
    int least = Bits::capacity;
    for (const int card : draft.unmet_cards) {
      const Bits usable = deck_.cards_[card] & draft.usable;
      if (usable.size() >= least) continue;
      fewest = usable;
      least = usable.size();
      if (least <= 1) break;
    }
    return fewest;
  }

  bool fill(const Draft& draft) const {
    for (const int type : draft.types) {
      Bits card = draft.symbols;
      for (int k = 0; k < frame_.classes(); ++k) {
        int wanted = frame_.types()[type][k] - (card & frame_.members(k)).size();
        for (Bits spare = (deck_.unused_ & frame_.members(k)) - card; wanted > 0 && !spare.empty();
             ++spare, --wanted) {
          card |= Bits::only(spare.least());
        }
      }
      if (card.size() == frame_.cell().order && !visit_(card)) return false;
    }
    return true;
  }

  const PartialDeck& deck_;
  const Frame& frame_;
  Bits partners_;
  const std::function<bool(Bits)>& visit_;
};

PartialDeck::PartialDeck(const Frame& frame, const Prefix& prefix)
    : frame_(&frame), open_(Bits::first(frame.cell().symbols)), unused_(open_) {
  for (const int symbol : open_) {
    aligned_[symbol] = Bits::only(symbol);
    lacking_[symbol] = static_cast<std::int8_t>(frame.multiplicity(symbol).low);
    room_[symbol] = static_cast<std::int8_t>(frame.multiplicity(symbol).high);
  }
  cards_.reserve(prefix.size() + 1);
  for (const Bits card : prefix) push(card);
}

void PartialDeck::push(Bits card) {
  const Bits position = Bits::only(static_cast<int>(cards_.size()));
  cards_.push_back(card);
  unused_ -= card;
  for (const int symbol : card) {
    stars_[symbol] |= position;
    aligned_[symbol] |= card;
    --lacking_[symbol];
    if (--room_[symbol] == 0) open_ -= Bits::only(symbol);
  }
}

void PartialDeck::pop() {
  const Bits card = cards_.back();
  cards_.pop_back();
  const Bits position = Bits::only(static_cast<int>(cards_.size()));
  open_ |= card;
  for (const int symbol : card) {
    stars_[symbol] -= position;
    aligned_[symbol] -= card - Bits::only(symbol);
    ++lacking_[symbol];
    ++room_[symbol];
    if (stars_[symbol].empty()) unused_ |= Bits::only(symbol);
  }
}

Bits PartialDeck::twins(int symbol) const {
  const Bits same_class = frame_->members(frame_->class_of(symbol));
  if (stars_[symbol].empty()) return unused_ & same_class;
  Bits found;
  for (const int other : cards_[stars_[symbol].least()] & same_class) {
    if (stars_[other] == stars_[symbol]) found |= Bits::only(other);
  }
  return found;
}

Bits PartialDeck::leaders() const {
  Bits found;
  for (Bits left = open_; !left.empty(); left -= twins(left.least()))
    found |= Bits::only(left.least());
  return found;
}

// The cards that a symbol lacks meet a card without it in as many different symbols.
bool PartialDeck::is_stuck() const {
  const Bits positions = Bits::first(static_cast<int>(cards_.size()));
  for (const int symbol : open_) {
    if (lacking_[symbol] <= 0) continue;
    if (lacking_[symbol] > frame_->cell().cards - std::ssize(cards_)) return true;
    const Bits others = company(symbol);
    if (others.size() < lacking_[symbol] * (frame_->cell().order - 1)) return true;
    for (const int card : positions - stars_[symbol]) {
      if ((cards_[card] & others).size() < lacking_[symbol]) return true;
    }
  }
  return false;
}

// By the same count, if one card offers too few symbols besides the partners and their twins.
bool PartialDeck::covers(const Branch& branch) const {
  const Bits leading = leaders();
  if (!leading.has(branch.symbol) || lacking_[branch.symbol] <= 0) return false;
  if (branch.partners.empty()) return true;
  if (!(branch.partners - (leading & company(branch.symbol))).empty()) return false;
  Bits others = company(branch.symbol);
  for (const int partner : branch.partners) others -= twins(partner);
  return std::ranges::any_of(cards_, [&](Bits card) {
    return (branch.partners - card).empty() && (card & others).size() < lacking_[branch.symbol];
  });
}

void PartialDeck::for_each_next_card(const Branch& branch,
                                     const std::function<bool(Bits)>& visit) const {
  const CardLister::Draft empty{.unmet_cards = Bits::first(static_cast<int>(cards_.size())),
                                .usable = leaders(),
                                .types = frame_->types_with(0, 0)};
  CardLister(*this, branch.partners, visit).add(empty, branch.symbol);
}

bool PartialDeck::maps_onto(const Prefix& other, std::span<const std::uint8_t> image) const {
  if (other.size() != cards_.size() || image.size() != cards_.size()) return false;
  std::array<Bits, Bits::capacity> moved;
  std::array<Bits, Bits::capacity> wanted;
  Bits reached;
  for (int card = 0; card < std::ssize(cards_); ++card) {
    if (image[card] >= cards_.size() || reached.has(image[card])) return false;
    reached |= Bits::only(image[card]);
    for (const int symbol : cards_[card]) moved[symbol] |= Bits::only(image[card]);
    for (const int symbol : other[card]) wanted[symbol] |= Bits::only(card);
  }
  for (int k = 0; k < frame_->classes(); ++k) {
    for (auto* stars : {&moved, &wanted}) {
      std::ranges::sort(
          std::span(*stars).subspan(frame_->members(k).least(), frame_->members(k).size()));
    }
  }
  return moved == wanted;
}

}  // namespace decksat
