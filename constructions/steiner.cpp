#include "constructions/steiner.hpp"

#include <algorithm>
#include <ranges>

#include "constructions/field.hpp"

namespace decksat {
namespace {

using Coordinates = std::vector<int>;

// The points of PG(dimension, q), each scaled so that its first nonzero coordinate is 1.
std::vector<Coordinates> projective_points(int dimension, int q) {
  std::vector<Coordinates> points;
  for (int lead = dimension, count = 1; lead >= 0; --lead, count *= q) {
    for (int tail = 0; tail < count; ++tail) {
      Coordinates& point = points.emplace_back(dimension + 1);
      point[lead] = 1;
      for (int place = dimension, rest = tail; place > lead; --place, rest /= q) {
        point[place] = rest % q;
      }
    }
  }
  return points;
}

// A card for each of `points`, and a symbol for each line of the space through two of them.
Deck secant_deck(const Field& field, const std::vector<Coordinates>& points) {
  const int q = field.size();
  const int cards = static_cast<int>(points.size());
  // The card of the point that a vector spans, by the vector read in base q.
  std::size_t vectors = 1;
  for (std::size_t place = 0; place < points.front().size(); ++place) vectors *= q;
  std::vector<int> card_at(vectors, -1);
  const auto combination = [&](int scale, int scaled, int added) {
    int code = 0;
    for (std::size_t place = 0; place < points[scaled].size(); ++place) {
      const int term = field.multiply(scale, points[scaled][place]);
      code = (code * q) + field.add(term, points[added][place]);
    }
    return code;
  };
  for (int card = 0; card < cards; ++card) {
    for (int scale = 0; scale < q; ++scale) card_at[combination(scale, card, card)] = card;
  }

  std::vector<std::vector<int>> lines;
  std::vector joined(cards, std::vector<bool>(cards));
  for (int first = 0; first < cards; ++first) {
    for (int second = first + 1; second < cards; ++second) {
      if (joined[first][second]) continue;
      std::vector<int>& line = lines.emplace_back(1, first);
      for (int scale = 0; scale < q; ++scale) {
        if (const int card = card_at[combination(scale, first, second)]; card >= 0) {
          line.push_back(card);
        }
      }
      for (const int left : line) {
        for (const int right : line) joined[left][right] = true;
      }
    }
  }
  return deck_from_stars(cards, lines);
}

}  // namespace

Deck pairs_deck(int cards) {
  std::vector<std::vector<int>> pairs;
  for (int first = 0; first < cards; ++first) {
    for (int second = first + 1; second < cards; ++second) pairs.push_back({first, second});
  }
  return deck_from_stars(cards, pairs);
}

// Both systems lie on three levels of a commutative quasigroup, in which x * y is half of x + y.
Deck triples_deck(int cards) {
  const int width = cards / 3;
  const int half = (width + 1) / 2;
  const auto at = [&](int x, int level) { return x + (width * (level % 3)); };
  const auto halved = [&](int sum) { return (sum / 2) + (sum % 2 * half); };
  std::vector<std::vector<int>> triples;
  for (int x = 0; x < width; ++x) {
    const bool idempotent = halved(2 * x % width) == x;
    if (idempotent) triples.push_back({at(x, 0), at(x, 1), at(x, 2)});
    for (int level = 0; level < 3; ++level) {
      if (!idempotent) triples.push_back({cards - 1, at(x, level), at(x - half, level + 1)});
      for (int y = x + 1; y < width; ++y) {
        triples.push_back({at(x, level), at(y, level), at(halved((x + y) % width), level + 1)});
      }
    }
  }
  return deck_from_stars(cards, triples);
}

Deck affine_deck(int dimension, int q) {
  std::vector<Coordinates> points = projective_points(dimension, q);
  std::erase_if(points, [](const Coordinates& point) { return point.front() == 0; });
  return secant_deck(Field(q), points);
}

Deck projective_deck(int dimension, int q) {
  return secant_deck(Field(q), projective_points(dimension, q));
}

Deck unital_deck(int q) {
  const Field field(q * q);
  std::vector<Coordinates> points = projective_points(2, field.size());
  std::erase_if(points, [&](const Coordinates& point) {
    int norms = 0;
    for (const int coordinate : point) norms = field.add(norms, field.power(coordinate, q + 1));
    return norms != 0;
  });
  return secant_deck(field, points);
}

// The points at which an irreducible quadratic form has its value in an additive subgroup.
Deck denniston_deck(int q, int multiplicity) {
  const Field field(q);
  int middle = 0;
  const auto form = [&](int x, int y) {
    return field.add(field.multiply(x, field.add(x, field.multiply(middle, y))),
                     field.multiply(y, y));
  };
  const auto is_root = [&](int x) { return form(x, 1) == 0; };
  while (std::ranges::any_of(std::views::iota(0, q), is_root)) ++middle;
  std::vector<Coordinates> points = projective_points(2, q);
  std::erase_if(points, [&](const Coordinates& point) {
    return point[0] == 0 || form(point[1], point[2]) >= multiplicity;
  });
  return secant_deck(field, points);
}

Deck baer_deck(int root) {
  const Field field(root * root);
  std::vector<Coordinates> points = projective_points(2, field.size());
  std::erase_if(points, [&](const Coordinates& point) {
    return std::ranges::all_of(point, [&](int x) { return field.power(x, root) == x; });
  });
  return secant_deck(field, points);
}

}  // namespace decksat
