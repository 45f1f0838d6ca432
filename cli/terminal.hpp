#pragma once

#include <string_view>

#include "operations/call.hpp"

namespace decksat::cli {

// Writes a result to stdout and flushes it. A failed write is an Error.
void print(std::string_view text);

// Writes "decksat: <message>" to stderr.
void remark(std::string_view message);

// Once work has taken a while, its progress is on the last line of stderr, if that is a terminal.
// The other functions here erase that line themselves.
void erase_progress();

// Ctrl-C and SIGTERM end the program at once with exit 3, until an operation watches for them.
void handle_signals();

class Terminal : public operations::FrontEnd {
 public:
  bool is_terminal() const override { return true; }
  void connect(api::Options& options) override;
  void watch_for_interruption() override;
  void print(std::string_view text) override { cli::print(text); }
  void print_aside(std::string_view text) override;
  void give(api::DeckClass found) override { cli::print(found.output.text()); }
};

}  // namespace decksat::cli
