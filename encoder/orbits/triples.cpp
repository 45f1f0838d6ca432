#include "encoder/orbits/triples.hpp"

#include <algorithm>

#include "encoder/lexicographic.hpp"
#include "support/images.hpp"

namespace decksat::orbits {
namespace {

// Later places of a comparison hardly ever decide it.
constexpr std::size_t longest_comparison = 100;

int rank_of(std::array<int, 3> triple) {
  std::ranges::sort(triple);
  const auto [i, j, k] = triple;
  return (k * (k - 1) * (k - 2) / 6) + (j * (j - 1) / 2) + i;
}

template <typename Visit>
void for_each_triple(int count, const Visit& visit) {
  for (int i = 0; i < count; ++i) {
    for (int j = i + 1; j < count; ++j) {
      for (int k = j + 1; k < count; ++k) visit(i, j, k);
    }
  }
}

// The permutation that commutes with the group, takes `from` to `to`, and moves only their orbits,
// if there is one. Two orbits change places. Requires orbits of one size.
std::optional<CardPermutation> commuting(const Generators& group, int cards, int from, int to) {
  CardPermutation images(cards, -1);
  images[from] = to;
  std::vector<int> reached{from};
  for (std::size_t at = 0; at < reached.size(); ++at) {
    for (const CardPermutation& generator : group) {
      const int card = generator[reached[at]];
      const int image = generator[images[reached[at]]];
      if (images[card] >= 0 && images[card] != image) return std::nullopt;
      if (images[card] < 0) reached.push_back(card);
      images[card] = image;
    }
  }
  if (images[to] < 0) {
    for (const int card : reached) images[images[card]] = card;
  }
  for (int card = 0; card < cards; ++card) images[card] = images[card] < 0 ? card : images[card];
  return images;
}

}  // namespace

Triples::Triples(Cnf& cnf, const Generators& group, int cards)
    : group_(group), cards_(cards), orbit_at_(cards * (cards - 1) * (cards - 2) / 6, -1) {
  for_each_triple(cards, [&](int i, int j, int k) {
    if (orbit_of({i, j, k}) >= 0) return;
    for (const std::vector<int>& image : images_of({{i, j, k}}, group))
      orbit_at_[rank_of({image[0], image[1], image[2]})] = static_cast<int>(leaders_.size());
    leaders_.push_back({i, j, k});
    share_.push_back(cnf.new_variable());
  });
}

int Triples::orbit_of(Triple triple) const {
  return orbit_at_[rank_of(triple)];
}

void Triples::tie_to(Cnf& cnf, const Incidence& matrix) const {
  for_each_triple(cards_, [&](int i, int j, int k) {
    const Lit share = share_[orbit_of({i, j, k})];
    for (int symbol = 0; symbol < matrix.columns(); ++symbol) {
      const Lit first = matrix.at(i, symbol);
      const Lit second = matrix.at(j, symbol);
      const Lit third = matrix.at(k, symbol);
      cnf.add({~first, ~second, ~third, share});
      cnf.add({~first, ~second, third, ~share});
      cnf.add({~first, second, ~third, ~share});
      cnf.add({first, ~second, ~third, ~share});
    }
  });
}

void Triples::tie_to(Cnf& cnf, const std::vector<OrbitOfStars>& orbits, const Lits& chosen) const {
  std::vector<Lits> holders(share_.size());
  for (std::size_t at = 0; at < orbits.size(); ++at) {
    const std::vector<int>& star = orbits[at].star;
    for_each_triple(static_cast<int>(star.size()), [&](int i, int j, int k) {
      Lits& held = holders[orbit_of({star[i], star[j], star[k]})];
      if (held.empty() || held.back() != chosen[at]) held.push_back(chosen[at]);
    });
  }
  for (std::size_t orbit = 0; orbit < share_.size(); ++orbit) {
    for (const Lit holder : holders[orbit]) cnf.add({~holder, share_[orbit]});
    holders[orbit].push_back(~share_[orbit]);
    cnf.add(holders[orbit]);
  }
}

void Triples::break_symmetry(Cnf& cnf) const {
  const auto require_no_gain = [&](const CardPermutation& images) {
    Lits before;
    Lits after;
    for (int orbit = 0; orbit < std::ssize(share_) && before.size() < longest_comparison; ++orbit) {
      const auto [i, j, k] = leaders_[orbit];
      const int image = orbit_of({images[i], images[j], images[k]});
      if (image == orbit) continue;
      before.push_back(share_[orbit]);
      after.push_back(share_[image]);
    }
    require_lex_at_least(cnf, before, after);
  };
  const std::vector<std::vector<int>> orbits = orbits_of(group_, cards_);
  for (auto from = orbits.begin(); from != orbits.end(); ++from) {
    for (auto to = from; to != orbits.end(); ++to) {
      if (to->size() != from->size()) continue;
      for (const int card : *to) {
        if (const auto images = commuting(group_, cards_, from->front(), card))
          require_no_gain(*images);
      }
    }
  }
}

}  // namespace decksat::orbits
