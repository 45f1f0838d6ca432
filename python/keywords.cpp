#include "python/keywords.hpp"

#include <format>

#include "support/error.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace decksat::python {
namespace {

template <typename Value>
std::optional<Value> value_at(const json::object& values, std::string_view key,
                              std::string_view kind) {
  const json::value* const given = values.if_contains(key);
  if (given == nullptr) return std::nullopt;
  auto value = json::try_value_to<Value>(*given);
  if (value) return std::move(*value);
  throw Error(std::format("{} must be {}, not {}", key, kind, quote(json::serialize(*given))));
}

}  // namespace

// A file's name need not be UTF-8.
Keywords::Keywords(std::string_view object, api::Options control)
    : values_(json::parse(object, {}, {.allow_invalid_utf8 = true}).as_object()),
      control_(std::move(control)) {}

std::optional<bool> Keywords::flag(std::string_view key) const {
  return value_at<bool>(values_, key, "True or False");
}

std::optional<std::string> Keywords::text(std::string_view key) const {
  auto given = value_at<std::string>(values_, key, "a string");
  if (given && given->find('\0') != std::string::npos) {
    throw Error(std::format("{} holds a null character", key));
  }
  return given;
}

std::optional<std::int64_t> Keywords::count(std::string_view key) const {
  if (!values_.contains(key)) return std::nullopt;
  return integer_at(values_, key);
}

std::optional<double> Keywords::number(std::string_view key) const {
  const auto given = value_at<double>(values_, key, "a number");
  if (given && *given < 0) throw Error(std::format("{} must be 0 or more", key));
  return given;
}

std::optional<api::Range> Keywords::range(std::string_view key) const {
  const auto given = text(key);
  if (!given) return std::nullopt;
  const auto [low, high] = parse_range(*given, key);
  return api::Range(low, high);
}

json::array Keywords::list(std::string_view key) const {
  return values_.contains(key) ? array_at(values_, key) : json::array();
}

std::optional<api::Input> Keywords::input(std::string_view key) const {
  if (!values_.contains(key)) return std::nullopt;
  if (!values_.at(key).is_object()) return api::Input{*text(key)};
  return api::Input{std::format("the {}", key), string_at(object_at(values_, key), "contents")};
}

api::Options Keywords::options() const {
  constexpr int most_threads = 1024;
  api::Options options = control_;
  options.threads = values_.contains("threads")
                        ? static_cast<int>(integer_at(values_, "threads", {1, most_threads}))
                        : available_cores();
  options.seed = count("seed").value_or(0);
  options.certificate = text("certificate");
  options.method = api::parse_method(text("method").value_or("auto"));
  if (const auto shard = text("shard")) options.shard = api::parse_shard(*shard);
  if (const auto seconds = number("time_limit")) {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    options.time_limit = std::max(0.0, *seconds - spent.count());
  }
  return options;
}

api::Question Keywords::question() const {
  api::Question question{.order = range("order").value_or(api::Range()),
                         .cards = range("cards").value_or(api::Range()),
                         .symbols = range("symbols").value_or(api::Range()),
                         .multiplicity = range("multiplicity").value_or(api::Range()),
                         .symmetric = flag("symmetric"),
                         .paired = flag("paired"),
                         .maximal = flag("maximal"),
                         .automorphism = count("automorphism").value_or(1),
                         .not_symmetric = is_set("not_symmetric"),
                         .not_paired = is_set("not_paired"),
                         .not_maximal = is_set("not_maximal"),
                         .group = text("group")};
  if (const auto profile = text("profile")) question.profile = api::parse_profile(*profile);
  if (input("extend")) question.extend = cards("extend", {}, /*blanks=*/true);
  return question;
}

api::Cards Keywords::cards(std::string_view key, const api::Names& names, bool blanks) const {
  const auto given = input(key);
  if (!given) throw Error(std::format("{} must be a list of cards or a file", key));
  return api::read_cards(*given,
                         {text("input_format").value_or("auto"), blanks,
                          text("charset").value_or(""), is_set("dual"), names},
                         options());
}

api::Names Keywords::names() const {
  const auto given = input("names");
  if (!given)
    return {.first = static_cast<int>(api::within("from", count("from_").value_or(0), {0, 1}))};
  return api::read_names(*given, options(), text("charset").value_or(""));
}

api::Game Keywords::game() const {
  return {count("options").value_or(api::Game{}.options),
          count("features").value_or(api::Game{}.features)};
}

api::SetCards Keywords::layout() const {
  const auto given = input("layout");
  if (!given) throw Error("layout must be a list of cards or a file");
  return api::read_set_cards(
      *given, {count("options"), count("features"), count("from_"), text("charset").value_or("")});
}

}  // namespace decksat::python
