#include "decoder/certificate.hpp"

#include <algorithm>
#include <format>

#include "support/durability.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view unfinished_name = "unfinished.json";

json::object read_header(const Path& file) {
  json::object header =
      parse_json_object(read_file(file, most_manifest_bytes), quote(file.string()));
  read_format_version(header, certificate_format, newest_certificate_version);
  return header;
}

bool makes_claim(const Path& file, const json::object& header) {
  try {
    const json::object stored = read_header(file);
    return std::ranges::all_of(header, [&](const auto& entry) {
      if (entry.key() == "version") return true;
      return stored.contains(entry.key()) && stored.at(entry.key()) == entry.value();
    });
  } catch (const Error&) {
    return false;
  }
}

void require_ours(const Path& folder, const json::object& header) {
  const bool marked = fs::exists(folder / manifest_name) || fs::exists(folder / unfinished_name);
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const Path name = entry.path().filename();
    const bool is_header = name == manifest_name || name == unfinished_name;
    // A run that shares the folder may have just removed its unfinished.json.
    if (is_header && (makes_claim(entry.path(), header) || !fs::exists(entry.path()))) continue;
    if (AtomicFile::is_leftover(name) || (marked && name == cases_folder_name)) continue;
    throw Error(
        std::format("{} already holds {}, which is not part of a certificate for this "
                    "question; name a new or empty folder",
                    quote(folder.string()), quote(name.string())));
  }
}

bool holds_a_file(const Path& folder) {
  std::error_code failure;
  fs::recursive_directory_iterator entry(folder, failure);
  for (; !failure && entry != fs::end(entry); entry.increment(failure)) {
    if (entry->is_regular_file(failure)) return true;
  }
  return false;
}

}  // namespace

CertificateWriter::CertificateWriter(Path folder, json::object claim, int version)
    : folder_(std::move(folder)), header_{{"format", certificate_format}, {"version", version}} {
  header_.insert(claim.begin(), claim.end());
  std::error_code ignored;
  made_folder_ = !fs::exists(folder_, ignored);
  create_folders(folder_);
  require_ours(folder_, header_);
  remove_dead_drafts(folder_, false);
  for (const std::string_view name : {manifest_name, unfinished_name}) {
    if (holds_a_file(cases()) && makes_claim(folder_ / name, header_))
      header_["version"] = read_header(folder_ / name).at("version");
  }
  try {
    write_file(folder_ / unfinished_name, json::serialize(header_) + "\n");
  } catch (const Error&) {
    if (made_folder_) fs::remove(folder_, ignored);
    throw;
  }
}

CertificateWriter::~CertificateWriter() {
  std::error_code ignored;
  const bool is_whole = fs::exists(folder_ / manifest_name, ignored);
  if (is_whole) remove_dead_drafts(folder_, true);
  const bool has_cases = holds_a_file(cases());
  if (!has_cases) fs::remove_all(cases(), ignored);
  if (!has_cases || is_whole) fs::remove(folder_ / unfinished_name, ignored);
  if (made_folder_) fs::remove(folder_, ignored);  // only if it is empty
}

void CertificateWriter::publish(const json::object& findings) {
  json::object manifest = header_;
  for (const auto& [key, value] : findings) manifest[key] = value;
  create_folders(folder_);
  const std::string text = json::serialize(manifest) + "\n";
  if (text.size() > most_manifest_bytes) {
    throw TooLarge(std::format("the manifest would be larger than the limit of {}; ask in parts",
                               counted(most_manifest_bytes, "byte")));
  }
  write_file(folder_ / manifest_name, text);
}

void CertificateWriter::discard_cases() const {
  std::error_code ignored;
  fs::remove_all(cases(), ignored);
}

json::object read_manifest(const Path& folder) {
  std::error_code ignored;
  if (!fs::exists(folder / manifest_name, ignored) &&
      fs::exists(folder / unfinished_name, ignored)) {
    throw Error(std::format("{} is an unfinished certificate; run the same command again to go on",
                            quote(folder.string())));
  }
  return read_header(folder / manifest_name);
}

}  // namespace decksat
