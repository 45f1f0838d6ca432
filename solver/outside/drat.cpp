// A step of DRAT is one list that ends in 0, while a step of LRAT that adds a clause is two.
#include "solver/outside/drat.hpp"

#include <algorithm>

#include "support/lines.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

bool is_binary_drat(std::string_view start) {
  std::vector<std::string_view> lists = split(start, '\0');
  lists.pop_back();  // it may be cut off
  return std::ranges::all_of(
      lists, [](std::string_view list) { return list.starts_with('a') || list.starts_with('d'); });
}

bool is_text_drat(std::string_view start) {
  LineReader reader(start.substr(0, start.rfind('\n')), "the proof");
  bool has_step = false;
  while (reader.next_line()) {
    std::vector<std::string_view> words;
    for (auto word = reader.next_word(); !word.empty(); word = reader.next_word())
      words.push_back(word);
    if (words.front().starts_with('c')) continue;
    if (std::ranges::count(words, "0") != 1 || (words.size() > 1 && words[1] == "d")) return false;
    has_step = true;
  }
  return has_step;
}

}  // namespace

bool looks_like_drat(std::FILE* proof) {
  constexpr std::size_t bytes_looked_at = 4096;
  std::string start(bytes_looked_at, '\0');
  if (std::fseek(proof, 0, SEEK_SET) != 0) return false;
  start.resize(std::fread(start.data(), 1, start.size(), proof));
  return start.find('\0') == std::string::npos ? is_text_drat(start) : is_binary_drat(start);
}

bool looks_like_drat(const Path& proof) {
  return std::filesystem::is_regular_file(proof) && looks_like_drat(open_for_reading(proof).get());
}

}  // namespace decksat
