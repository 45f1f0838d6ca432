#pragma once

#include <stop_token>
#include <string>
#include <string_view>

namespace decksat::cli {

// Writes a result to stdout and flushes it. A failed write is an Error.
void print(std::string_view text);

// Writes a result to a file, whole or not at all. "-" is stdout.
void save(const std::string& path, std::string_view text);

// Writes "decksat: <message>" to stderr.
void remark(std::string_view message);

// Shows `status` on the last line of a terminal, once work has taken a while. It is silent if
// stderr is no terminal. Any thread may call it; the other functions here erase the line.
void show_progress(const std::string& status);
void erase_progress();

// Fires on Ctrl-C or SIGTERM. Until the first call, those end the program at once with exit 3, so
// call it after reading stdin and before writing files.
std::stop_token interruption();
void handle_signals();

double seconds_since_start();

}  // namespace decksat::cli
