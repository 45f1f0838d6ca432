#pragma once

#include "formats/document.hpp"

namespace decksat::formats {

// The visible sheets of an .xlsx, .ods or .xls file that hold anything. Nothing for other bytes.
std::optional<Document> read_spreadsheet(std::string_view bytes);

}  // namespace decksat::formats
