#include "solver/exhaustive/position.hpp"

namespace decksat::exhaustive {

Deck deck_of(const Cube& cube) {
  Deck deck(cube.size());
  for (std::size_t card = 0; card < cube.size(); ++card) {
    for (const int symbol : cube[card]) deck[card].push_back(Symbol{symbol});
  }
  return deck;
}

Position::Position(const Frame& frame, const Cube& cube)
    : frame_(&frame), open_(SymbolSet::first(frame.cell.symbols)), unused_(open_) {
  for (int symbol = 0; symbol < frame.cell.symbols; ++symbol)
    aligned_[symbol] = SymbolSet::only(symbol);
  cards_.reserve(cube.size() + 1);
  for (const SymbolSet card : cube) push(card);
}

void Position::push(SymbolSet card) {
  const CardSet place = CardSet::only(static_cast<int>(cards_.size()));
  cards_.push_back(card);
  unused_ -= card;
  for (const int symbol : card) {
    stars_[symbol] |= place;
    aligned_[symbol] |= card;
    if (++multiplicities_[symbol] == frame_->most[symbol]) open_ -= SymbolSet::only(symbol);
  }
}

void Position::pop() {
  const SymbolSet card = cards_.back();
  cards_.pop_back();
  const CardSet place = CardSet::only(static_cast<int>(cards_.size()));
  open_ |= card;
  for (const int symbol : card) {
    stars_[symbol] -= place;
    aligned_[symbol] -= card - SymbolSet::only(symbol);
    if (--multiplicities_[symbol] == 0) unused_ |= SymbolSet::only(symbol);
  }
}

bool Position::is_stuck() const {
  const CardSet all = CardSet::first(static_cast<int>(cards_.size()));
  for (int symbol = 0; symbol < frame_->cell.symbols; ++symbol) {
    const int wanted = lacking(symbol);
    if (wanted <= 0) continue;
    const SymbolSet others = company(symbol);
    for (const int card : all - stars_[symbol]) {
      if ((cards_[card] & others).size() < wanted) return true;
    }
  }
  return false;
}

}  // namespace decksat::exhaustive
