#include "support/resumable/shard.hpp"

#include <format>

#include "support/files.hpp"

namespace decksat {

bool Shard::owns(std::int64_t position, std::string_view list) const {
  if (count == 1) return true;
  const std::int64_t first = list.empty() ? 0 : std::stoll(sha256(list).substr(0, 8), nullptr, 16);
  return (first + position) % count == index;
}

std::string to_string(Shard shard) {
  return std::format("{}/{}", shard.index, shard.count);
}

}  // namespace decksat
