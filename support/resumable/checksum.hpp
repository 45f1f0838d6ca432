#pragma once

#include <boost/hash2/sha2.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.hpp"
#include "support/json.hpp"
#include "support/stop.hpp"

// Checksums show that a file was damaged or edited. All are SHA-256, in lower-case hexadecimal.
namespace decksat {

// The checksum of bytes that come in pieces.
class Checksum {
 public:
  void add(std::string_view bytes) { hash_.update(bytes.data(), bytes.size()); }
  // Adds the first bytes of a file, and returns how many there were. Only a long file is given up
  // when the stop fires.
  std::int64_t add_file(const Path& path, std::int64_t most_bytes = Range::unbounded,
                        const Stop& stop = {});
  // Of the bytes so far. More may follow.
  std::string digits() const;

 private:
  boost::hash2::sha2_256 hash_;
};

// As `find .` names them, sorted by bytes.
std::vector<std::string> files_under(const Path& folder);

// What `find . -type f | LC_ALL=C sort | xargs sha256sum | sha256sum` prints in the folder.
std::string checksum_of_folder(const Path& folder);

// Adds a last key, "sha256", with the checksum of the rest as JSON without spaces.
json::object with_checksum(json::object object);
// Takes that key off again. Throws Error unless it is there, and right.
json::object without_checksum(json::object object);

}  // namespace decksat
