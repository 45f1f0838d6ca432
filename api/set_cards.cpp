#include <format>

#include "api/set_bridge.hpp"
#include "set/model/card_bits.hpp"

namespace decksat::api {
namespace {

static_assert(most_options_or_features == set_game::most_options_or_features);
constexpr Range allowed_options{2, most_options_or_features};
constexpr Range allowed_features{1, most_options_or_features};

decksat::Range game_range(std::string_view flag, Range given, Range bounds) {
  const decksat::Range allowed = to_internal(bounds);
  decksat::Range range = to_internal(given);
  if (range.low == 0) range.low = allowed.low;
  if (!range.empty() && (range & allowed) == range) return range;
  throw Error(std::format("--{}: '{}' must lie within {}", flag, to_string(to_internal(given)),
                          to_string(allowed)));
}

}  // namespace

set_game::Game to_internal(Game game) {
  return {static_cast<int>(within("options", game.options, allowed_options)),
          static_cast<int>(within("features", game.features, allowed_features))};
}

decksat::Range options_range(Range options) {
  return game_range("options", options, allowed_options);
}

decksat::Range features_range(Range features) {
  return game_range("features", features, allowed_features);
}

SetCards read_set_cards(const Input& input, const LayoutHints& hints) {
  set_game::LayoutHints known{.charset = hints.charset};
  if (hints.options) known.options = within("options", *hints.options, allowed_options);
  if (hints.features) known.features = within("features", *hints.features, allowed_features);
  if (known.options && known.features) {
    set_game::require_card_bits({*known.options, *known.features}, "looking for sets");
  }
  if (hints.first) known.first = within("from", *hints.first, {0, 1});
  const auto parse = [&](std::string_view bytes) {
    return parse_layout(bytes, source_of(input), known);
  };
  return {std::make_shared<const SetCards::Data>(
      SetCards::Data{parse_input(input, set_game::most_layout_bytes, parse)})};
}

SetCards set_cards(Game game, const Layout& layout) {
  return read_set_cards({"the layout", json::serialize(set_game::to_json(layout))},
                        {game.options, game.features, 0});
}

const set_game::LayoutFile& file_of(const SetCards& cards) {
  if (!cards.data) throw Error("the layout holds no cards");
  return *cards.data;
}

}  // namespace decksat::api
