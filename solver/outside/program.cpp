#include "solver/outside/program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <format>
#include <thread>

#include "decoder/deck_decoder.hpp"
#include "solver/manifest.hpp"
#include "support/error.hpp"
#include "support/temporary_folder.hpp"
#include "support/text.hpp"

namespace decksat {
namespace {

// The file is the shell's first argument, so its name needs no quoting.
std::string script_of(std::string command) {
  constexpr std::string_view file = "\"$1\"";
  if (command.find("{}") == std::string::npos) return std::format("{} {}", command, file);
  for (std::size_t at = 0; (at = command.find("{}", at)) != std::string::npos;)
    command.replace(at, 2, file);
  return command;
}

// In a process group of its own, so that one signal ends a script and all that it started.
pid_t start_program(std::string script, std::string formula, const Path& output) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(),
                                   O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 6> words{shell.data(), flag.data(),    script.data(),
                                   shell.data(), formula.data(), nullptr};
  pid_t id = 0;
  errno = posix_spawn(&id, shell.c_str(), &files, &attributes, words.data(), environ);
  const int failure = errno;
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  if (failure != 0) throw_file_error("run", shell);
  return id;
}

// As a shell gives it. The program is reaped last, so that its group's number is still its own.
int exit_code_of(pid_t id, const Stop& stop) {
  constexpr std::chrono::milliseconds between_polls(5);
  constexpr int killed_by_signal = 128;
  for (siginfo_t ended{}; !stop.fired(); std::this_thread::sleep_for(between_polls)) {
    if (waitid(P_PID, id, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid != 0) break;
  }
  kill(-id, SIGKILL);
  int status = 0;
  while (waitpid(id, &status, 0) < 0 && errno == EINTR) continue;
  stop.check();
  return WIFEXITED(status) ? WEXITSTATUS(status) : killed_by_signal + WTERMSIG(status);
}

Answer run_on_formula(const Question& question, const std::string& command,
                      const ExportStyle& style, const Effort& effort) {
  // Solvers want a file with a name, and some go by its extension.
  const TemporaryFolder folder;
  effort.progress("building the formula");
  const std::string text = export_formula(question, style, effort.stop).text;
  write_file(folder / "formula.cnf", text);
  effort.progress("running " + quote(command));
  const int code = exit_code_of(
      start_program(script_of(command), folder / "formula.cnf", folder / "output"), effort.stop);
  const DimacsFile file = parse_dimacs(text, "the formula", effort.stop);
  try {
    return decode_deck(file, parse_solver_output(read_file(folder / "output", most_dimacs_bytes),
                                                 "its output", file.cnf.variables()));
  } catch (const Error& fault) {
    throw Error(std::format("--solver: {} ended with exit code {}; {}", quote(command), code,
                            fault.what()));
  }
}

}  // namespace

Answer solve_by_program(const Question& question, const std::string& command,
                        const ExportStyle& style, const Effort& effort) try {
  if (command.find_first_not_of(" \t\n") == std::string::npos)
    throw Error("--solver: the command is empty");
  require_bounded(question, "--solver");
  std::optional<CertificateWriter> certificate;
  if (effort.certificate)
    certificate.emplace(*effort.certificate, deck_claim(question), newest_certificate_version);
  const Answer answer = run_on_formula(question, command, style, effort);
  if (certificate && answer.witness) publish(*certificate, deck_findings({answer}));
  return answer;
} catch (const Stopped&) {
  return {{.reason = effort.stop.requested() ? "The solver was interrupted."
                                             : "The time limit ended the solver."}};
}

}  // namespace decksat
