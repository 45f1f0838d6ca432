#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "solver/search/symmetries.hpp"

namespace decksat::search {

// The orbits that some rows of a table have under automorphisms of its partial deck.
template <typename Symbols>
class Orbits {
 public:
  struct Member {
    Symbols row;
    // The generator takes that earlier member to this one. The first of an orbit names itself.
    std::uint32_t source;
    std::uint32_t generator;
  };

  // The last rows go first. `spend` is told of the work as it goes, in nanoseconds.
  Orbits(std::span<const Symbols> rows, const Automorphisms& group, auto&& spend) {
    places_.reserve(2 * rows.size());
    for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
      const auto first = static_cast<std::uint32_t>(members_.size());
      add({*row, first, 0});
      for (std::uint32_t next = first; next < members_.size(); ++next) {
        spend(12 * (1 + std::ssize(group.generators)));
        for (std::uint32_t at = 0; at < group.generators.size(); ++at)
          add({image_of(members_[next].row, group.generators[at].of_symbols), next, at});
      }
      if (members_.size() > first) sizes_.push_back(members_.size() - first);
    }
  }

  // One orbit after another.
  const std::vector<Member>& members() const { return members_; }
  const std::vector<std::size_t>& sizes() const { return sizes_; }
  bool contains(Symbols row) const { return places_.contains(row); }
  std::uint32_t place_of(Symbols row) const { return places_.at(row); }

 private:
  struct Hash {
    std::size_t operator()(Symbols row) const {
      return row.low() ^ (row.high() * 0xD6E8FEB86659FD93);
    }
  };

  void add(Member member) {
    if (places_.try_emplace(member.row, members_.size()).second) members_.push_back(member);
  }

  std::vector<Member> members_;
  std::vector<std::size_t> sizes_;
  boost::unordered_flat_map<Symbols, std::uint32_t, Hash> places_;
};

}  // namespace decksat::search
