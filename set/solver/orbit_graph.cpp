#include "set/solver/orbit_graph.hpp"

#include <algorithm>

namespace decksat::set_game {
namespace {

std::vector<std::vector<int>> card_orbits(int cards, const Group& group) {
  std::vector<std::vector<int>> orbits;
  std::vector<bool> seen(cards);
  for (int first = 0; first < cards; ++first) {
    if (seen[first]) continue;
    seen[first] = true;
    std::vector<int> orbit{first};
    for (std::size_t at = 0; at < orbit.size(); ++at) {
      for (const CardMap& map : group) {
        const int image = map[orbit[at]];
        if (!seen[image]) orbit.push_back(image);
        seen[image] = true;
      }
    }
    orbits.push_back(std::move(orbit));
  }
  return orbits;
}

// Requires `orbit_of` to give the number of each card's orbit, or -1.
// An edge is made only for the first orbit that it meets, and from one card of that orbit.
std::vector<OrbitEdge> edges_from(const SetIndex& index, int card,
                                  const std::vector<int>& orbit_of) {
  std::vector<OrbitEdge> edges;
  const auto is_earlier = [&](int other) { return orbit_of[other] < orbit_of[card]; };
  for (const int set : index.through[card]) {
    if (std::ranges::any_of(index.sets[set], is_earlier)) continue;
    OrbitEdge edge;
    edge.fill(-1);
    for (const int member : index.sets[set]) {
      // Insertion that drops repeats.
      auto orbit = static_cast<std::int16_t>(orbit_of[member]);
      for (int at = 0; orbit >= 0 && orbit != edge[at]; ++at) {
        if (orbit > edge[at]) std::swap(orbit, edge[at]);
      }
    }
    edges.push_back(edge);
  }
  std::ranges::sort(edges);
  edges.erase(std::ranges::unique(edges).begin(), edges.end());
  return edges;
}

}  // namespace

SetIndex::SetIndex(Game indexed) : game(indexed), sets(indexed), through(card_count(indexed)) {
  for (int set = 0; set < sets.size(); ++set) {
    for (const int card : sets[set]) through[card].push_back(set);
  }
}

OrbitGraph orbit_graph(const SetIndex& index, const Group& group, const Stop& stop) {
  OrbitGraph graph;
  std::vector<int> orbit_of(index.through.size(), -1);
  for (std::vector<int>& orbit : card_orbits(card_count(index.game), group)) {
    const int number = static_cast<int>(graph.orbits.size());
    for (const int card : orbit) orbit_of[card] = number;
    const auto lies_inside = [&](int set) {
      return std::ranges::all_of(index.sets[set],
                                 [&](int card) { return orbit_of[card] == number; });
    };
    if (std::ranges::any_of(index.through[orbit[0]], lies_inside)) {
      for (const int card : orbit) orbit_of[card] = -1;
    } else {
      graph.orbits.push_back(std::move(orbit));
    }
  }
  graph.incident.resize(graph.orbits.size());
  for (const std::vector<int>& orbit : graph.orbits) {
    stop.check();
    for (const OrbitEdge& edge : edges_from(index, orbit[0], orbit_of)) {
      for (int at = 0; edge[at] >= 0; ++at) {
        graph.incident[edge[at]].push_back(static_cast<int>(graph.edges.size()));
      }
      graph.edges.push_back(edge);
    }
  }
  return graph;
}

}  // namespace decksat::set_game
