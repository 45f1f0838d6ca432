#include "solver/symmetry/isomorphism.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "support/parallel.hpp"
#include "tests/harness/decks.hpp"

namespace decksat::testing::files::isomorphism {
namespace {

// Some cards of the paired deck of order 4, which need not be a deck.
Deck few_cards(Random& random, int cards) {
  Deck deck = scrambled(modular_deck(3), random);
  deck.resize(cards);
  return renumbered(deck);
}

std::multiset<std::set<int>> stars_under(const Deck& deck, const CardPermutation& permutation) {
  std::multiset<std::set<int>> images;
  for (const std::vector<int>& star : stars(deck)) {
    std::set<int> image;
    for (const int card : star) image.insert(permutation[card]);
    images.insert(image);
  }
  return images;
}

CardPermutation identity(const Deck& deck) {
  CardPermutation permutation(deck.size());
  std::iota(permutation.begin(), permutation.end(), 0);
  return permutation;
}

TEST_CASE("the group's order is exact") {
  CHECK(automorphism_group(modular_deck(2)).order == "168");
  CHECK(automorphism_group(sample_deck("retail_55.json")).order == "3528");
  // |PGL(3,q)| = q^3 (q^3 - 1) (q^2 - 1).
  CHECK(automorphism_group(modular_deck(31)).order == std::to_string(29791LL * 29790 * 960));
  // 30!, which no double holds.
  CHECK(automorphism_group(pairs_deck(29)).order == "265252859812191058636308480000000");
}

TEST_CASE("the generators are automorphisms, and generate the whole group") {
  const Deck deck = modular_deck(2);
  const AutomorphismGroup group = automorphism_group(deck);
  std::vector<CardPermutation> elements{identity(deck)};
  for (std::size_t done = 0; done < elements.size(); ++done) {
    REQUIRE(stars_under(deck, elements[done]) == stars_under(deck, identity(deck)));
    for (const CardPermutation& generator : group.generators) {
      CardPermutation product;
      for (const int card : elements[done]) product.push_back(generator[card]);
      if (std::ranges::count(elements, product) == 0) elements.push_back(product);
    }
  }
  CHECK(elements.size() == 168);
}

TEST_CASE("isomorphism agrees with trying every permutation") {
  Random random(2);
  std::set<bool> answers;
  for (int round = 0; round < 40; ++round) {
    const Deck left = few_cards(random, 5);
    const Deck right = few_cards(random, 5);
    const auto target = stars_under(right, identity(right));
    CardPermutation permutation = identity(left);
    bool found = stars_under(left, permutation) == target;
    while (!found && std::ranges::next_permutation(permutation).found) {
      found = stars_under(left, permutation) == target;
    }
    const auto mapping = find_isomorphism(left, right);
    REQUIRE(mapping.has_value() == found);
    REQUIRE((canonical_form(left).deck == canonical_form(right).deck) == found);
    if (mapping) REQUIRE(stars_under(left, mapping->cards) == target);
    answers.insert(found);
  }
  CHECK(answers.size() == 2);
}

TEST_CASE("a stop ends its own call and no other") {
  const Deck retail = sample_deck("retail_55.json");
  const Deck expected = canonical_form(retail).deck;
  std::atomic<int> agreed = 0;
  std::atomic<int> stopped = 0;
  parallel_for(40, 4, {}, [&](std::int64_t job, const Stop&) {
    Random random(job);
    try {
      if (job % 4 == 0) canonical_form(pairs_deck(greatest_order), Stop().after(0.003));
    } catch (const Stopped&) {
      ++stopped;
    }
    if (canonical_form(scrambled(retail, random)).deck == expected) ++agreed;
  });
  CHECK(agreed == 40);
  CHECK(stopped == 10);
}

}  // namespace
}  // namespace decksat::testing::files::isomorphism
