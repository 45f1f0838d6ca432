#include "decksat/front_end.hpp"

#include <format>
#include <utility>

#include "api/bridge.hpp"
#include "support/text.hpp"

namespace decksat::api {

std::int64_t parse_count(std::string_view text, std::string_view what) {
  return decksat::parse_count(text, what);
}

Range parse_range(std::string_view text, std::string_view what) {
  const auto [low, high] = decksat::parse_range(text, what);
  return {low, high};
}

std::int64_t within(std::string_view flag, std::int64_t value, Range allowed) {
  const decksat::Range range = to_internal(allowed);
  if (range.contains(value)) return value;
  throw Error(std::format("--{}: {} is outside {}", flag, value, to_string(range)));
}

std::string quote(std::string_view text) {
  return decksat::quote(text);
}

std::string counted(std::int64_t count, std::string_view noun) {
  return decksat::counted(count, noun);
}

std::string suggestion(std::string_view word, const std::vector<std::string>& choices,
                       std::string_view dashes) {
  return decksat::suggestion(word, choices, dashes);
}

std::string wrap(std::string_view text, std::size_t width, std::size_t indent) {
  return decksat::wrap(text, width, indent);
}

int available_cores() {
  return decksat::available_cores();
}

struct OutputFile::Draft : AtomicFile {
  using AtomicFile::AtomicFile;
};

OutputFile::OutputFile(const std::filesystem::path& path) : draft_(std::make_shared<Draft>(path)) {}

void OutputFile::save(std::string_view bytes, const std::stop_token& stop) {
  const auto draft = std::exchange(draft_, nullptr);
  if (!draft) throw std::logic_error("the file was saved before");
  draft->write(bytes);
  if (stop.stop_requested()) throw Stopped();
  draft->commit();
}

}  // namespace decksat::api
