#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

namespace decksat {

struct XmlElement {
  // As written, with any prefix.
  std::string_view full_name;
  std::vector<std::pair<std::string_view, std::string_view>> attributes;

  // These two ignore prefixes. An absent attribute is empty.
  std::string_view name() const;
  std::string_view operator[](std::string_view attribute) const;
};

struct XmlVisitor {
  std::function<void(const XmlElement&)> open;
  // Without the attributes.
  std::function<void(const XmlElement&)> close = [](const XmlElement&) {};
  std::function<void(std::string_view)> text = [](std::string_view) {};
};

// Expat, which expands entities within bounds and loads nothing. Faulty XML is an Error.
void walk_xml(std::string_view bytes, const XmlVisitor& visitor);

}  // namespace decksat
