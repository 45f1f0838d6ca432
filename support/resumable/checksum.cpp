#include "support/resumable/checksum.hpp"

#include <algorithm>
#include <array>
#include <format>

#include "support/error.hpp"

namespace decksat {
namespace {

constexpr std::string_view checksum_key = "sha256";

}  // namespace

std::int64_t Checksum::add_file(const Path& path, std::int64_t most_bytes, const Stop& stop) {
  constexpr std::int64_t bytes_of_a_moment = 10'000'000;
  const File file = open_for_reading(path);
  std::array<char, 1 << 16> buffer{};
  std::int64_t added = 0;
  while (const std::size_t got = std::fread(
             buffer.data(), 1, std::min<std::int64_t>(std::ssize(buffer), most_bytes - added),
             file.get())) {
    add({buffer.data(), got});
    added += static_cast<std::int64_t>(got);
    if (added > bytes_of_a_moment) stop.check();
  }
  if (std::ferror(file.get()) != 0) throw_file_error("read", path);
  return added;
}

std::string Checksum::digits() const {
  return to_string(boost::hash2::sha2_256(hash_).result());
}

std::vector<std::string> files_under(const Path& folder) {
  std::vector<std::string> files;
  std::error_code missing;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, missing)) {
    if (entry.is_regular_file()) files.push_back("." / entry.path().lexically_relative(folder));
  }
  std::ranges::sort(files);
  return files;
}

std::string checksum_of_folder(const Path& folder) {
  Checksum listing;
  for (const std::string& file : files_under(folder)) {
    Checksum content;
    content.add_file(folder / file);
    listing.add(std::format("{}  {}\n", content.digits(), file));
  }
  return listing.digits();
}

json::object with_checksum(json::object object) {
  const std::string digits = sha256(json::serialize(object));
  object[checksum_key] = digits;
  return object;
}

json::object without_checksum(json::object object) {
  const std::string stated = string_at(object, checksum_key);
  object.stable_erase(checksum_key);
  if (stated != sha256(json::serialize(object)))
    throw Error("it does not match its checksum, so it was edited or damaged");
  return object;
}

}  // namespace decksat
