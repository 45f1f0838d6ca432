#include "solver/exhaustive/frame.hpp"

namespace decksat::exhaustive {
namespace {

void add_symbols(Frame& frame, int count, int least, int most) {
  frame.least.insert(frame.least.end(), count, least);
  frame.most.insert(frame.most.end(), count, most);
  frame.kinds.insert(frame.kinds.end(), count, (least * (frame.cell.order + 1)) + most);
}

Frame with_anchor(Cell cell, const Anchor& anchor) {
  Frame frame{cell};
  for (const int multiplicity : anchor) add_symbols(frame, 1, multiplicity, multiplicity);
  return frame;
}

}  // namespace

Frame Frame::anchored(Cell cell, const Anchor& anchor, Range others) {
  Frame frame = with_anchor(cell, anchor);
  add_symbols(frame, cell.symbols - cell.order, static_cast<int>(others.low),
              static_cast<int>(others.high));
  return frame;
}

Frame Frame::labelled(Cell cell, const Anchor& anchor, Profile profile) {
  Frame frame = with_anchor(cell, anchor);
  for (const int multiplicity : anchor) --profile[multiplicity];
  for (auto entry = profile.rbegin(); entry != profile.rend(); ++entry)
    add_symbols(frame, entry->second, entry->first, entry->first);
  return frame;
}

Frame Frame::bounded(Cell cell, const std::vector<Range>& bounds) {
  Frame frame{cell};
  for (const Range each : bounds)
    add_symbols(frame, 1, static_cast<int>(each.low), static_cast<int>(each.high));
  return frame;
}

AnchorCase case_of(const Frame& frame) {
  AnchorCase within;
  for (int symbol = 0; symbol < frame.cell.symbols; ++symbol)
    within.bounds.push_back({frame.least[symbol], frame.most[symbol]});
  return within;
}

}  // namespace decksat::exhaustive
