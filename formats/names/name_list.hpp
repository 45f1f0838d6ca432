#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "instances/named_deck.hpp"

// Lists of names for symbols. docs/reading.md lists the shapes that are read.
namespace decksat {

struct NameList {
  // Distinct, and at least one.
  std::vector<SymbolName> names;
  // By name: what a second column has beside it, such as a translation.
  std::map<std::string, std::string> second_faces;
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

// Throws as read_deck does.
NameList read_name_list(std::string bytes, std::string_view source,
                        const std::string& charset = {});

// Gives a deck that has been read the names of the list. Symbols that are all on the list keep
// their names. Else the symbol k takes the k-th name, counting from 0 if there is a symbol 0; and
// if they are no such numbers, the symbols take the names in order, which adds a remark.
void rename_symbols(std::vector<SymbolName>& symbols, const NameList& list,
                    std::vector<std::string>& remarks);

}  // namespace decksat
