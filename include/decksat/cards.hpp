#pragma once

#include <memory>

#include "decksat/common.hpp"

// Cards whose symbols have names, and their files. docs/decks.md describes the formats.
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
  // A row for each symbol, with the numbers of its cards from 1. This turns a deck into a design's
  // list of blocks, and such a list into a deck.
  Cards dual() const;

  // For the library's own use.
  struct Data;
  explicit Cards(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  const Data& data() const;

 private:
  std::shared_ptr<const Data> data_;
};

struct Reading {
  // One of input_formats().
  std::string format = "auto";
  // '?' and JSON's null stand for any symbol, as Goal::extend takes them.
  bool blanks = false;
};
Cards read_cards(const Input& input, const Reading& reading = {}, const Options& options = {});

// Distinct words for the symbols of a new deck. The default is none, which gives numbers.
struct Names {
  struct Data;
  std::shared_ptr<const Data> data{};
};
// One a line, or a JSON array.
Names read_names(const Input& input, const Options& options = {});

std::vector<std::string> input_formats();
std::vector<std::string> deck_formats();
// The one of those that a file name's ending suggests; else "text".
std::string deck_format_for(const std::filesystem::path& file);

}  // namespace decksat::api
