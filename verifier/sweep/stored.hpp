#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "support/resumable/folder.hpp"
#include "support/resumable/shard.hpp"
#include "verifier/sweep/table_rules.hpp"

// Reading a sweep's folder.
namespace decksat::sweep {

inline constexpr std::string_view sweep_header_name = "sweep.json";
inline constexpr std::string_view sweep_format = "decksat-sweep";
inline constexpr std::size_t most_journal_bytes = 4'000'000'000;

const FolderFormat& sweep_folder();
// What sweep.json holds, and the table that this stands for.
json::object header_of(const TableRules& table);
std::unique_ptr<TableRules> rules_in_header(const json::object& header);

bool is_sweep_folder(const Path& folder);

// Of the table that the folder was made for. Throws Error if that is unreadable or of a newer
// version.
std::unique_ptr<TableRules> read_rules(const Path& folder);

// "cells-3fa2c1d8-0-of-4.jsonl". The digits stand for the question, so that a shard of another
// question is noticed when it is copied in.
Path journal_path(const Path& folder, const TableRules& table, Shard shard);

struct JournalFile {
  Path path;
  // Absent if the file has been renamed.
  std::optional<Shard> shard;
};
// Every .jsonl file, by name. Throws Error if one belongs to another question.
std::vector<JournalFile> journals_in(const Path& folder, const TableRules& table);

// Whether a crash has cut short this last line of a journal.
bool is_torn(std::string_view unended_line);
// Skips a torn last line. Any other damage is an Error that names the line.
void read_journal(const Path& path, const std::function<void(Row)>& visit);

// Where the row's certificate is kept once it is whole.
Path proof_folder(const Path& folder, const Row& row);

}  // namespace decksat::sweep
