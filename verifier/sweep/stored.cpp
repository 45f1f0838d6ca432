#include "verifier/sweep/stored.hpp"

#include <format>

#include "support/error.hpp"
#include "support/text.hpp"
#include "verifier/sweep/deck_rules.hpp"
#include "verifier/sweep/set_rules.hpp"

namespace decksat::sweep {
namespace {

constexpr std::size_t fingerprint_digits = 8;

std::string fingerprint(const TableRules& table) {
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

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

}  // namespace

const FolderFormat& sweep_folder() {
  static const FolderFormat format{.noun = "sweep",
                                   .name = sweep_format,
                                   .newest_version = newest_sweep_version,
                                   .header_files = {sweep_header_name},
                                   .question_keys = {"game", "question"}};
  return format;
}

std::unique_ptr<TableRules> rules_in_header(const json::object& header) {
  const int version = read_format_version(header, sweep_format, newest_sweep_version);
  require_only_keys(header, {"format", "version", "game", "question"}, "the header of a sweep");
  const std::string game = string_at(header, "game");
  const json::object& question = object_at(header, "question");
  if (game == "deck") return std::make_unique<DeckRules>(question_from_json(question), version);
  if (game != "set") throw Error(std::format("{} is no known game", quote(game)));
  auto rules = std::make_unique<SetRules>(set_rules_from_json(question));
  read_format_version(header, sweep_format, rules->version());
  return rules;
}

json::object header_of(const TableRules& table) {
  json::object header{{"format", sweep_format}, {"version", table.version()}};
  for (const auto& entry : table.claim()) header.insert(entry);
  return header;
}

bool is_sweep_folder(const Path& folder) {
  std::error_code ignored;
  return std::filesystem::exists(folder / sweep_header_name, ignored);
}

std::unique_ptr<TableRules> read_rules(const Path& folder) {
  if (!is_sweep_folder(folder)) {
    names_in(folder);  // names the cause, if the folder itself is the trouble
    throw Error(std::format("{} is not the folder of a sweep: it has no {}", quote(folder.string()),
                            sweep_header_name));
  }
  const Path file = folder / sweep_header_name;
  const json::object header = read_header(file, sweep_folder());
  try {
    return rules_in_header(header);
  } catch (const Error& fault) {
    throw Error(std::format("{}: {}", quote(file.string()), fault.what()));
  }
}

Path journal_path(const Path& folder, const TableRules& table, Shard shard) {
  return folder /
         std::format("cells-{}-{}-of-{}.jsonl", fingerprint(table), shard.index, shard.count);
}

std::vector<JournalFile> journals_in(const Path& folder, const TableRules& table) {
  const std::string expected = fingerprint(table);
  std::vector<JournalFile> journals;
  for (const Path& name : names_in(folder)) {
    // Hidden files are those that editors and copying tools leave beside the real ones.
    if (name.extension() != ".jsonl" || name.string().starts_with('.')) continue;
    journals.push_back({folder / name, shard_in_name(name, expected)});
  }
  return journals;
}

// A JSON object that is cut short is never valid JSON.
bool is_torn(std::string_view unended_line) try {
  parse_json_object(without_byte_order_mark(unended_line), "a line");
  return false;
} catch (const Error&) {
  return true;
}

void read_journal(const Path& path, const std::function<void(Row)>& visit) {
  const std::string text = read_file(path, most_journal_bytes);
  const auto lines = split(without_byte_order_mark(text), '\n');
  for (std::size_t number = 1; number <= lines.size(); ++number) {
    const std::string_view line = lines[number - 1];
    if (line.find_first_not_of(" \t\r") == line.npos) continue;
    if (number == lines.size() && is_torn(line)) continue;
    try {
      visit(row_from_json(parse_json_object(line, "this")));
    } catch (const Error& fault) {
      throw Error(std::format("{}, line {}: {}; delete the line, and sweep again to replace it",
                              quote(path.filename().string()), number, fault.what()));
    }
  }
}

Path proof_folder(const Path& folder, const Row& row) {
  return folder / "proofs" / certificate_name(row);
}

}  // namespace decksat::sweep
