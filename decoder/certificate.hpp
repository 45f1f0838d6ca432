#pragma once

#include <string_view>

#include "support/files.hpp"
#include "support/json.hpp"

// The folder of a certificate, for any game: manifest.json, and the proofs under cases/.
namespace decksat {

inline constexpr std::string_view certificate_format = "decksat-certificate";
inline constexpr int newest_certificate_version = 2;
inline constexpr std::string_view manifest_name = "manifest.json";
inline constexpr std::string_view cases_folder_name = "cases";
// No JSON file in a certificate may be larger.
inline constexpr std::size_t most_manifest_bytes = 256'000'000;

// A certificate in the making. The manifest is written last, so a folder that has one is whole.
// Until then unfinished.json names the question, and finished cases wait for the next run.
class CertificateWriter {
 public:
  // `claim` holds "game", "question" and whatever else tells one question from another.
  // Refuses a folder that holds anything but a certificate, finished or not, with the same claim.
  // Removes the drafts of files that a killed run left.
  CertificateWriter(Path folder, json::object claim, int version);
  // Takes back what it made, unless the certificate is whole or some case is finished.
  ~CertificateWriter();
  CertificateWriter(const CertificateWriter&) = delete;
  CertificateWriter& operator=(const CertificateWriter&) = delete;

  // Where proofs go. Write each file atomically: one that exists counts as finished.
  Path cases() const { return folder_ / cases_folder_name; }

  // For one of several shards, which may be using the folder at the same time: nothing is taken
  // back at the end, even if this run has finished no case.
  void share() { is_shared_ = true; }

  // Writes the manifest: the format, the claim, then `findings`, which may name another "version".
  void publish(const json::object& findings);
  // Removes the cases, for an answer that needs none.
  void discard_cases() const;

 private:
  Path folder_;
  json::object header_;
  bool made_folder_ = false;
  bool is_shared_ = false;
};

// Throws Error if the manifest is missing, unreadable or of a newer version.
json::object read_manifest(const Path& folder);

}  // namespace decksat
