#include "solver/census/stored/shard_files.hpp"

#include <format>
#include <set>

#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::census {

ShardFiles::ShardFiles(const Folder& folder, int shard, const ChosenSplits& chosen,
                       const Effort& effort)
    : folder_(folder), chosen_(chosen), progress_(read_progress(folder, shard)) {
  if (progress_.complete && cells_to_do_again().empty()) return;
  const std::string name = quote(folder.progress_file(shard).string());
  file_.emplace(
      folder.keeps_decks ? folder.decks_file(shard) : folder.path / std::format("lock-{}", shard),
      "another run is already writing " + name);
  update_header(folder);
  // Another run may have gone on until the lock was taken.
  progress_ = read_progress(folder, shard);
  reached_checksum_ = check_decks(folder, progress_, effort.stop);
  const std::vector<Cell> cells = cells_to_do_again();
  if (!cells.empty()) {
    effort.remark(std::format(
        "{} was made by a search that splits the work in another way, so what not all shards "
        "have finished is done again: {}, from {} on",
        name, counted(std::ssize(cells), "cell"), to_string(cells.front())));
  }
  // Its decks end the file, so it can go on only if no other cell comes first.
  if (!progress_.entries.empty() && !progress_.entries.back().count.complete) {
    const Entry& unfinished = progress_.entries.back();
    if (!chosen.uses(unfinished) || (!cells.empty() && cells.front() < unfinished.cell))
      drop_unfinished_entry();
  }
  progress_.complete = false;
  // Before the decks are cut, so that a kill in between leaves the two in agreement.
  if (std::filesystem::exists(folder.progress_file(shard))) save();
  file_->truncate(progress_.bytes);
  written_bytes_ = progress_.bytes;
  written_checksum_ = reached_checksum_;
}

std::vector<Cell> ShardFiles::cells_to_do_again() const {
  const Counts used = counts();
  std::set<Cell> cells;
  for (const Entry& entry : progress_.entries) {
    if (!used.contains(entry.cell)) cells.insert(entry.cell);
  }
  return {cells.begin(), cells.end()};
}

void ShardFiles::drop_unfinished_entry() {
  std::int64_t kept_bytes = 0;
  reached_checksum_ = {};
  for_each_deck_line(folder_, progress_, [&](const Entry& entry, std::string_view line) {
    if (!entry.count.complete) return;
    reached_checksum_.add(line);
    reached_checksum_.add("\n");
    kept_bytes += std::ssize(line) + 1;
  });
  progress_.entries.pop_back();
  progress_.bytes = kept_bytes;
}

Counts ShardFiles::counts() const {
  Counts counts;
  for (const Entry& entry : progress_.entries) {
    if (chosen_.uses(entry)) counts[entry.cell] = entry.count;
  }
  return counts;
}

void ShardFiles::replay(const std::function<void(const DeckClass&)>& visit,
                        const Stop& stop) const {
  for_each_deck_line(folder_, progress_, [&](const Entry& entry, std::string_view line) {
    stop.check();
    if (chosen_.uses(entry)) visit(class_in_line(folder_, entry.cell, line, stop));
  });
}

void ShardFiles::add(const DeckClass& found) {
  if (!folder_.keeps_decks) return;
  const std::string line = json::serialize(to_json(found)) + "\n";
  file_.value().append(line);
  written_checksum_.add(line);
  written_bytes_ += std::ssize(line);
}

void ShardFiles::reach(Cell cell, const CellCount& count) {
  constexpr double seconds_between_saves = 2;
  std::vector<Entry>& entries = progress_.entries;
  if (entries.empty() || entries.back().count.complete) entries.push_back({cell, current_split()});
  if (entries.back().cell != cell) throw InternalError("a census has left a cell unfinished");
  entries.back().count = count;
  progress_.bytes = written_bytes_;
  reached_checksum_ = written_checksum_;
  if (since_saving_.seconds() > seconds_between_saves) save();
}

void ShardFiles::save() {
  if (folder_.keeps_decks) file_.value().sync();
  progress_.decks_checksum = reached_checksum_.digits();
  write_progress(folder_, progress_);
  since_saving_ = {};
}

void ShardFiles::finish() {
  progress_.complete = true;
  save();
  if (!folder_.keeps_decks) std::filesystem::remove(file_.value().path());
}

}  // namespace decksat::census
