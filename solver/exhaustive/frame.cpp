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

json::object to_json(const Frame& frame) {
  const int order = frame.cell.order;
  json::array others;
  for (int first = order, end = order; first < frame.cell.symbols; first = end) {
    while (end < frame.cell.symbols && frame.kinds[end] == frame.kinds[first]) ++end;
    others.emplace_back(json::array{end - first, frame.least[first], frame.most[first]});
  }
  return {{"anchor", json::array(frame.least.begin(), frame.least.begin() + order)},
          {"others", std::move(others)}};
}

}  // namespace decksat::exhaustive
