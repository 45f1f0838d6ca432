#pragma once

#include <string>
#include <string_view>

#include "support/json.hpp"

namespace decksat {

// Fills in a file of formats/templates/files/, which is in the language of inja. Every text in
// `data` is escaped for HTML and SVG. `script_data` is there under that name, as JSON for a
// <script> element.
std::string fill_template(std::string_view name, const json::object& data,
                          const json::value& script_data = {});

}  // namespace decksat
