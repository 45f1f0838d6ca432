// After Wilson (1972) and Buratti (1995). The base star is made of cosets of an odd group H of
// roots of unity, and perhaps zero, so its differences are cosets of +-H. Multiplying the star
// shifts their logarithms, and a family is a set of shifts that tile the circle of logarithms.
#include "constructions/families.hpp"

#include <algorithm>
#include <optional>

#include "constructions/field.hpp"
#include "support/images.hpp"

namespace decksat {
namespace {

// With more cosets of differences than this, a star that spreads them evenly is too rare to seek.
constexpr int most_difference_cosets = 12;
constexpr int most_family_steps = 50'000;

class FamilySearch {
 public:
  // The logarithms are taken modulo `period`.
  FamilySearch(const Field& field, int multiplicity, int roots, int period, int& steps)
      : field_(field),
        multiplicity_(multiplicity),
        cosets_((field.size() - 1) / roots),
        period_(period),
        steps_(steps),
        covered_(period) {
    if (roots == 1 || multiplicity % roots == 1) star_.push_back(0);
  }

  // One star of each orbit under translation; none if the search fails.
  Stars run() {
    Stars family;
    if (!grow_with(0)) return family;
    for (const int shift : shifts_) {
      for (int exponent = shift; exponent < shift + (cosets_ / 2); exponent += period_) {
        for (int& card : family.emplace_back(star_))
          card = field_.multiply(card, field_.exponential(exponent));
      }
    }
    return family;
  }

 private:
  // Covers the differences from `leader` to the star so far. False if one is covered already.
  bool cover_differences(int leader, std::size_t from, std::size_t to) {
    for (std::size_t place = from; place < to; ++place) {
      const int difference = field_.add(leader, field_.negative(star_[place]));
      const int logarithm = field_.logarithm(difference) % period_;
      if (covered_[logarithm]) return false;
      covered_[logarithm] = true;
      tile_.push_back(logarithm);
    }
    return true;
  }

  bool grow_with(int coset) {
    const std::size_t cards = star_.size();
    const std::size_t differences = tile_.size();
    for (int exponent = coset; exponent < field_.size() - 1; exponent += cosets_)
      star_.push_back(field_.exponential(exponent));
    // Within the coset, the other half of the differences are the negatives of these.
    const std::size_t half = cards + 1 + ((star_.size() - cards) / 2);
    if (cover_differences(star_[cards], 0, cards) &&
        cover_differences(star_[cards], cards + 1, half)) {
      if (std::ssize(star_) == multiplicity_) {
        if (tile_the_rest()) return true;
      } else {
        for (int next = coset + 1; next < cosets_ && --steps_ > 0; ++next) {
          if (grow_with(next)) return true;
        }
      }
    }
    star_.resize(cards);
    for (; tile_.size() > differences; tile_.pop_back()) covered_[tile_.back()] = false;
    return false;
  }

  bool tile_the_rest() {
    const auto gap = static_cast<int>(std::ranges::find(covered_, false) - covered_.begin());
    if (gap == period_) return true;
    for (const int filler : tile_) {
      const int shift = (gap - filler + period_) % period_;
      const auto at = [&](int logarithm) { return covered_[(logarithm + shift) % period_]; };
      if (--steps_ <= 0 || std::ranges::any_of(tile_, at)) continue;
      for (const int logarithm : tile_) at(logarithm) = true;
      shifts_.push_back(shift);
      if (tile_the_rest()) return true;
      shifts_.pop_back();
      for (const int logarithm : tile_) at(logarithm) = false;
    }
    return false;
  }

  const Field& field_;
  int multiplicity_;
  int cosets_;
  int period_;
  int& steps_;
  std::vector<bool> covered_;
  std::vector<int> star_;
  std::vector<int> tile_;
  std::vector<int> shifts_{0};
};

// Requires that multiplicity * (multiplicity - 1) divides q - 1.
Stars difference_family(int q, int multiplicity) {
  std::optional<Field> field;
  for (int roots = multiplicity - 1 + (multiplicity % 2); roots >= 1; roots -= 2) {
    const int differences = multiplicity * (multiplicity - 1) / 2 / roots;
    if (multiplicity % roots > 1 || differences > most_difference_cosets) continue;
    if (!field) field.emplace(q);
    const int circle = (q - 1) / 2 / roots;
    int steps = most_family_steps;
    for (int period = differences; period <= circle; period += differences) {
      if (circle % period != 0) continue;
      Stars family = FamilySearch(*field, multiplicity, roots, period, steps).run();
      if (!family.empty()) return family;
    }
  }
  return {};
}

}  // namespace

Blueprints family_blueprints(int order) {
  Blueprints blueprints;
  for (int multiplicity = 4; multiplicity < order; ++multiplicity) {
    const int q = (order * (multiplicity - 1)) + 1;
    if (order % multiplicity == 0 && is_prime_power(q) &&
        !difference_family(q, multiplicity).empty()) {
      blueprints.push_back(symmetric_blueprint({q, multiplicity}, order, multiplicity));
    }
  }
  return blueprints;
}

Deck family_deck(const std::vector<int>& numbers) {
  const Field field(numbers[0]);
  std::vector<CardPermutation> translations;
  for (int step = 1; step < field.size(); step *= field.prime()) {
    CardPermutation& translation = translations.emplace_back(field.size());
    for (int card = 0; card < field.size(); ++card) translation[card] = field.add(card, step);
  }
  return deck_from_stars(field.size(),
                         images_of(difference_family(field.size(), numbers[1]), translations));
}

}  // namespace decksat
