// The only source that includes inja, which is slow to compile.
#include "formats/templates/templates.hpp"

#include <inja/inja.hpp>
#include <map>

#include "formats/text/escaping.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

std::string_view template_text(std::string_view name) {
  static const std::map<std::string_view, std::string_view> files{
#include "embedded_templates.inc"
  };
  return files.at(name);
}

inja::json escaped(const json::value& value) {
  if (value.is_string()) return markup_text(value.get_string());
  if (value.is_bool()) return value.get_bool();
  if (value.is_number()) return value.to_number<std::int64_t>();
  inja::json copy;
  if (value.is_array()) {
    copy = inja::json::array();
    for (const json::value& item : value.get_array()) copy.push_back(escaped(item));
  } else if (value.is_object()) {
    for (const auto& entry : value.get_object()) copy[entry.key_c_str()] = escaped(entry.value());
  }
  return copy;
}

}  // namespace

std::string fill_template(std::string_view name, const json::object& data,
                          const json::value& script_data) {
  inja::json values = escaped(data);
  // Without "<", no text can end the element.
  values["script_data"] = join(split(json::serialize(script_data), '<'), "\\u003c");
  inja::Environment environment;
  environment.set_search_included_templates_in_files(false);
  environment.set_include_callback([&](const std::filesystem::path&, const std::string& part) {
    return environment.parse(template_text(part));
  });
  return environment.render(template_text(name), values);
}

}  // namespace decksat
