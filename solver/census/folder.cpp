#include "solver/census/folder.hpp"

#include <algorithm>
#include <format>
#include <fstream>

#include "decoder/deck_checker.hpp"
#include "support/error.hpp"
#include "support/linux.hpp"
#include "support/resumable/durability.hpp"
#include "support/resumable/shard.hpp"
#include "support/text.hpp"

namespace decksat::census {
namespace {

constexpr std::string_view census_format = "decksat-census";
constexpr std::string_view census_header = "census.json";
// Names the list of parts, and which classes each holds.
constexpr std::string_view census_method = "augmentation-2";

template <typename Read>
void reading(const Path& path, const Read& read) {
  try {
    read();
  } catch (const Error& fault) {
    throw Error(std::format("cannot use {}: {}", quote(path.string()), fault.what()));
  }
}

json::object read_object(const Path& path) {
  constexpr std::size_t most_bytes = std::size_t{1} << 28;
  return parse_json_object(read_file(path, most_bytes), "the file");
}

void write_object(const Path& path, const json::object& object) {
  write_file(path, json::serialize(object) + "\n");
  sync_path(path);
}

std::string group_order_at(const json::object& object) {
  std::string digits = string_at(object, "automorphisms");
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos)
    throw Error("'automorphisms' must be a number in decimal");
  return digits;
}

json::object stored_form(Cell cell, const CellCount& count) {
  json::array balance;
  for (const auto& [order, excess] : count.balance.excess) {
    if (excess != 0) balance.push_back(json::object{{"automorphisms", order}, {"excess", excess}});
  }
  json::object stored = to_json(cell, count);
  stored["parts"] = count.parts;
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

}  // namespace

Folder claim_folder(Folder wanted) {
  create_folders(wanted.path);
  const Path header_path = wanted.path / census_header;
  const json::value group_order = json::array{wanted.group_order.low, wanted.group_order.high};
  const auto refuse = [&](std::string_view reason) {
    throw Error(
        std::format("{} {}; name a new or empty folder", quote(wanted.path.string()), reason));
  };
  // Listed first: a shard that starts at the same time writes the header before all else.
  const bool is_empty = std::ranges::all_of(std::filesystem::directory_iterator(wanted.path),
                                            AtomicFile::is_leftover);
  if (!std::filesystem::exists(header_path)) {
    if (!is_empty) refuse("holds files and is not the folder of a census");
    write_object(header_path, {{"format", census_format},
                               {"version", 1},
                               {"method", census_method},
                               {"question", decksat::to_json(wanted.question)},
                               {"group_order", group_order},
                               {"shards", wanted.shards},
                               {"decks", wanted.keeps_decks}});
  }
  Folder stored = wanted;
  bool has_other_orders = false;
  reading(header_path, [&] {
    const json::object header = read_object(header_path);
    read_format_version(header, census_format, 1);
    require_only_keys(header,
                      {"format", "version", "method", "question", "group_order", "shards", "decks"},
                      "the header");
    if (string_at(header, "method") != census_method) throw Error("its method is unknown");
    stored.question = question_from_json(object_at(header, "question"));
    has_other_orders = member(header, "group_order") != group_order;
    stored.shards = static_cast<int>(integer_at(header, "shards", {1, Shard::most}));
    stored.keeps_decks = bool_at(header, "decks");
  });
  if (decksat::to_json(stored.question) != decksat::to_json(wanted.question))
    refuse(std::format("was made for another question ({})", to_flags(stored.question)));
  if (has_other_orders) refuse("was made for another --group-order");
  if (wanted.shards > 1 && stored.shards != wanted.shards)
    refuse(std::format("was made for {}", counted(stored.shards, "shard")));
  if (wanted.keeps_decks && !stored.keeps_decks)
    refuse("was made with --count, and holds no decks");
  return stored;
}

ShardFiles::ShardFiles(const Folder& folder, int shard)
    : folder_(folder),
      progress_path_(folder.path / std::format("progress-{}.json", shard)),
      decks_path_(folder.path / (folder.keeps_decks ? std::format("decks-{}.jsonl", shard)
                                                    : std::format("lock-{}", shard))) {
  read_progress();
  // A finished shard is only read, so its folder need not be writable.
  if (complete_) return;
  lock();
  read_progress();
  if (std::cmp_less(std::filesystem::file_size(decks_path_), counted_bytes_))
    throw Error(std::format("{} has lost some of its decks", quote(decks_path_.string())));
  std::filesystem::resize_file(decks_path_, counted_bytes_);
  written_bytes_ = counted_bytes_;
}

void ShardFiles::lock() {
  decks_.reset(std::fopen(decks_path_.c_str(), "ae"));
  if (!decks_) throw_file_error("write", decks_path_);
  if (lock_file(fileno(decks_.get())) == Lock::taken)
    throw Error(std::format("another run is already writing {}", quote(progress_path_.string())));
}

void ShardFiles::read_progress() {
  if (!std::filesystem::exists(progress_path_)) return;
  reading(progress_path_, [&] {
    const json::object progress = read_object(progress_path_);
    complete_ = bool_at(progress, "complete");
    counted_bytes_ = integer_at(progress, "bytes");
    for (const json::value& each : array_at(progress, "cells")) {
      const json::object& stored = to_object(each, "a cell");
      counts_[cell_from_json(object_at(stored, "parameters"))] = count_from_json(stored);
    }
  });
}

void ShardFiles::replay(const std::function<void(const DeckClass&)>& visit,
                        const Stop& stop) const {
  // No automorphism is stored.
  Question question = folder_.question;
  question.automorphism = 1;
  std::ifstream file(decks_path_);
  std::string line;
  for (const auto& [cell, count] : counts_) {
    for (std::int64_t left = count.total().all; left > 0; --left) {
      stop.check();
      DeckClass found;
      reading(decks_path_, [&] {
        if (!std::getline(file, line)) throw Error("it has lost some of its decks");
        const json::object stored = parse_json_object(line, "a line");
        found.deck = deck_from_json(member(stored, "deck"));
        if (const auto fault = unmet_condition({found.deck}, question.at(cell), stop))
          throw Error(*fault);
        found.maximal = !addable_card(found.deck, stop);
        found.automorphisms = group_order_at(stored);
      });
      visit(found);
    }
  }
}

void ShardFiles::add(const DeckClass& found) {
  if (!folder_.keeps_decks) return;
  const std::string line = json::serialize(to_json(found)) + "\n";
  if (std::fwrite(line.data(), 1, line.size(), decks_.get()) != line.size())
    throw_file_error("write", decks_path_);
  written_bytes_ += std::ssize(line);
}

void ShardFiles::reach(Cell cell, const CellCount& count) {
  constexpr double seconds_between_saves = 2;
  counts_[cell] = count;
  counted_bytes_ = written_bytes_;
  if (since_saving_.seconds() > seconds_between_saves) save();
}

void ShardFiles::save() {
  if (std::fflush(decks_.get()) != 0) throw_file_error("write", decks_path_);
  if (folder_.keeps_decks) sync_path(decks_path_);
  json::array cells;
  for (const auto& [cell, count] : counts_) cells.push_back(stored_form(cell, count));
  write_object(progress_path_,
               {{"complete", complete_}, {"bytes", counted_bytes_}, {"cells", cells}});
  since_saving_ = {};
}

void ShardFiles::finish() {
  complete_ = true;
  save();
  if (!folder_.keeps_decks) std::filesystem::remove(decks_path_);
}

}  // namespace decksat::census
