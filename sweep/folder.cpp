#include "sweep/folder.hpp"

#include <algorithm>
#include <format>

#include "support/durability.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::sweep {
namespace {

constexpr std::string_view sweep_header_name = "sweep.json";
constexpr std::string_view sweep_format = "decksat-sweep";
constexpr int sweep_version = 1;
constexpr std::size_t most_sweep_header_bytes = 1'000'000;
constexpr std::size_t fingerprint_digits = 8;

std::string fingerprint(const Table& table) {
  return sha256(json::serialize(table.claim())).substr(0, fingerprint_digits);
}

std::optional<Shard> shard_in_name(const Path& file, const std::string& expected) {
  const std::string stem = file.stem();
  const auto parts = split(stem, '-');
  const auto is_number = [](std::string_view text) {
    return !text.empty() && text.size() < 9 && text.find_first_not_of("0123456789") == text.npos;
  };
  if (parts.size() != 5 || parts[0] != "cells" || parts[1].size() != fingerprint_digits ||
      !is_number(parts[2]) || parts[3] != "of" || !is_number(parts[4])) {
    return std::nullopt;
  }
  if (parts[1] != expected) {
    throw Error(std::format("{} was made for another question than the one in {}",
                            quote(file.filename().string()), sweep_header_name));
  }
  const Shard shard{static_cast<int>(parse_count(parts[2], stem)),
                    static_cast<int>(parse_count(parts[4], stem))};
  return shard.index < shard.count ? std::optional(shard) : std::nullopt;
}

}  // namespace

std::vector<Path> names_in(const Path& folder) {
  std::error_code failure;
  std::vector<Path> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder, failure)) {
    if (!AtomicFile::is_leftover(entry.path())) names.push_back(entry.path().filename());
  }
  errno = failure.value();
  if (failure) throw_file_error("read the folder", folder);
  std::ranges::sort(names);
  return names;
}

bool is_sweep_folder(const Path& folder) {
  std::error_code ignored;
  return std::filesystem::exists(folder / sweep_header_name, ignored);
}

std::unique_ptr<Table> read_table(const Path& folder) {
  if (!is_sweep_folder(folder)) {
    names_in(folder);  // names the cause, if the folder itself is the trouble
    throw Error(std::format("{} is not the folder of a sweep: it has no {}", quote(folder.string()),
                            sweep_header_name));
  }
  const Path file = folder / sweep_header_name;
  const json::object header =
      parse_json_object(read_file(file, most_sweep_header_bytes), quote(file.string()));
  try {
    read_format_version(header, sweep_format, sweep_version);
    return open_table(header);
  } catch (const Error& fault) {
    throw Error(std::format("{}: {}", quote(file.string()), fault.what()));
  }
}

void claim_folder(const Path& folder, const Table& table) {
  create_folders(folder);
  // Listed first: a shard that starts at the same time writes the header before all else.
  const std::vector<Path> names = names_in(folder);
  if (!is_sweep_folder(folder)) {
    if (!names.empty()) {
      throw Error(
          std::format("{} holds {} and is not the folder of a sweep; name a new or empty "
                      "folder",
                      quote(folder.string()), quote(names.front().string())));
    }
    json::object header{{"format", sweep_format}, {"version", sweep_version}};
    for (const auto& entry : table.claim()) header.insert(entry);
    write_file(folder / sweep_header_name, json::serialize(header) + "\n");
    sync_path(folder / sweep_header_name);
  }
  const auto stored = read_table(folder);
  if (stored->claim() != table.claim()) {
    throw Error(std::format("{} was made for another question ({}); name a new or empty folder",
                            quote(folder.string()), stored->sweep_command()));
  }
}

Path journal_path(const Path& folder, const Table& table, Shard shard) {
  return folder /
         std::format("cells-{}-{}-of-{}.jsonl", fingerprint(table), shard.index, shard.count);
}

std::vector<JournalFile> journals_in(const Path& folder, const Table& table) {
  const std::string expected = fingerprint(table);
  std::vector<JournalFile> journals;
  for (const Path& name : names_in(folder)) {
    // Hidden files are those that editors and copying tools leave beside the real ones.
    if (name.extension() != ".jsonl" || name.string().starts_with('.')) continue;
    journals.push_back({folder / name, shard_in_name(name, expected)});
  }
  return journals;
}

Path proof_folder(const Path& folder, const Row& row) {
  return folder / "proofs" / certificate_name(row);
}

Path work_folder(const Path& folder, const Row& row) {
  return folder / "work" / certificate_name(row);
}

std::set<std::string> certificate_names(const Path& folder) {
  std::set<std::string> names;
  for (const Path& place : {folder / "proofs", folder / "work"}) {
    if (!std::filesystem::is_directory(place)) continue;
    for (const Path& name : names_in(place)) {
      names.insert(name.string().substr(0, name.string().find("-sat")));
    }
  }
  return names;
}

void remove_leftovers(const Path& folder) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (AtomicFile::is_leftover(entry.path())) std::filesystem::remove(entry.path(), ignored);
  }
  std::filesystem::remove(folder / "work", ignored);
}

}  // namespace decksat::sweep
