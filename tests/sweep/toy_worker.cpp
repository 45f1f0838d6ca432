// decksat-worker, but for the toy table.
#include "sweep/workers/serving.hpp"
#include "tests/sweep/toy_table.hpp"

int main(int /*count*/, char** words) {
  const auto make_toy = [](const decksat::json::object& description) {
    return std::make_unique<decksat::sweep::ToyTable>(description);
  };
  return decksat::sweep::serve_requests(words[1], make_toy) ? 0 : 2;
}
