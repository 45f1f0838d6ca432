// The shapes start as points and grow together. In turn, each tries small moves and turns, keeps
// those that give it more room, and then takes no more than the room that it has. So the layout
// is valid after every step, however the search goes.
#include "drawing/packing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace decksat::drawing {
namespace {

constexpr int packing_rounds = 70;
constexpr int moves_per_round = 8;
// In the last rounds the shapes that can still grow leave the others behind, and fill the holes.
constexpr int filling_rounds = 12;

struct Piece {
  Placement place;
  // The intended size, in proportion to the others.
  double weight = 1;
  // The shape as it is turned.
  Outline reach{};
  int most_turn = 0;
};

// What one piece must stay clear of. Each array holds, by direction, the dot product up to which
// the piece may reach.
struct Surroundings {
  // The piece must keep to all directions of this,
  Outline area{};
  // and to some one direction of each of these.
  std::vector<Outline> neighbours;
};

void survey(const std::vector<Piece>& pieces, const Piece& own, double gap, Surroundings& around) {
  const auto& towards = directions();
  around.neighbours.clear();
  for (const Piece& other : pieces) {
    if (&other == &own) continue;
    Outline& wall = around.neighbours.emplace_back(turned(other.reach, direction_count / 2));
    for (int each = 0; each < direction_count; ++each) {
      wall[each] = dot(other.place.centre, towards[each]) - (other.place.size * wall[each]) - gap;
    }
  }
}

// The greatest size that the piece can have where it is, or some value up to `to_beat` if it is
// no more than that. Negative if its centre is out of bounds.
double room_for(const Piece& piece, const Surroundings& around, double to_beat) {
  const auto& towards = directions();
  Outline at;
  Outline per_reach;
  double room = std::numeric_limits<double>::max();
  for (int each = 0; each < direction_count; ++each) {
    at[each] = dot(piece.place.centre, towards[each]);
    per_reach[each] = 1 / piece.reach[each];
    room = std::min(room, (around.area[each] - at[each]) * per_reach[each]);
  }
  for (const Outline& wall : around.neighbours) {
    if (room <= to_beat) break;
    double best = std::numeric_limits<double>::lowest();
    for (int each = 0; each < direction_count && best < room; ++each) {
      best = std::max(best, (wall[each] - at[each]) * per_reach[each]);
    }
    room = std::min(room, best);
  }
  return room;
}

// Returns the room that the piece has where it ends up.
double seek_room(Piece& piece, const Surroundings& around, double stride, Random& random) {
  double room = room_for(piece, around, std::numeric_limits<double>::lowest());
  for (int move = 0; move < moves_per_round; ++move) {
    Piece moved = piece;
    const double length = stride * random.fraction();
    moved.place.centre = piece.place.centre + length * random.pick(directions());
    int steps = random.below(3) - 1;
    if (piece.most_turn < direction_count && std::abs(piece.place.turn + steps) > piece.most_turn)
      steps = 0;
    moved.place.turn += steps;
    moved.reach = turned(piece.reach, steps);
    const double new_room = room_for(moved, around, room);
    if (new_room <= room) continue;
    piece = moved;
    room = new_room;
  }
  return room;
}

// Points on a sunflower spiral: evenly spread, and inside the area.
std::vector<Piece> scatter(std::span<const Shape> shapes, const Outline& area, Random& random) {
  constexpr double golden_angle = 2.39996;
  const int count = static_cast<int>(shapes.size());
  const double start = angle_of(random.below(direction_count));
  std::vector<Point> spots;
  std::vector<double> ranks;
  for (int each = 0; each < count; ++each) {
    const double angle = start + (each * golden_angle);
    const Point spot{area[0] * std::cos(angle), area[direction_count / 4] * std::sin(angle)};
    spots.push_back(0.8 * std::sqrt((each + 0.5) / count) * spot);
    ranks.push_back(((each + 0.5) / count) - 0.5);
  }
  random.shuffle(spots);
  random.shuffle(ranks);
  std::vector<Piece> pieces;
  for (int each = 0; each < count; ++each) {
    const Shape& shape = shapes[each];
    const int turn = shape.most_turn < direction_count
                         ? random.below((2 * shape.most_turn) + 1) - shape.most_turn
                         : random.below(direction_count);
    pieces.push_back({{spots[each], 0, turn},
                      shape.weight * std::pow(shape.variety, ranks[each]),
                      turned(shape.outline, turn),
                      shape.most_turn});
  }
  return pieces;
}

}  // namespace

std::vector<Placement> pack(std::span<const Shape> shapes, const Outline& area, double gap_share,
                            Random& random) {
  std::vector<Piece> pieces = scatter(shapes, area, random);
  const double typical = std::sqrt(area[0] * area[direction_count / 4] / std::ssize(shapes));
  Surroundings around{.area = area};
  // The size of a piece of weight 1. It stays just ahead of the most cramped piece.
  double level = 0.1 * typical;
  for (int round = 0; round < packing_rounds; ++round) {
    const int left = packing_rounds - round;
    const double stride = typical * (0.05 + (0.6 * left / packing_rounds));
    double cramped = std::numeric_limits<double>::max();
    for (Piece& piece : pieces) {
      survey(pieces, piece, gap_share * typical, around);
      const double room = seek_room(piece, around, stride, random);
      piece.place.size = std::clamp(room, 0.0, level * piece.weight);
      cramped = std::min(cramped, room / piece.weight);
    }
    level = left <= filling_rounds ? level * 1.015
                                   : std::max(level, std::min(level * 1.1, cramped * 1.04));
  }
  std::vector<Placement> places;
  places.reserve(pieces.size());
  for (const Piece& piece : pieces) places.push_back(piece.place);
  return places;
}

}  // namespace decksat::drawing
