#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "instances/named_deck.hpp"

// Lists of names for symbols, in the shapes that docs/names.md describes.
//
// Each line is a name as it stands. Lines are cut into cells only if most of them are divided
// alike. Then a column that counts is dropped, and so is a heading, as heading.hpp says. At most
// two columns may remain. names.hpp puts names on a deck.
namespace decksat {

// Two ways to show one symbol, such as a word and its translation.
struct Faces {
  std::string first;
  std::string second;
};

struct NameList {
  // Distinct, and at least one.
  std::vector<SymbolName> names;

  // Two columns; the two parts of a name such as "dog = Hund"; or a name and its number.
  enum class FacesFrom { nothing, columns, parts, numbering };
  FacesFrom faces_from = FacesFrom::nothing;
  // By name, for those that have two.
  std::map<std::string, Faces> faces;
  // If the file does not show whether two faces are meant: its line, and why.
  std::string doubt_about_faces;

  // The first name that the file repeats. It does harm only if names after it are used.
  struct Repeat {
    std::size_t names_before = 0;
    std::string message;
  };
  std::optional<Repeat> repeat;
  std::vector<std::string> remarks;

  // Throws Error if the first `count` names of the file hold a repeat.
  void require_distinct(std::size_t count) const;
};

// `heading` is the number of lines above the names, without empty lines and comments. If it is not
// given, the file must show it. An Error names `source` and the line.
NameList read_name_list(std::string bytes, std::string_view source, const std::string& charset = {},
                        std::optional<std::size_t> heading = {});

// Gives a deck that has been read the names of the list. Symbols that are all on the list keep
// their names. Else the symbol k takes the k-th name, counting from 0 if there is a symbol 0; and
// if they are no such numbers, the symbols take the names in order, which adds a remark.
void rename_symbols(std::vector<SymbolName>& symbols, const NameList& list,
                    std::vector<std::string>& remarks);

}  // namespace decksat
