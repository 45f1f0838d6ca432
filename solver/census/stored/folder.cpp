#include "solver/census/stored/folder.hpp"

#include <format>

#include "support/error.hpp"
#include "support/resumable/durability.hpp"
#include "support/resumable/folder.hpp"
#include "support/resumable/shard.hpp"
#include "support/text.hpp"

namespace decksat::census {
namespace {

constexpr std::string_view census_header = "census.json";

const FolderFormat& census_folder() {
  static const FolderFormat format{.noun = "census",
                                   .name = census_format,
                                   .newest_version = census_version,
                                   .header_files = {census_header},
                                   .question_keys = {"question"}};
  return format;
}

json::object header_of(const Folder& folder) {
  json::object header{{"format", census_format}, {"version", census_version}};
  for (const auto& entry : question_keys_of(folder)) header.insert(entry);
  header["shards"] = folder.shards;
  if (folder.version_1_split) header["method"] = *folder.version_1_split;
  return header;
}

}  // namespace

Path Folder::progress_file(int shard) const {
  return path / std::format("progress-{}.json", shard);
}

Path Folder::decks_file(int shard) const {
  return path / std::format("decks-{}.jsonl", shard);
}

json::object question_keys_of(const Folder& folder) {
  return {{"question", to_json(folder.question)},
          {"group_order", json::array{folder.group_order.low, folder.group_order.high}},
          {"decks", folder.keeps_decks}};
}

Folder open_folder(const Folder& wanted) {
  const json::object fresh = header_of(wanted);
  const json::object header =
      claim_folder(wanted.path, census_folder(), fresh, [](const json::object& other) {
        return to_flags(question_from_json(object_at(other, "question")));
      });
  Folder stored = wanted;
  try {
    require_only_keys(header,
                      {"format", "version", "method", "question", "group_order", "shards", "decks"},
                      "the header");
    array_at(header, "group_order");
    stored.shards = static_cast<int>(integer_at(header, "shards", {1, Shard::most}));
    stored.keeps_decks = bool_at(header, "decks");
    if (header.contains("method")) stored.version_1_split = string_at(header, "method");
  } catch (const Error& fault) {
    throw Error(std::format("cannot use {}: {}", quote((wanted.path / census_header).string()),
                            fault.what()));
  }
  if (header.at("group_order") != fresh.at("group_order"))
    refuse_folder(wanted.path, "was made for another --group-order");
  if (wanted.shards > 1 && stored.shards != wanted.shards)
    refuse_folder(wanted.path, "was made for " + counted(stored.shards, "shard"));
  if (wanted.keeps_decks && !stored.keeps_decks)
    refuse_folder(wanted.path, "was made with --count, and holds no decks");
  return stored;
}

void update_header(const Folder& folder) {
  const Path file = folder.path / census_header;
  if (integer_at(read_header(file, census_folder()), "version") < census_version)
    write_durably(file, json::serialize(header_of(folder)) + "\n");
}

}  // namespace decksat::census
