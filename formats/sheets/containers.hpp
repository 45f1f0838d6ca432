#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The two kinds of file that hold the parts of a spreadsheet. Each function gives nothing if there
// is no such part, and throws Error if the file is damaged.
namespace decksat::formats {

std::optional<std::string> unzipped(std::string_view archive, const std::string& name);

// A stream at the top of a compound file, as [MS-CFB] specifies it. The name is in ASCII.
std::optional<std::string> compound_stream(std::string_view file, std::string_view name);

// The unsigned number in the `size` bytes at `place`, the least significant first.
std::uint64_t little_endian(std::string_view bytes, std::size_t place, std::size_t size);

}  // namespace decksat::formats
