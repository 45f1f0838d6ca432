#pragma once

#include <boost/json.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/range.hpp"

// Reading stored JSON: whatever is missing or of the wrong kind is an Error that names it.
namespace decksat {

namespace json = boost::json;

// `source` names the text in the Error.
json::object parse_json_object(std::string_view text, std::string_view source);

const json::value& member(const json::object& object, std::string_view key);
const json::object& object_at(const json::object& object, std::string_view key);
const json::array& array_at(const json::object& object, std::string_view key);
std::string string_at(const json::object& object, std::string_view key);
bool bool_at(const json::object& object, std::string_view key);
std::int64_t integer_at(const json::object& object, std::string_view key, Range allowed = {});

const json::object& to_object(const json::value& value, std::string_view what);
const json::array& to_array(const json::value& value, std::string_view what);
std::int64_t to_integer(const json::value& value, std::string_view what, Range allowed = {});
// Requires `allowed` to fit an int.
std::vector<int> to_integers(const json::value& value, std::string_view what, Range allowed);

// A key that a reader passed over might have changed the meaning. `what` names the object.
void require_only_keys(const json::object& object, const std::vector<std::string_view>& known,
                       std::string_view what);

// Refuses a file whose "format" is not `format`, or whose "version" is newer than `newest`.
int read_format_version(const json::object& header, std::string_view format, int newest);

}  // namespace decksat
