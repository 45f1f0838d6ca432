#include "solver/search/symmetries.hpp"

#include <nauty/nauty.h>

#include <algorithm>
#include <numeric>

#include "solver/search/figures.hpp"
#include "solver/symmetry/nauty_memory.hpp"
#include "support/hash.hpp"

namespace decksat::search {
namespace {

constexpr int most_vertices = CardSet::capacity + SymbolSet::capacity;

// What nauty reports as it runs. Its callbacks take no context.
struct NautyFindings {
  std::int64_t order = 1;
  // One after another, each on all vertices.
  std::vector<int> generators;
};
thread_local NautyFindings findings;

void note_level(int* /*lab*/, int* /*ptn*/, int /*level*/, int* /*orbits*/, statsblk* /*stats*/,
                int /*fixed*/, int index, int /*cell_size*/, int /*cells*/, int /*children*/,
                int /*vertices*/) {
  findings.order = index > INT64_MAX / findings.order ? INT64_MAX : findings.order * index;
}

void note_generator(int /*count*/, int* images, int* /*orbits*/, int /*orbit_count*/, int /*fixed*/,
                    int vertices) {
  findings.generators.insert(findings.generators.end(), images, images + vertices);
}

std::uint64_t folded_product(std::uint64_t one, std::uint64_t other) {
  const WideWord product = WideWord{one} * other;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

}  // namespace

Symmetries::Symmetries(const PartialDeck& deck, const Kinds& kinds, int first_fixed)
    : deck_(deck), kinds_(kinds), first_fixed_(first_fixed) {
  static constexpr auto ones_then_zeros = [] {
    std::array<std::uint16_t, 2 * CardSet::capacity> colours{};
    std::fill_n(colours.begin(), CardSet::capacity, 0x9E37);
    return colours;
  }();
  std::copy_n(&ones_then_zeros[CardSet::capacity - deck.size()], CardSet::capacity,
              colours_.of_cards.begin());
  for (int card = first_fixed; card < deck.size(); ++card)
    colours_.of_cards[card] = static_cast<std::uint16_t>(hash_of(card));
  colours_.of_symbols = kinds;
  refine_again();
}

void Symmetries::refine_again() {
  steps_ += refine(deck_, colours_) * (20 + (deck_.size() * deck_.symbols() / 32));
}

void Symmetries::sharpen_colours() {
  if (colours_.tied_pairs == 0 || std::exchange(is_sharp_, true)) return;
  const Figures figures(deck_);
  const int cards = deck_.size();
  const bool is_steiner_system =
      2 * colours_.tied_pairs == cards * (cards - 1) &&
      cards * deck_.order() == deck_.symbols() * deck_.greatest_multiplicity();
  // There all fans are alike.
  if (!is_steiner_system) {
    steps_ += figures.mix_fans_into(colours_);
    refine_again();
    if (colours_.tied_pairs == 0) return;
  }
  steps_ += figures.mix_quadrilaterals_into(colours_);
  refine_again();
}

void Symmetries::order_exactly() {
  sharpen_colours();
  if (colours_.tied_pairs > 0 && !std::exchange(is_exactly_ordered_, true)) ask_nauty(true);
}

// If two ways of breaking the ties agree, the ties are symmetries, and any way would do.
void Symmetries::order_quickly() {
  if (colours_.tied_pairs == 0) return;
  const Colouring stable = colours_;
  break_ties(false);
  const Key one_way = key();
  colours_ = stable;
  break_ties(true);
  if (key() == one_way) return;
  colours_ = stable;
  order_exactly();
}

// Marks the first or the last card of the least tie, until no tie is left.
void Symmetries::break_ties(bool at_last_card) {
  for (std::uint64_t marks = 0; colours_.tied_pairs > 0; refine_again()) {
    CardSet seen;
    CardSet tied;
    for (int card = 0; card < deck_.size(); ++card) {
      tied |= seen & CardSet::only(place_of(card));
      seen |= CardSet::only(place_of(card));
    }
    int marked = at_last_card ? deck_.size() - 1 : 0;
    while (place_of(marked) != tied.least()) marked += at_last_card ? -1 : 1;
    colours_.of_cards[marked] += static_cast<std::uint16_t>(hash_of(++marks) | 1);
  }
}

CardSet Symmetries::places_of_star(int symbol) const {
  CardSet places;
  for (const int card : deck_.star(symbol)) places |= CardSet::only(place_of(card));
  return places;
}

// Each card stands for a random number of its place, so a symbol's sum stands for its star.
Key Symmetries::key() const {
  static constexpr auto of_place = [] {
    std::array<std::uint64_t, CardSet::capacity> numbers{};
    for (int place = 0; place < CardSet::capacity; ++place) numbers[place] = hash_of(place);
    return numbers;
  }();
  std::array<std::uint64_t, SymbolSet::capacity> stars;
  for (int symbol = 0; symbol < deck_.symbols(); ++symbol)
    stars[symbol] = (kinds_[symbol] + std::uint64_t{1}) * 0xD6E8FEB86659FD93;
  for (int card = 0; card < deck_.size(); ++card) {
    const std::uint64_t number = of_place[place_of(card)];
    for (int row = 0; row < deck_.order(); ++row)
      stars[deck_.symbols_of_cards()[row][card]] += number;
  }
  Key key;
  for (const std::uint64_t star : std::span(stars).first(deck_.symbols())) {
    key.first += folded_product(star, star ^ 0xA0761D6478BD642F);
    key.second += folded_product(std::rotl(star, 29), star ^ 0xE7037ED1A0B428DB);
  }
  steps_ += deck_.symbols() + (deck_.size() * deck_.order() / 3);
  return key;
}

const Automorphisms& Symmetries::group() {
  sharpen_colours();
  if (!group_ && colours_.tied_pairs == 0) group_.emplace();
  if (!group_) ask_nauty(false);
  return *group_;
}

bool Symmetries::are_equivalent(SymbolSet one, SymbolSet other) {
  if (one == other) return true;
  std::vector<SymbolSet> orbit{one};
  Keys seen{{one.low(), one.high()}};
  for (std::size_t at = 0; at < orbit.size(); ++at) {
    for (const Automorphism& generator : group().generators) {
      const SymbolSet image = image_of(orbit[at], generator.of_symbols);
      if (image == other) return true;
      if (seen.emplace(image.low(), image.high()).second) orbit.push_back(image);
    }
  }
  return false;
}

Automorphism Symmetries::automorphism_of(std::span<const int> images_of_cards) const {
  Automorphism map{};
  std::ranges::copy(images_of_cards, map.of_cards.begin());
  SymbolSet free = SymbolSet::first(deck_.symbols());
  for (int symbol = 0; symbol < deck_.symbols(); ++symbol) {
    SymbolSet images = deck_.multiplicity(symbol) == 0 ? SymbolSet::only(symbol) : free;
    for (const int card : deck_.star(symbol)) images &= deck_.cards()[images_of_cards[card]];
    while (kinds_[*images] != kinds_[symbol] ||
           deck_.multiplicity(*images) != deck_.multiplicity(symbol))
      ++images;
    map.of_symbols[symbol] = static_cast<std::uint8_t>(*images);
    free -= SymbolSet::only(*images);
  }
  return map;
}

// The vertices are the cards, and then symbols. A card's colour stands for the symbols that it
// alone has. Any two cards meet, so one kind of symbols on two cards needs no vertices either.
void Symmetries::ask_nauty(bool wants_order) {
  const int cards = deck_.size();
  const int implied_kind = std::ranges::min(std::span(kinds_).first(deck_.symbols()));
  std::array<std::uint64_t, most_vertices> colours;
  std::array<CardSet, most_vertices> neighbours;
  for (int card = 0; card < cards; ++card)
    colours[card] = hash_of(colours_.of_cards[card] + (card >= first_fixed_ ? card << 16 : 0));
  int size = cards;
  for (int symbol = 0; symbol < deck_.symbols(); ++symbol) {
    const int multiplicity = deck_.multiplicity(symbol);
    if (multiplicity == 1) colours[deck_.star(symbol).least()] += hash_of(~kinds_[symbol]);
    if (multiplicity < 2 || (multiplicity == 2 && kinds_[symbol] == implied_kind)) continue;
    colours[size] = (std::uint64_t{kinds_[symbol]} << 16) | colours_.of_symbols[symbol];
    neighbours[size++] = deck_.star(symbol);
  }

  const int words = SETWORDSNEEDED(size);
  std::vector<graph> edges(2 * static_cast<std::size_t>(words) * size);
  for (int vertex = cards; vertex < size; ++vertex) {
    for (const int card : neighbours[vertex]) {
      ADDONEEDGE(edges.data(), vertex, card, words);
    }
  }
  std::array<int, most_vertices> order;
  std::array<int, most_vertices> cell_goes_on;
  std::array<int, most_vertices> orbits;
  std::iota(order.begin(), order.begin() + size, 0);
  const auto colour_of = [&](int vertex) { return colours[vertex]; };
  std::ranges::sort(order.begin(), order.begin() + cards, {}, colour_of);
  std::ranges::sort(order.begin() + cards, order.begin() + size, {}, colour_of);
  for (int at = 0; at < size; ++at) {
    cell_goes_on[at] =
        at + 1 != cards && at + 1 < size && colours[order[at]] == colours[order[at + 1]] ? 1 : 0;
  }

  DEFAULTOPTIONS_GRAPH(options);
  options.getcanon = wants_order ? TRUE : FALSE;
  options.defaultptn = FALSE;
  options.userlevelproc = note_level;
  options.userautomproc = note_generator;
  statsblk statistics;
  findings.order = 1;
  findings.generators.clear();
  free_nauty_memory_at_thread_end();
  densenauty(edges.data(), order.data(), cell_goes_on.data(), orbits.data(), &options, &statistics,
             words, size, edges.data() + (edges.size() / 2));
  steps_ += (2 + static_cast<std::int64_t>(statistics.numnodes)) * size * size * words / 3;

  group_ = {findings.order};
  for (std::size_t first = 0; first < findings.generators.size(); first += size)
    group_->generators.push_back(
        automorphism_of(std::span(findings.generators).subspan(first, cards)));
  for (int place = 0; wants_order && place < cards; ++place)
    colours_.ranks[order[place]] = static_cast<std::uint16_t>(place);
}

}  // namespace decksat::search
