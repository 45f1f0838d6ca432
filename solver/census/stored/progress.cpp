#include "solver/census/stored/progress.hpp"

#include <algorithm>
#include <format>
#include <fstream>
#include <set>

#include "decoder/deck_checker.hpp"
#include "solver/census/parts.hpp"
#include "solver/symmetry/nauty_version.hpp"
#include "support/error.hpp"
#include "support/resumable/durability.hpp"
#include "support/resumable/folder.hpp"
#include "support/resumable/shard.hpp"
#include "support/text.hpp"

namespace decksat::census {
namespace {

// Stands before the name of a split, so that no other split can be mistaken for it.
constexpr std::string_view version_1_mark = "version 1, ";

std::string group_order_at(const json::object& object) {
  std::string digits = string_at(object, "automorphisms");
  if (digits.empty() || digits[0] == '0' || digits.find_first_not_of("0123456789") != digits.npos)
    throw Error("'automorphisms' must be a number in decimal");
  return digits;
}

json::object stored_form(const Entry& entry) {
  json::array balance;
  for (const auto& [order, excess] : entry.count.balance.excess) {
    if (excess != 0) balance.push_back(json::object{{"automorphisms", order}, {"excess", excess}});
  }
  json::object stored = to_json(entry.cell, entry.count);
  stored["split"] = entry.split;
  stored["parts"] = entry.count.parts;
  stored["balance"] = balance;
  return stored;
}

CellCount count_from_json(const json::object& stored) {
  // So that no sum overflows.
  constexpr std::int64_t most = std::int64_t{1} << 50;
  CellCount count{.parts = integer_at(stored, "parts"), .complete = bool_at(stored, "complete")};
  for (const json::value& each : array_at(stored, "groups")) {
    const json::object& group = to_object(each, "a group");
    const std::int64_t classes = integer_at(group, "count", {1, most});
    count.by_group_order[group_order_at(group)] = {classes,
                                                   integer_at(group, "maximal", {0, classes})};
  }
  for (const json::value& each : array_at(stored, "balance")) {
    const json::object& term = to_object(each, "a term of the balance");
    count.balance.excess[integer_at(term, "automorphisms", {1, Range::unbounded})] =
        integer_at(term, "excess", {-most, most});
  }
  if (count.total().all != integer_at(stored, "count") ||
      count.total().maximal != integer_at(stored, "maximal"))
    throw Error("a cell's count is not the sum over its groups");
  return count;
}

void require_owner(const json::object& stored, const Folder& folder, int shard) {
  const json::object own = question_keys_of(folder);
  if (member(stored, "question") != own.at("question")) {
    throw Error(std::format("it was made for another question ({})",
                            to_flags(question_from_json(object_at(stored, "question")))));
  }
  if (member(stored, "group_order") != own.at("group_order"))
    throw Error("it was made for another --group-order");
  if (bool_at(stored, "decks") != folder.keeps_decks)
    throw Error(folder.keeps_decks ? "it was made with --count" : "it was made without --count");
  const std::string name = to_string(Shard{shard, folder.shards});
  if (const std::string owner = string_at(stored, "shard"); owner != name)
    throw Error(std::format("it belongs to the shard {}, and not to {}", quote(owner), name));
}

void require_in_sequence(const Progress& progress) {
  std::set<std::pair<Cell, std::string>> seen;
  for (const Entry& entry : progress.entries) {
    if (!seen.emplace(entry.cell, entry.split).second)
      throw Error(std::format("it has the cell {} twice", to_string(entry.cell)));
    if (!entry.count.complete && (progress.complete || &entry != &progress.entries.back()))
      throw Error(std::format("it has left the cell {} unfinished", to_string(entry.cell)));
  }
}

Progress progress_from_json(json::object stored, const Folder& folder, int shard) {
  const bool is_version_1 = folder.version_1_split && !stored.contains("format");
  Progress progress{.shard = shard, .decks_checksum = std::nullopt};
  if (is_version_1) {
    require_only_keys(stored, {"complete", "bytes", "cells"}, "the progress of version 1");
  } else {
    if (!stored.contains("format")) throw Error("it does not say which census it belongs to");
    read_format_version(stored, census_format, census_version);
    stored = without_checksum(std::move(stored));
    require_owner(stored, folder, shard);
    progress.decks_checksum = string_at(stored, "decks_sha256");
  }
  progress.complete = bool_at(stored, "complete");
  progress.bytes = integer_at(stored, "bytes");
  if (progress.bytes > 0 && !folder.keeps_decks) throw Error("it was made without --count");
  for (const json::value& each : array_at(stored, "cells")) {
    const json::object& entry = to_object(each, "a cell");
    progress.entries.push_back({cell_from_json(object_at(entry, "parameters")),
                                is_version_1 ? std::string(version_1_mark) + *folder.version_1_split
                                             : string_at(entry, "split"),
                                count_from_json(entry)});
  }
  require_in_sequence(progress);
  return progress;
}

}  // namespace

// Which copy of a class is kept, and so in which part, follows from nauty's canonical labelling.
std::string current_split() {
  return std::format("{}, nauty {}", split_name, nauty_version());
}

bool Entry::is_from_version_1() const {
  return split.starts_with(version_1_mark);
}

bool Progress::has_counts_from_version_1() const {
  return !decks_checksum || std::ranges::any_of(entries, &Entry::is_from_version_1);
}

Progress read_progress(const Folder& folder, int shard) {
  const Path file = folder.progress_file(shard);
  if (!std::filesystem::exists(file)) return {.shard = shard};
  const std::string text = read_file(file, most_header_bytes);
  try {
    return progress_from_json(parse_json_object(text, "it"), folder, shard);
  } catch (const Error& fault) {
    refuse_part(folder, shard, file, fault.what());
  }
}

void write_progress(const Folder& folder, const Progress& progress) {
  json::object stored{{"format", census_format}, {"version", census_version}};
  for (const auto& entry : question_keys_of(folder)) stored.insert(entry);
  stored["shard"] = to_string(Shard{progress.shard, folder.shards});
  stored["complete"] = progress.complete;
  stored["bytes"] = progress.bytes;
  stored["decks_sha256"] = progress.decks_checksum.value();
  json::array& cells = stored["cells"].emplace_array();
  for (const Entry& entry : progress.entries) cells.push_back(stored_form(entry));
  write_durably(folder.progress_file(progress.shard),
                json::serialize(with_checksum(std::move(stored))) + "\n");
}

Checksum check_decks(const Folder& folder, const Progress& progress, const Stop& stop) {
  Checksum checksum;
  if (!folder.keeps_decks) return checksum;
  const Path file = folder.decks_file(progress.shard);
  const auto refuse = [&](std::string_view reason) {
    refuse_part(folder, progress.shard, file, reason);
  };
  const auto size = std::filesystem::exists(file)
                        ? static_cast<std::int64_t>(std::filesystem::file_size(file))
                        : 0;
  if (size < progress.bytes) refuse("it has lost some of its decks");
  if (size > progress.bytes && progress.complete) refuse("it holds more than its shard has found");
  if (progress.bytes > 0) checksum.add_file(file, progress.bytes, stop);
  if (progress.decks_checksum && checksum.digits() != *progress.decks_checksum)
    refuse("it does not match its checksum, so it was edited, or is of another census");
  return checksum;
}

void for_each_deck_line(const Folder& folder, const Progress& progress,
                        const std::function<void(const Entry&, std::string_view)>& visit) {
  if (!folder.keeps_decks) return;
  const Path path = folder.decks_file(progress.shard);
  std::ifstream file(path);
  std::string line;
  std::int64_t number = 0;
  std::int64_t bytes = 0;
  for (const Entry& entry : progress.entries) {
    for (std::int64_t left = entry.count.total().all; left > 0; --left) {
      ++number;
      if (!std::getline(file, line))
        refuse_part(folder, progress.shard, path, "it has lost some of its decks");
      bytes += std::ssize(line) + 1;
      try {
        visit(entry, line);
      } catch (const Rejected& fault) {
        refuse_part(folder, progress.shard, path, std::format("line {}: {}", number, fault.what()));
      }
    }
  }
  if (bytes != progress.bytes)
    refuse_part(folder, progress.shard, path, "its lines are not those that its shard has counted");
}

DeckClass class_in_line(const Folder& folder, Cell cell, std::string_view line,
                        const Stop& stop) try {
  const json::object stored = parse_json_object(line, "it");
  DeckClass found{.deck = deck_from_json(member(stored, "deck")),
                  .automorphisms = group_order_at(stored)};
  Question question = folder.question.at(cell);
  question.automorphism = 1;  // none is stored
  if (const auto fault = unmet_condition({found.deck}, question, stop)) throw Rejected(*fault);
  found.maximal = !addable_card(found.deck, stop);
  return found;
} catch (const Error& fault) {
  throw Rejected(fault.what());
}

void refuse_part(const Folder& folder, int shard, const Path& file, std::string_view reason) {
  throw Error(std::format("cannot use {}: {}. To have that shard done again, delete {}",
                          quote(file.string()), reason,
                          quote(folder.progress_file(shard).string())));
}

}  // namespace decksat::census
