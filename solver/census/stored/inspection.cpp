#include "solver/census/stored/inspection.hpp"

#include <algorithm>
#include <charconv>
#include <format>

#include "solver/census/stored/version_1.hpp"
#include "support/error.hpp"
#include "support/resumable/folder.hpp"
#include "support/text.hpp"

namespace decksat::census {
namespace {

// Such a part would be left out of the sum, which whoever copied it in does not expect.
void require_no_further_shard(const Folder& folder) {
  constexpr std::string_view start = "progress-";
  for (const Path& name : names_in(folder.path)) {
    const std::string text = name.string();
    int shard = 0;
    if (text.starts_with(start))
      std::from_chars(text.data() + start.size(), text.data() + text.size(), shard);
    if (shard >= folder.shards) {
      throw Error(std::format("cannot use {}: this census has only {}",
                              quote((folder.path / name).string()),
                              counted(folder.shards, "shard")));
    }
  }
}

bool has_other_splits(const Progress& progress) {
  const std::string current = current_split();
  return progress.has_counts_from_version_1() ||
         std::ranges::any_of(progress.entries,
                             [&](const Entry& entry) { return entry.split != current; });
}

// Reads one shard at a time, as there may be thousands.
ChosenSplits choose_splits(const Folder& folder, const Effort& effort) {
  ChosenSplits chosen;
  std::map<std::pair<Cell, std::string>, int> finished_shards;
  bool has_version_1 = false;
  for (int shard = 0; shard < folder.shards; ++shard) {
    const Progress progress = read_progress(folder, shard);
    has_version_1 = has_version_1 || progress.has_counts_from_version_1();
    // Of two splits that both are whole, the later entry wins.
    for (const Entry& entry : progress.entries) {
      if (entry.count.complete && ++finished_shards[{entry.cell, entry.split}] == folder.shards)
        chosen.choose(entry.cell, entry.split);
    }
  }
  if (has_version_1) check_version_1(folder, chosen, effort);
  return chosen;
}

}  // namespace

bool ChosenSplits::uses(const Entry& entry) const {
  const auto chosen = splits_.find(entry.cell);
  return entry.split == (chosen == splits_.end() ? current_ : chosen->second);
}

ChosenSplits inspect_folder(const Folder& folder, const Effort& effort) {
  const bool is_one_shard = effort.shard.count > 1;
  if (!is_one_shard) require_no_further_shard(folder);
  bool needs_choice = false;
  for (int shard = effort.shard.index;
       shard < (is_one_shard ? effort.shard.index + 1 : folder.shards); ++shard) {
    const Progress progress = read_progress(folder, shard);
    check_decks(folder, progress, effort.stop);
    needs_choice = needs_choice || has_other_splits(progress);
  }
  return needs_choice ? choose_splits(folder, effort) : ChosenSplits();
}

}  // namespace decksat::census
