#include "solver/refuting/round.hpp"

#include "solver/search/orbits.hpp"

namespace decksat::refuting {

template <typename Word>
std::size_t Round<Word>::choose_branch(const Cube& cube, int stars) {
  const search::CardTable<Word>& whole = tables_.table_of(cube);
  table_.copy(whole, whole.rows.all());
  deck_.become(cube);
  const Symbols lacking = table_.lacking.positive();
  ColumnCounts<Symbols> counts{};
  symbol_ = search::scarcest_symbol(table_, lacking & table_.twins.lasts(), counts);
  // At a dead end any symbol will do.
  if (symbol_ < 0 || lacking.least() < stars)
    symbol_ = table_.twins.class_of(lacking.least()).greatest();
  const std::vector<Symbols> cards(cube.begin(), cube.end());
  choice_ = search::choose_rows<Word>(table_, cards, symbol_, counts, scratch_);
  spend_(400 + ((tables_.take_rows_read() + (2 * std::ssize(table_.rows))) * sizeof(Word) / 40));
  return rows().size();
}

template <typename Word>
typename Round<Word>::Labelling Round<Word>::label_child(Symbols row) {
  deck_.push(SymbolSet(table_.twins.least_card(row)));
  search::Symmetries symmetries(deck_, case_.kinds);
  symmetries.order_quickly();
  const Labelling labelling{symmetries.key(), places_.size()};
  for (int card = 0; card < deck_.size(); ++card)
    places_.push_back(static_cast<std::uint8_t>(symmetries.place_of(card)));
  deck_.pop();
  spend_(100 + symmetries.steps());
  return labelling;
}

// Only the first child of each orbit is labelled. The generators carry its places to the others.
template <typename Word>
void Round<Word>::label_children() {
  search::Symmetries symmetries(deck_, case_.kinds);
  const search::Automorphisms& group = symmetries.group();
  const search::Orbits<Symbols> orbits(rows(), group, spend_);
  const int cards = deck_.size();
  places_.clear();
  std::vector<Labelling> of_members;
  for (const auto& member : orbits.members()) {
    if (member.source == of_members.size()) {
      of_members.push_back(label_child(member.row));
      continue;
    }
    const Labelling source = of_members[member.source];
    of_members.push_back({source.key, places_.size()});
    places_.resize(places_.size() + cards + 1, places_[source.places + cards]);
    for (int card = 0; card < cards; ++card) {
      places_[of_members.back().places + group.generators[member.generator].of_cards[card]] =
          places_[source.places + card];
    }
  }
  labellings_.clear();
  for (const Symbols row : rows()) labellings_.push_back(of_members[orbits.place_of(row)]);
  spend_(symmetries.steps() + (std::ssize(of_members) * cards));
}

template <typename Word>
void Round<Word>::write_branch() {
  label_children();
  writer_.record(format2::Record::branch);
  writer_.number(table_.twins.class_of(symbol_).least());
  writer_.symbols(SymbolSet(choice_.spared));
  writer_.number(rows().size());
  const std::size_t size = deck_.size() + 1;
  for (std::size_t at = 0; at < rows().size(); ++at) {
    const SymbolSet card(table_.twins.least_card(rows()[at]));
    const auto places = std::span(places_).subspan(labellings_[at].places, size);
    writer_.symbols(card);
    const auto [entry, is_new] = originals_.try_emplace(
        labellings_[at].key, Original{static_cast<std::uint32_t>(children_.size()),
                                      static_cast<std::uint32_t>(orders_.size())});
    const Original original = entry->second;
    writer_.number(is_new ? 0 : original.number + 1);
    if (!is_new) {
      for (const int place : places) writer_.number(orders_[original.order + place]);
      continue;
    }
    Cube& child = children_.emplace_back();
    child.reserve(size);
    child.assign(deck_.cards().begin(), deck_.cards().end());
    child.push_back(card);
    orders_.resize(orders_.size() + size);
    for (std::size_t own = 0; own < size; ++own)
      orders_[original.order + places[own]] = static_cast<std::uint8_t>(own);
  }
  // Most of it is the checker's.
  constexpr std::int64_t steps_of_a_child = 500;
  spend_(2000 + (steps_of_a_child * std::ssize(rows())));
}

template class Round<std::uint64_t>;
template class Round<WideWord>;

}  // namespace decksat::refuting
