#include "formats/sheets/containers.hpp"

#include <minizip/mz.h>
#include <minizip/mz_strm.h>
#include <minizip/mz_zip.h>
#include <minizip/mz_zip_rw.h>

#include <array>
#include <memory>
#include <vector>

#include "formats/text/grid.hpp"
#include "formats/text/unicode.hpp"
#include "support/error.hpp"

namespace decksat::formats {
namespace {

// Greater numbers mark the end of a chain, a free sector or an absent entry.
constexpr std::uint64_t last_sector = 0xFFFFFFFA;

std::string_view sector_of(std::string_view sectors, std::size_t size, std::uint64_t number) {
  if (number * size >= sectors.size()) throw Error("it is damaged or cut off");
  return sectors.substr(number * size, size);
}

// The sectors from `first` on. For each, `table` has the number of the next in four bytes.
std::string chain_of(std::string_view sectors, std::size_t size, std::string_view table,
                     std::uint64_t first) {
  std::string bytes;
  for (std::uint64_t next = first; next <= last_sector; next = little_endian(table, 4 * next, 4)) {
    bytes += sector_of(sectors, size, next);
    if (bytes.size() > sectors.size()) throw Error("it is damaged");
  }
  return bytes;
}

// The header lists the first sectors of the table, and a chain of its own lists the rest.
std::string sector_table(std::string_view header, std::string_view sectors, std::size_t size) {
  std::string list(header.substr(76));
  std::uint64_t next = little_endian(header, 68, 4);
  while (next <= last_sector && list.size() < sectors.size()) {
    const std::string_view more = sector_of(sectors, size, next);
    list += more.substr(0, size - 4);
    next = little_endian(more, size - 4, 4);
  }
  std::string table;
  for (std::size_t place = 0; place < little_endian(header, 44, 4) && table.size() < sectors.size();
       ++place) {
    table += sector_of(sectors, size, little_endian(list, 4 * place, 4));
  }
  return table;
}

// The entries of the root folder form a binary tree.
std::optional<std::string_view> entry_named(std::string_view directory, std::string_view name) {
  constexpr std::size_t entry_size = 128;
  std::vector<std::uint64_t> waiting{little_endian(directory, 76, 4)};
  for (std::size_t seen = 0; !waiting.empty() && seen * entry_size < directory.size();) {
    const std::uint64_t number = waiting.back();
    waiting.pop_back();
    if (number > last_sector) continue;
    ++seen;
    const std::string_view entry = sector_of(directory, entry_size, number);
    std::string found;
    for (std::size_t place = 0; place < 64 && little_endian(entry, place, 2) != 0; place += 2) {
      found += static_cast<char>(entry[place] & 0x7F);
    }
    if (case_folded(found) == case_folded(name)) return entry;
    waiting.insert(waiting.end(), {little_endian(entry, 68, 4), little_endian(entry, 72, 4)});
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> unzipped(std::string_view archive, const std::string& name) {
  const std::unique_ptr<void, void (*)(void*)> zip(
      mz_zip_reader_create(), [](void* reader) { mz_zip_reader_delete(&reader); });
  if (mz_zip_reader_open_buffer(zip.get(), reinterpret_cast<const std::uint8_t*>(archive.data()),
                                static_cast<std::int32_t>(archive.size()), 0) != MZ_OK) {
    throw Error("its ZIP archive is damaged or cut off");
  }
  if (mz_zip_reader_locate_entry(zip.get(), name.c_str(), 1) != MZ_OK) return std::nullopt;
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  int got = mz_zip_reader_entry_open(zip.get());
  while (got >= 0 &&
         (got = mz_zip_reader_entry_read(zip.get(), buffer.data(), buffer.size())) > 0) {
    bytes.append(buffer.data(), got);
    require_at_most(bytes.size(), most_deck_bytes, "unpacked byte", 1);
  }
  if (got < 0 || mz_zip_reader_entry_close(zip.get()) != MZ_OK) {
    throw Error("it is damaged, or has a password");
  }
  return bytes;
}

std::optional<std::string> compound_stream(std::string_view file, std::string_view name) {
  constexpr std::size_t header_size = 512;
  constexpr std::size_t small_sector_size = 64;
  const std::size_t size = little_endian(file, 30, 2) == 9 ? 512 : 4096;
  if (file.size() <= size) throw Error("it is cut off");
  const std::string_view sectors = file.substr(size);
  const std::string table = sector_table(file.substr(0, header_size), sectors, size);
  const auto chain_at = [&](std::string_view bytes, std::size_t place) {
    return chain_of(sectors, size, table, little_endian(bytes, place, 4));
  };
  const std::string directory = chain_at(file, 48);
  const std::optional<std::string_view> entry = entry_named(directory, name);
  if (!entry) return std::nullopt;
  // A short stream lies in small sectors, within the stream of the root.
  const std::size_t length = little_endian(*entry, 120, 4);
  const std::string bytes = length >= little_endian(file, 56, 4)
                                ? chain_at(*entry, 116)
                                : chain_of(chain_at(directory, 116), small_sector_size,
                                           chain_at(file, 60), little_endian(*entry, 116, 4));
  if (bytes.size() < length) throw Error("it is cut off");
  return bytes.substr(0, length);
}

std::uint64_t little_endian(std::string_view bytes, std::size_t place, std::size_t size) {
  if (place + size > bytes.size()) throw Error("it is damaged or cut off");
  std::uint64_t number = 0;
  while (size-- > 0) number = (number << 8) | static_cast<unsigned char>(bytes[place + size]);
  return number;
}

}  // namespace decksat::formats
