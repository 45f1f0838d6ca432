#include "decoder/format1/partial_deck.hpp"

#include <algorithm>
#include <utility>

namespace decksat::format1 {

// A further card meets each card of the prefix once: its symbols' stars are an exact cover of the
// prefix. Unused symbols then fill it up to a type.
class PartialDeck::CardLister {
 public:
  CardLister(const PartialDeck& deck, SymbolSet partners,
             const std::function<bool(SymbolSet)>& visit)
      : deck_(deck), frame_(deck.frame()), partners_(partners), visit_(visit) {}

  struct Draft {
    SymbolSet symbols;
    CardSet unmet_cards;
    SymbolSet usable;
    TypeSet types;
  };

  // False once the visitor has had enough.
  bool add(Draft draft, int symbol) const {
    const int symbol_class = frame_.class_of(symbol);
    draft.symbols |= SymbolSet::only(symbol);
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
  SymbolSet choices(const Draft& draft) const {
    if (!partners_.empty() && (draft.symbols & partners_).empty()) return draft.usable & partners_;
    SymbolSet fewest;
    int least = SymbolSet::capacity;
    for (const int card : draft.unmet_cards) {
      const SymbolSet usable = deck_.cards_[card] & draft.usable;
      if (usable.size() >= least) continue;
      fewest = usable;
      least = usable.size();
      if (least <= 1) break;
    }
    return fewest;
  }

  bool fill(const Draft& draft) const {
    for (const int type : draft.types) {
      SymbolSet card = draft.symbols;
      for (int k = 0; k < frame_.classes(); ++k) {
        int wanted = frame_.types()[type][k] - (card & frame_.members(k)).size();
        for (SymbolSet spare = (deck_.unused_ & frame_.members(k)) - card;
             wanted > 0 && !spare.empty(); ++spare, --wanted) {
          card |= SymbolSet::only(spare.least());
        }
      }
      if (card.size() == frame_.cell().order && !visit_(card)) return false;
    }
    return true;
  }

  const PartialDeck& deck_;
  const Frame& frame_;
  SymbolSet partners_;
  const std::function<bool(SymbolSet)>& visit_;
};

PartialDeck::PartialDeck(const Frame& frame, const Prefix& prefix)
    : frame_(&frame), open_(SymbolSet::first(frame.cell().symbols)), unused_(open_) {
  for (const int symbol : open_) {
    aligned_[symbol] = SymbolSet::only(symbol);
    lacking_[symbol] = static_cast<std::int8_t>(frame.multiplicity(symbol).low);
    room_[symbol] = static_cast<std::int8_t>(frame.multiplicity(symbol).high);
  }
  cards_.reserve(prefix.size() + 1);
  for (const SymbolSet card : prefix) push(card);
}

void PartialDeck::push(SymbolSet card) {
  const CardSet position = CardSet::only(static_cast<int>(cards_.size()));
  cards_.push_back(card);
  unused_ -= card;
  for (const int symbol : card) {
    stars_[symbol] |= position;
    aligned_[symbol] |= card;
    --lacking_[symbol];
    if (--room_[symbol] == 0) open_ -= SymbolSet::only(symbol);
  }
}

void PartialDeck::pop() {
  const SymbolSet card = cards_.back();
  cards_.pop_back();
  const CardSet position = CardSet::only(static_cast<int>(cards_.size()));
  open_ |= card;
  for (const int symbol : card) {
    stars_[symbol] -= position;
    aligned_[symbol] -= card - SymbolSet::only(symbol);
    ++lacking_[symbol];
    ++room_[symbol];
    if (stars_[symbol].empty()) unused_ |= SymbolSet::only(symbol);
  }
}

SymbolSet PartialDeck::twins(int symbol) const {
  const SymbolSet same_class = frame_->members(frame_->class_of(symbol));
  if (stars_[symbol].empty()) return unused_ & same_class;
  SymbolSet found;
  for (const int other : cards_[stars_[symbol].least()] & same_class) {
    if (stars_[other] == stars_[symbol]) found |= SymbolSet::only(other);
  }
  return found;
}

SymbolSet PartialDeck::leaders() const {
  SymbolSet found;
  for (SymbolSet left = open_; !left.empty(); left -= twins(left.least()))
    found |= SymbolSet::only(left.least());
  return found;
}

// The cards that a symbol lacks meet a card without it in as many different symbols.
bool PartialDeck::is_stuck() const {
  const CardSet positions = CardSet::first(static_cast<int>(cards_.size()));
  for (const int symbol : open_) {
    if (lacking_[symbol] <= 0) continue;
    if (lacking_[symbol] > frame_->cell().cards - std::ssize(cards_)) return true;
    const SymbolSet others = company(symbol);
    if (others.size() < lacking_[symbol] * (frame_->cell().order - 1)) return true;
    for (const int card : positions - stars_[symbol]) {
      if ((cards_[card] & others).size() < lacking_[symbol]) return true;
    }
  }
  return false;
}

// By the same count, if one card offers too few symbols besides the partners and their twins.
bool PartialDeck::covers(const Branch& branch) const {
  const SymbolSet leading = leaders();
  if (!leading.has(branch.symbol) || lacking_[branch.symbol] <= 0) return false;
  if (branch.partners.empty()) return true;
  if (!(branch.partners - (leading & company(branch.symbol))).empty()) return false;
  SymbolSet others = company(branch.symbol);
  for (const int partner : branch.partners) others -= twins(partner);
  return std::ranges::any_of(cards_, [&](SymbolSet card) {
    return (branch.partners - card).empty() && (card & others).size() < lacking_[branch.symbol];
  });
}

void PartialDeck::for_each_next_card(const Branch& branch,
                                     const std::function<bool(SymbolSet)>& visit) const {
  const CardLister::Draft empty{.unmet_cards = CardSet::first(static_cast<int>(cards_.size())),
                                .usable = leaders(),
                                .types = frame_->types_with(0, 0)};
  CardLister(*this, branch.partners, visit).add(empty, branch.symbol);
}

bool PartialDeck::maps_onto(const Prefix& other, std::span<const std::uint8_t> image) const {
  if (other.size() != cards_.size() || image.size() != cards_.size()) return false;
  std::array<CardSet, SymbolSet::capacity> moved;
  std::array<CardSet, SymbolSet::capacity> wanted;
  CardSet reached;
  for (int card = 0; card < std::ssize(cards_); ++card) {
    if (image[card] >= cards_.size() || reached.has(image[card])) return false;
    reached |= CardSet::only(image[card]);
    for (const int symbol : cards_[card]) moved[symbol] |= CardSet::only(image[card]);
    for (const int symbol : other[card]) wanted[symbol] |= CardSet::only(card);
  }
  for (int k = 0; k < frame_->classes(); ++k) {
    for (auto* stars : {&moved, &wanted}) {
      std::ranges::sort(
          std::span(*stars).subspan(frame_->members(k).least(), frame_->members(k).size()));
    }
  }
  return moved == wanted;
}

}  // namespace decksat::format1
