#include "drawing/image_folder.hpp"

#include <glib.h>

#include <algorithm>
#include <format>
#include <map>
#include <optional>

#include "constructions/field.hpp"
#include "drawing/image_file.hpp"
#include "formats/names.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::drawing {
namespace {

struct FolderListing {
  std::vector<Path> images;
  // Quoted names.
  std::vector<std::string> other_files;
};

std::string first_few(std::vector<std::string> items, std::string_view separator = ", ") {
  constexpr std::size_t shown = 6;
  const std::size_t count = items.size();
  if (count <= shown) return join(items, separator);
  items.resize(shown);
  return std::format("{} and {} more", join(items, separator), count - shown);
}

std::string file_label(const Path& file) {
  return quote(file.filename().string());
}

// Pads runs of digits, so that they compare by value.
std::string natural_key(const Path& file) {
  constexpr std::size_t padded_digits = 20;
  std::string key;
  std::size_t digits = 0;
  for (const char letter : file.filename().string() + '/') {
    if (g_ascii_isdigit(letter)) {
      ++digits;
    } else if (digits > 0) {
      key.insert(key.size() - digits, padded_digits - std::min(digits, padded_digits), '0');
      digits = 0;
    }
    key += g_ascii_tolower(letter);
  }
  return key + file.filename().string();
}

FolderListing list_folder(const Path& folder) {
  std::error_code failure;
  const std::filesystem::directory_iterator entries(folder, failure);
  errno = failure.value();
  if (failure) throw_file_error("read the folder", folder);
  std::map<std::string, Path> sorted;
  for (const auto& entry : entries) {
    // macOS leaves a hidden "._cat.png" beside each picture.
    if (entry.path().filename().string().starts_with('.')) continue;
    if (entry.is_regular_file(failure) || !entry.exists(failure)) {
      sorted.emplace(natural_key(entry.path()), entry.path());
    }
  }
  FolderListing listing;
  for (const auto& [key, file] : sorted) {
    if (has_image_extension(file)) {
      listing.images.push_back(file);
    } else {
      listing.other_files.push_back(file_label(file));
    }
  }
  return listing;
}

// "Ice_Cream" goes with "ice cream", and "07" with "7".
std::string matching_key(std::string name) {
  std::ranges::replace_if(name, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
  if (!name.empty() && name.find_first_not_of("0123456789") == std::string::npos) {
    name.erase(0, std::min(name.find_first_not_of('0'), name.size() - 1));
  }
  return lookalike_key(name);
}

std::string largest_deck_for(std::int64_t pictures) {
  const std::string count = counted(pictures, "usable picture");
  if (pictures < delta(2)) return std::format("With {} there is no deck: the least needs 3", count);
  int order = 2;
  for (int larger = 3; delta(larger) <= pictures; ++larger) {
    if (is_prime_power(larger - 1)) order = larger;
  }
  return std::format(
      "With {0} the largest full deck has order {1} and {2} cards: decksat solve -n {1} --paired. "
      "For part of a larger one: decksat solve -l ..{3} --maximize cards",
      count, order, delta(order), pictures);
}

using Choices = std::vector<std::optional<Path>>;

// Takes the files that it chooses out of `unused`.
// Exact names go first, so that "a" and "A" keep their own files.
Choices match_by_name(const std::vector<SymbolName>& names, std::vector<Path>& unused) {
  Choices chosen(names.size());
  for (const bool exactly : {true, false}) {
    const auto key_of = [&](const std::string& name) {
      return exactly ? name : matching_key(name);
    };
    std::map<std::string, std::size_t> waiting;
    for (std::size_t symbol = 0; symbol < names.size(); ++symbol) {
      if (!chosen[symbol]) waiting.emplace(key_of(names[symbol].text), symbol);
    }
    std::vector<Path> still_unused;
    for (const Path& file : unused) {
      auto found = waiting.extract(key_of(file.stem()));
      if (!found) found = waiting.extract(key_of(file.filename()));
      if (found) {
        chosen[found.mapped()] = file;
      } else {
        still_unused.push_back(file);
      }
    }
    unused = std::move(still_unused);
  }
  return chosen;
}

std::vector<Path> choose_files(const Path& folder, const FolderListing& listing,
                               const std::vector<SymbolName>& names,
                               std::vector<std::string>& remarks) {
  std::vector<Path> unused = listing.images;
  const Choices chosen = match_by_name(names, unused);
  std::vector<Path> files;
  std::vector<std::string> in_order;
  std::vector<std::string> missing;
  for (std::size_t symbol = 0; symbol < names.size(); ++symbol) {
    const std::string name = quote(names[symbol].text);
    if (chosen[symbol]) {
      files.push_back(*chosen[symbol]);
    } else if (in_order.size() < unused.size()) {
      files.push_back(unused[in_order.size()]);
      in_order.push_back(std::format("{} takes {}", name, file_label(files.back())));
    } else {
      missing.push_back(name);
    }
  }
  if (!missing.empty()) {
    const std::string skipped =
        listing.other_files.empty()
            ? ""
            : std::format(". Not PNG, JPEG or SVG: {}", first_few(listing.other_files));
    throw Error(std::format("the deck has {} and {} has {}, {} too few: none is left for {}{}. {}",
                            counted(std::ssize(names), "symbol"), quote(folder.string()),
                            counted(std::ssize(listing.images), "picture"), missing.size(),
                            first_few(missing), skipped,
                            largest_deck_for(std::ssize(listing.images))));
  }
  if (!in_order.empty() && in_order.size() < names.size()) {
    remarks.push_back("symbols with no file of their name: " + first_few(in_order));
  }
  return files;
}

}  // namespace

SymbolPictures folder_pictures(const Path& folder, const std::vector<SymbolName>& names,
                               int longest_side, const Stop& stop) {
  const FolderListing listing = list_folder(folder);
  SymbolPictures result;
  std::vector<std::string> faults;
  std::map<std::size_t, Path> seen;
  for (const Path& file : choose_files(folder, listing, names, result.remarks)) {
    stop.check();
    try {
      ImageFile image = read_image(file, longest_side);
      const auto [first, is_new] = seen.emplace(image.fingerprint, file);
      if (!is_new) {
        faults.push_back(std::format("{} is the same picture as {}", file_label(file),
                                     file_label(first->second)));
      }
      result.pictures.push_back(std::move(image.picture));
    } catch (const Error& failure) {
      faults.emplace_back(failure.what());
    }
  }
  if (faults.empty()) return result;
  throw Error(std::format("{}. {}", first_few(faults, "; "),
                          largest_deck_for(std::ssize(listing.images) - std::ssize(faults))));
}

}  // namespace decksat::drawing
