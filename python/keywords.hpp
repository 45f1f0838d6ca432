#pragma once

#include "decksat/decksat.hpp"
#include "python/job.hpp"
#include "support/json.hpp"

namespace decksat::python {

// The arguments of a call, which decksat/_calling.py sends as one JSON object. A bad value is an
// Error that names its keyword.
class Keywords {
 public:
  // `control` has the call's stop, progress and remarks.
  Keywords(std::string_view object, api::Options control);

  std::optional<bool> flag(std::string_view key) const;
  bool is_set(std::string_view key) const { return flag(key) == true; }
  std::optional<std::string> text(std::string_view key) const;
  std::optional<std::int64_t> count(std::string_view key) const;
  std::optional<double> number(std::string_view key) const;
  std::optional<api::Range> range(std::string_view key) const;
  // Empty if it is absent.
  json::array list(std::string_view key) const;
  std::optional<api::Input> input(std::string_view key) const;

  // The time limit is what is left of it.
  api::Options options() const;
  api::Question question() const;
  api::Cards cards(std::string_view key, const api::Names& names = {}, bool blanks = false) const;
  // The keyword "deck", with any names.
  api::Cards deck() const { return cards("deck", names()); }
  api::Names names() const;
  api::Game game() const;
  api::SetCards layout() const;

 private:
  json::object values_;
  api::Options control_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace decksat::python
