#include "decoder/certificate.hpp"

#include <format>

#include "support/error.hpp"
#include "support/resumable/durability.hpp"
#include "support/resumable/folder.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view unfinished_name = "unfinished.json";

const FolderFormat& certificate_folder() {
  static const FolderFormat format{.noun = "certificate",
                                   .name = certificate_format,
                                   .newest_version = newest_certificate_version,
                                   .header_files = {unfinished_name, manifest_name},
                                   .question_keys = {"game", "question", "objective"}};
  return format;
}

std::string claim_in_words(const json::object& header) {
  json::object claim;
  for (const std::string_view key : certificate_folder().question_keys) {
    if (header.contains(key)) claim[key] = header.at(key);
  }
  return json::serialize(claim);
}

// The files of a certificate are replaced and removed, so it shares its folder with no others.
void require_no_other_files(const Path& folder) {
  for (const Path& name : names_in(folder)) {
    if (name == manifest_name || name == unfinished_name || name == cases_folder_name) continue;
    refuse_folder(folder, std::format("already holds {}, which is not part of a certificate for "
                                      "this question",
                                      quote(name.string())));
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
  try {
    require_no_other_files(folder_);
    const json::object stored =
        claim_folder(folder_, certificate_folder(), header_, claim_in_words);
    remove_dead_drafts(folder_, false);
    if (stored != header_)
      write_durably(folder_ / unfinished_name, json::serialize(header_) + "\n");
  } catch (const Error&) {
    if (made_folder_) fs::remove(folder_, ignored);
    throw;
  }
}

CertificateWriter::~CertificateWriter() {
  if (is_shared_) return;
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
  return read_header(folder / manifest_name, certificate_folder());
}

}  // namespace decksat
