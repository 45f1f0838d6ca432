#include "formats/text/xml.hpp"

#include <expat.h>

#include <exception>
#include <format>
#include <memory>

#include "support/error.hpp"

namespace decksat {
namespace {

std::string_view without_prefix(std::string_view name) {
  return name.substr(name.find(':') + 1);
}

struct XmlWalk {
  const XmlVisitor& visitor;
  XML_Parser parser;
  std::exception_ptr failure;

  // An exception must not pass through Expat's C.
  static void visit(void* data, const std::function<void(const XmlVisitor&)>& call) {
    auto& walk = *static_cast<XmlWalk*>(data);
    try {
      if (!walk.failure) call(walk.visitor);
    } catch (...) {
      walk.failure = std::current_exception();
      XML_StopParser(walk.parser, XML_FALSE);
    }
  }
};

}  // namespace

std::string_view XmlElement::name() const {
  return without_prefix(full_name);
}

std::string_view XmlElement::operator[](std::string_view attribute) const {
  for (const auto& [key, value] : attributes) {
    if (without_prefix(key) == attribute) return value;
  }
  return {};
}

void walk_xml(std::string_view bytes, const XmlVisitor& visitor) {
  const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr),
                                                                       XML_ParserFree);
  XmlWalk walk{visitor, parser.get()};
  XML_SetUserData(parser.get(), &walk);
  XML_SetStartElementHandler(parser.get(), [](void* data, const char* name, const char** pairs) {
    XmlWalk::visit(data, [&](const XmlVisitor& visit) {
      XmlElement element{name};
      for (; *pairs != nullptr; pairs += 2) element.attributes.emplace_back(pairs[0], pairs[1]);
      visit.open(element);
    });
  });
  XML_SetEndElementHandler(parser.get(), [](void* data, const char* name) {
    XmlWalk::visit(data, [&](const XmlVisitor& visit) { visit.close({name}); });
  });
  XML_SetCharacterDataHandler(parser.get(), [](void* data, const char* text, int size) {
    XmlWalk::visit(data, [&](const XmlVisitor& visit) { visit.text({text, text + size}); });
  });
  const auto status =
      XML_Parse(parser.get(), bytes.data(), static_cast<int>(bytes.size()), XML_TRUE);
  if (walk.failure) std::rethrow_exception(walk.failure);
  if (status == XML_STATUS_OK) return;
  throw Error(std::format("line {} of its XML is faulty: {}",
                          XML_GetCurrentLineNumber(parser.get()),
                          XML_ErrorString(XML_GetErrorCode(parser.get()))));
}

}  // namespace decksat
