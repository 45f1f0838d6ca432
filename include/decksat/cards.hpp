#pragma once

#include <memory>

#include "decksat/common.hpp"

// Cards whose symbols have names, and their files. docs/reading.md and docs/decks.md describe the
// formats.
namespace decksat::api {

// At least one card. They need not be a deck. Copies are cheap.
class Cards {
 public:
  // Any integers may stand for the symbols.
  Cards(const Deck& deck);

  // False if read_cards was stopped. Then solve, check, complete and isomorphic say "unknown", and
  // all else throws Stopped.
  bool is_read() const { return data_ != nullptr; }

  int size() const;
  // A symbol is its own name if all names are integers, and otherwise its place in names(). Every
  // result about these cards gives symbols in this way.
  Deck deck() const;
  std::vector<std::string> names() const;
  // In one of deck_formats().
  std::string write(std::string_view format) const;
  // A row for each symbol, with the numbers of its cards from 1. That is a design's list of blocks.
  Cards dual() const;
  // Call it before writing a deck to `file`. It throws Error if these cards were read from that
  // file, and it holds more than them, such as a title or labels, which would be lost.
  void require_may_replace(const std::filesystem::path& file) const;

  // For the library's own use.
  struct Data;
  explicit Cards(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  const Data& data() const;

 private:
  std::shared_ptr<const Data> data_;
};

// Distinct words for symbols. The default is none, which gives numbers.
struct Names {
  struct Data;
  std::shared_ptr<const Data> data{};
  // Without words: the first number, 0 or 1.
  int first = 0;
};
// A list or a table of words. `charset` is as in Reading.
// `heading` is the number of lines above the names, where the file does not show it.
Names read_names(const Input& input, const Options& options = {}, const std::string& charset = {},
                 std::optional<std::int64_t> heading = {});

struct Reading {
  // One of input_formats().
  std::string format = "auto";
  // '?' and JSON's null stand for any symbol, as Goal::extend takes them.
  bool blanks = false;
  // Such as "windows-1252". Without one, text must be UTF-8 or have a byte-order mark.
  std::string charset{};
  // Each row is a symbol, and lists the cards that it is on.
  bool dual = false;
  // They replace the file's: the symbol k gets the k-th.
  Names names{};
};
Cards read_cards(const Input& input, const Reading& reading = {}, const Options& options = {});

std::vector<std::string> input_formats();
std::vector<std::string> deck_formats();
// The one of those that a file name's ending suggests; else "text".
std::string deck_format_for(const std::filesystem::path& file);

}  // namespace decksat::api
