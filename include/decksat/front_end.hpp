#pragma once

#include <memory>

#include "decksat/common.hpp"

// For a program that puts the library before users: reading their words, answering in the manner
// of the library's own messages, and saving results.
namespace decksat::api {

// Reads digits only. `what` names the value in an error, as in "--cards".
std::int64_t parse_count(std::string_view text, std::string_view what);
// Reads "5", "5..9", "44.." or "..9".
Range parse_range(std::string_view text, std::string_view what);
// Gives back `value`, or refuses it in the name of `flag`, which has no dashes.
std::int64_t within(std::string_view flag, std::int64_t value, Range allowed);

// A user's text inside a one-line message: in quotes, cut short, control characters escaped.
std::string quote(std::string_view text);
// "1 card", "1,057 cards".
std::string counted(std::int64_t count, std::string_view noun);
// "; did you mean 'solve'?", or nothing if no choice is near `word`. `dashes` go before the choice.
std::string suggestion(std::string_view word, const std::vector<std::string>& choices,
                       std::string_view dashes = "");
// Breaks at spaces so that lines fit `width`; lines after the first start with `indent` spaces.
std::string wrap(std::string_view text, std::size_t width, std::size_t indent = 0);

// The cores that this process may use, which on a cluster is fewer than the machine has.
int available_cores();

// A file that appears under its name only when it is whole; "-" is standard output. One that
// cannot be written is refused at once, so make it before long work.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& path);
  // Once only. If it throws, as it does when `stop` fires, nothing is left of the new file.
  void save(std::string_view bytes, const std::stop_token& stop = {});

 private:
  struct Draft;
  std::shared_ptr<Draft> draft_;
};

}  // namespace decksat::api
