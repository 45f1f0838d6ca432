#include <charconv>
#include <format>
#include <numeric>

#include "api/bridge.hpp"
#include "formats/names/names.hpp"
#include "formats/writing/deck_writer.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

// Cards that come from no file are taken as one a line.
std::shared_ptr<const Cards::Data> as_file(NamedDeck named) {
  Cards::Data data{{.named = std::move(named)}};
  for (const Card& card : data.named.deck) {
    data.lines.push_back(static_cast<int>(data.lines.size()) + 1);
    data.card_size = std::max(data.card_size, static_cast<int>(card.size()));
  }
  return std::make_shared<const Cards::Data>(std::move(data));
}

int first_number(const Names& names) {
  return static_cast<int>(within("from", names.first, {0, 1}));
}

void require_within_limits(const Cards& cards) {
  if (cards.data().card_size == 0) throw Error("the deck holds no card");
  if (cards.data().card_size > greatest_order || cards.size() > delta(greatest_order)) {
    throw TooLarge(std::format("the deck is past the limit of {} of {}",
                               counted(delta(greatest_order), "card"),
                               counted(greatest_order, "symbol")));
  }
}

}  // namespace

Cards::Cards(const Deck& deck) : Cards(as_file(to_internal(deck))) {
  require_within_limits(*this);
}

const Cards::Data& Cards::data() const {
  if (!is_read()) throw Stopped();
  return *data_;
}

int Cards::size() const {
  return static_cast<int>(data().named.deck.size());
}

Deck Cards::deck() const {
  return to_public(data().named.deck, data().named.names);
}

std::vector<std::string> Cards::names() const {
  std::vector<std::string> texts;
  for (const SymbolName& name : data().named.names) texts.push_back(name.text);
  return texts;
}

std::string Cards::write(std::string_view format) const {
  return write_deck(data().named, deck_format_named(format));
}

Cards Cards::dual() const {
  const decksat::Deck& deck = data().named.deck;
  return to_cards(with_names(deck_from_stars(symbol_count(deck), to_public(deck)), {}, {}, 1));
}

void Cards::require_may_replace(const std::filesystem::path& file) const {
  std::error_code failure;
  if (!is_read() || data_->left_out.empty() || file == "-" ||
      !std::filesystem::is_regular_file(file, failure) ||
      !std::filesystem::equivalent(file, data_->file, failure)) {
    return;
  }
  throw Error(std::format("{} is the input, and writing over it would lose {}; name another file",
                          quote(file.string()), data_->left_out));
}

Cards read_cards(const Input& input, const Reading& reading, const Options& options) try {
  const ReadSettings settings{input_format_named(reading.format),
                              reading.blanks,
                              stop_of(options),
                              reading.charset,
                              reading.dual,
                              first_number(reading.names)};
  const std::string source = source_of(input);
  announce(options, "reading " + source);
  const auto parse = [&](std::string bytes) {
    return read_deck(std::move(bytes), source, settings);
  };
  Cards::Data data{parse_input(input, most_deck_bytes, parse), source};
  if (!input.bytes)
    data.file = input.path == "-" ? "/dev/stdin" : std::filesystem::absolute(input.path);
  if (reading.names.data) rename_symbols(data.named.names, *reading.names.data, data.remarks);
  for (const std::string& note : data.remarks) remark(options, source + ": " + note);
  return Cards(std::make_shared<const Cards::Data>(std::move(data)));
} catch (const decksat::Stopped&) {
  return Cards(nullptr);
}

Names read_names(const Input& input, const Options& options, const std::string& charset,
                 std::optional<std::int64_t> heading) {
  const std::string source = source_of(input);
  if (heading) within("heading", *heading, {0, formats::most_rows});
  Names::Data list{parse_input(input, most_deck_bytes, [&](std::string bytes) {
    return read_name_list(std::move(bytes), source, charset, heading);
  })};
  for (const auto& notes : {list.remarks, lookalike_remarks(list.names)}) {
    for (const std::string& note : notes) remark(options, std::format("{}: {}", source, note));
  }
  return {std::make_shared<const Names::Data>(std::move(list))};
}

std::vector<std::string> input_formats() {
  return input_format_names();
}

std::vector<std::string> deck_formats() {
  return deck_format_names();
}

std::string deck_format_for(const std::filesystem::path& file) {
  return deck_format_names().at(static_cast<std::size_t>(format_for(file.string())));
}

NamedDeck to_internal(const Deck& deck) {
  std::map<int, Symbol> symbol_of;
  for (const auto& card : deck) {
    for (const int name : card) symbol_of.emplace(name, Symbol{});
  }
  NamedDeck named{decksat::Deck(deck.size())};
  for (auto& [name, symbol] : symbol_of) {
    symbol = static_cast<Symbol>(named.names.size());
    named.names.push_back({std::to_string(name), true});
  }
  for (std::size_t card = 0; card < deck.size(); ++card) {
    for (const int name : deck[card]) named.deck[card].push_back(symbol_of.at(name));
  }
  return named;
}

std::vector<int> public_numbers(const std::vector<SymbolName>& names) {
  std::vector<int> numbers(names.size());
  for (std::size_t symbol = 0; symbol < names.size(); ++symbol) {
    const std::string& text = names[symbol].text;
    std::from_chars(text.data(), text.data() + text.size(), numbers[symbol]);
    if (std::to_string(numbers[symbol]) != text) {
      std::iota(numbers.begin(), numbers.end(), 0);
      break;
    }
  }
  return numbers;
}

Deck to_public(const decksat::Deck& deck) {
  Deck cards(deck.size());
  for (std::size_t card = 0; card < deck.size(); ++card) {
    for (const Symbol symbol : deck[card]) cards[card].push_back(index(symbol));
  }
  return cards;
}

Deck to_public(const decksat::Deck& deck, const std::vector<SymbolName>& names) {
  const std::vector<int> numbers = public_numbers(names);
  Deck cards = to_public(deck);
  for (auto& card : cards) {
    for (int& symbol : card) symbol = numbers[symbol];
  }
  return cards;
}

Cards to_cards(NamedDeck named) {
  return Cards(as_file(std::move(named)));
}

Cards to_cards(decksat::Deck deck, const Names& names, const std::vector<SymbolName>& given) {
  if (!names.data) return to_cards(with_names(std::move(deck), {}, given, first_number(names)));
  names.data->require_distinct(symbol_count(deck) - given.size());
  return to_cards(with_names(std::move(deck), names.data->names, given));
}

}  // namespace decksat::api
