#pragma once

#include "formats/reading.hpp"

// Nested lists, from JSON or from the literals of GAP, SageMath and Python.
namespace decksat::formats {

// A mistake in the syntax of JSON, so that the text may yet be a literal of another language.
struct NotJson : Fault {};

inline constexpr int greatest_depth = 16;

struct Node {
  enum class Kind : char { list, object, text, number, boolean, null };
  Kind kind = Kind::list;
  int line = 0;
  std::string text;
  // In an object, keys and values take turns.
  std::vector<Node> children;
};

Node parse_json_tree(std::string_view text);

// Whether the text is a list of lists, perhaps assigned to a name or passed to a function.
bool starts_literal(std::string_view text);
Node parse_literal_tree(std::string_view text);

// Finds the cards in a tree.
Reading read_tree(Node root, const ReadSettings& settings);

}  // namespace decksat::formats
