#include "support/json.hpp"

#include <format>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

template <typename T>
const T& expect(const T* found, std::string_view what, std::string_view kind) {
  if (found == nullptr) throw Error(std::format("{} must be {}", quote(what), kind));
  return *found;
}

}  // namespace

json::object parse_json_object(std::string_view text, std::string_view source) {
  boost::system::error_code failure;
  json::parse_options options;
  options.max_depth = 512;  // for the branches of a certificate's counts
  json::value value = json::parse(text, failure, {}, options);
  if (failure) throw Error(std::format("{} is not valid JSON: {}", source, failure.message()));
  if (!value.is_object()) throw Error(std::format("{} is not a JSON object", source));
  return std::move(value.get_object());
}

const json::value& member(const json::object& object, std::string_view key) {
  return expect(object.if_contains(key), key, "present");
}

const json::object& object_at(const json::object& object, std::string_view key) {
  return to_object(member(object, key), key);
}

const json::array& array_at(const json::object& object, std::string_view key) {
  return to_array(member(object, key), key);
}

std::string string_at(const json::object& object, std::string_view key) {
  return std::string(expect(member(object, key).if_string(), key, "a string"));
}

bool bool_at(const json::object& object, std::string_view key) {
  return expect(member(object, key).if_bool(), key, "true or false");
}

std::int64_t integer_at(const json::object& object, std::string_view key, Range allowed) {
  return to_integer(member(object, key), key, allowed);
}

const json::object& to_object(const json::value& value, std::string_view what) {
  return expect(value.if_object(), what, "an object");
}

const json::array& to_array(const json::value& value, std::string_view what) {
  return expect(value.if_array(), what, "an array");
}

std::int64_t to_integer(const json::value& value, std::string_view what, Range allowed) {
  boost::system::error_code failure;
  const auto number = value.to_number<std::int64_t>(failure);
  if (failure || !allowed.contains(number)) {
    throw Error(std::format("{} must be a whole number in {}", quote(what), to_string(allowed)));
  }
  return number;
}

std::vector<int> to_integers(const json::value& value, std::string_view what, Range allowed) {
  std::vector<int> numbers;
  for (const json::value& item : to_array(value, what)) {
    numbers.push_back(static_cast<int>(to_integer(item, what, allowed)));
  }
  return numbers;
}

void require_only_keys(const json::object& object, const std::vector<std::string_view>& known,
                       std::string_view what) {
  for (const auto& entry : object) {
    if (std::ranges::count(known, std::string_view(entry.key())) == 0)
      throw Error(std::format("the key {} has no place in {}", quote(entry.key()), what));
  }
}

int read_format_version(const json::object& header, std::string_view format, int newest) {
  const json::value* const stated = header.if_contains("format");
  if (stated == nullptr || *stated != json::value(format))
    throw Error(std::format("this is not a {}", format));
  const std::int64_t version = integer_at(header, "version", {1});
  if (version > newest) {
    throw Error(std::format("this {} has version {}, newer than the {} that this decksat reads",
                            format, version, newest));
  }
  return static_cast<int>(version);
}

}  // namespace decksat
