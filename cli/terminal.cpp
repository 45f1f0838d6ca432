#include "cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <format>
#include <mutex>
#include <system_error>

#include "cli/command.hpp"

namespace decksat::cli {
namespace {

std::mutex terminal_mutex;
const auto start_time = std::chrono::steady_clock::now();
bool progress_is_shown = false;

// Its tokens are only polled. With no callback to run, a request takes no lock that is ever held.
std::stop_source interrupted;
std::atomic<bool> interruption_is_watched = false;

extern "C" void on_interrupt(int /*signal*/) {
  if (!interruption_is_watched) _exit(static_cast<int>(Exit::unknown));
  interrupted.request_stop();
}

void erase_progress_unlocked() {
  if (progress_is_shown) std::fputs("\r\x1b[K", stderr);
  progress_is_shown = false;
}

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 ? size.ws_col : 80;
}

// Any thread may call it.
void show_progress(const std::string& status) {
  static const bool is_terminal = isatty(STDERR_FILENO) != 0;
  static double next_time = 0.5;
  if (!is_terminal) return;
  const std::scoped_lock lock(terminal_mutex);
  const double now =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start_time).count();
  if (now < next_time) return;
  next_time = now + 0.1;
  const std::string line =
      std::format("[{:.0f} s] {}", now, status).substr(0, terminal_width() - 1);
  std::fputs(std::format("\r{}\x1b[K", line).c_str(), stderr);
  progress_is_shown = true;
}

void write_to_stderr(std::string_view text) {
  const std::scoped_lock lock(terminal_mutex);
  erase_progress_unlocked();
  std::fputs(std::string(text).c_str(), stderr);
}

}  // namespace

void print(std::string_view text) {
  if (text.empty()) return;  // its data may be null, which fwrite forbids
  const std::scoped_lock lock(terminal_mutex);
  erase_progress_unlocked();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write 'standard output'");
  }
}

void remark(std::string_view message) {
  write_to_stderr(std::format("decksat: {}\n", message));
}

void erase_progress() {
  const std::scoped_lock lock(terminal_mutex);
  erase_progress_unlocked();
}

void handle_signals() {
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
  std::signal(SIGXFSZ, SIG_IGN);  // a file-size limit then fails the write, as a full disk does
}

void Terminal::connect(api::Options& options) {
  options.stop = interrupted.get_token();
  options.progress = show_progress;
  options.remark = remark;
}

void Terminal::watch_for_interruption() {
  interruption_is_watched = true;
}

void Terminal::print_aside(std::string_view text) {
  write_to_stderr(text);
}

}  // namespace decksat::cli
