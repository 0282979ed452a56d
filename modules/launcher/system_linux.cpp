// Compilers stay in the build tool's process group, so that a terminal's signals reach them as they would without us.
#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "error.hpp"
#include "files.hpp"
#include "system.hpp"

namespace hipwright {
namespace {

constexpr int stop_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
// Tells that the parent died. The build tool may have made us ignore the usual signals.
constexpr int orphan_signal = SIGUSR2;

// The signals are blocked, and arrive only while the launcher waits.
volatile std::sig_atomic_t stop_signal = 0;
sigset_t inherited_mask;

void note_signal(int signal) {
  if (signal != SIGCHLD) stop_signal = signal == orphan_signal ? SIGKILL : signal;
}

[[noreturn]] void fail(const std::string& action) { throw Error("cannot " + action + ": " + std::strerror(errno)); }

void catch_signals() {
  struct sigaction action = {};
  action.sa_handler = note_signal;
  sigset_t caught;
  sigemptyset(&caught);
  const auto catch_signal = [&](int signal) {
    sigaddset(&caught, signal);
    sigaction(signal, &action, nullptr);
  };
  for (const int signal : stop_signals) {
    struct sigaction inherited = {};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) catch_signal(signal);
  }
  catch_signal(SIGCHLD);
  catch_signal(orphan_signal);
  sigprocmask(SIG_BLOCK, &caught, &inherited_mask);
}

void follow_parent(pid_t parent) {
  prctl(PR_SET_PDEATHSIG, orphan_signal);
  if (getppid() != parent) leave({0, SIGKILL});
}

void wait_for_event(pollfd* pipes, nfds_t count, const timespec* timeout) {
  sigset_t mask = inherited_mask;
  sigdelset(&mask, SIGCHLD);
  ppoll(pipes, count, timeout, &mask);
}

void stop_if_signalled(long nanoseconds_to_wait) {
  const timespec timeout = {0, nanoseconds_to_wait};
  wait_for_event(nullptr, 0, &timeout);
  if (stop_signal != 0) throw Interrupted{{0, stop_signal}};
}

struct Process {
  std::string name;
  pid_t parent = 0;
  std::string start_time;
};

Process describe_process(pid_t id) {
  const std::string text = read_file("/proc/" + std::to_string(id) + "/stat").value_or("");
  const std::size_t name_end = text.rfind(')');
  const Words fields = split(text.substr(name_end + 1), " ");
  if (fields.size() < 20) return {};
  return {after(text.substr(0, name_end), "("), std::atoi(fields[1].c_str()), fields[19]};
}

// The launcher's ancestors up to the build tool, or none if there is no such.
std::vector<pid_t> ancestors_in_build(bool through_submakes) {
  std::vector<pid_t> ancestors;
  for (pid_t id = getppid(); id > 0;) {
    ancestors.push_back(id);
    const Process process = describe_process(id);
    if (is_one_of(process.name, {"ninja", "ninja-build", "samu", "make", "gmake"})) {
      const std::string command = read_file("/proc/" + std::to_string(id) + "/cmdline").value_or("");
      const bool is_submake = contains(command, "/build.make") || contains(command, "CMakeFiles/Makefile2");
      if (!through_submakes || !is_submake) return ancestors;
    }
    id = process.parent;
  }
  return {};
}

bool has_lost_one(const std::vector<pid_t>& ancestors) {
  for (std::size_t index = 1; index < ancestors.size(); ++index) {
    const pid_t parent = describe_process(ancestors[index - 1]).parent;
    if (parent != 0 && parent != ancestors[index]) return true;
  }
  return false;
}

// clang's driver does not pass a signal on to its passes. Each process is halted first, so that it starts no more.
// A cache's server has a session of its own, and other compiles use it too.
std::vector<pid_t> signal_descendants(int signal, bool spares_servers) {
  std::vector<pid_t> family = {getpid()};
  const auto is_family = [&](pid_t id) { return std::find(family.begin(), family.end(), id) != family.end(); };
  for (std::size_t known = 0; known < family.size();) {
    known = family.size();
    DIR* processes = opendir("/proc");
    if (processes == nullptr) break;
    while (const dirent* entry = readdir(processes)) {
      const pid_t id = std::atoi(entry->d_name);
      if (id > 0 && !is_family(id) && is_family(describe_process(id).parent) &&
          !(spares_servers && getsid(id) != getsid(0))) {
        kill(id, SIGSTOP);
        family.push_back(id);
      }
    }
    closedir(processes);
  }
  family.erase(family.begin());
  for (const int sent : {signal, SIGCONT}) {
    for (const pid_t id : family) kill(id, sent);
  }
  return family;
}

// Each is awaited, so that it writes nothing more, and so that its time counts as the launcher's.
void kill_descendants() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  for (const pid_t id : signal_descendants(SIGKILL, true)) waitpid(id, nullptr, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 0);
}

std::optional<Status> status_if_ended(pid_t child) {
  int status = 0;
  if (waitpid(child, &status, WNOHANG) != child) return std::nullopt;
  return WIFSIGNALED(status) ? Status{0, WTERMSIG(status)} : Status{WEXITSTATUS(status), 0};
}

// The guard outlives a worker that is killed outright, and the worker a guard, so one is left to stop the compiler.
[[noreturn]] void guard_worker(pid_t worker) {
  // A shell or another make may stand between the build tool and the launcher, and live on when that is killed.
  const std::vector<pid_t> ancestors = ancestors_in_build(true);
  const timespec interval = {0, 500'000'000};
  for (;;) {
    if (const auto status = status_if_ended(worker)) {
      if (status->signal == SIGKILL) signal_descendants(SIGKILL, true);
      leave(*status);
    }
    wait_for_event(nullptr, 0, &interval);
    if (stop_signal == 0 && has_lost_one(ancestors)) stop_signal = SIGKILL;
    if (stop_signal != 0) kill(worker, stop_signal == SIGKILL ? orphan_signal : stop_signal);
    stop_signal = 0;
  }
}

void execute(const Words& command) {
  std::vector<char*> pointers;
  pointers.reserve(command.size() + 1);
  for (const std::string& word : command) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  execvp(pointers[0], pointers.data());
}

void drain(pollfd& pipe, std::string& text) {
  char buffer[16384];
  while (pipe.fd != -1) {
    const ssize_t count = read(pipe.fd, buffer, sizeof buffer);
    if (count < 0) return;
    text.append(buffer, static_cast<std::size_t>(count));
    if (count == 0) {
      close(pipe.fd);
      pipe.fd = -1;
    }
  }
}

}  // namespace

Words own_arguments(int count, char** arguments) { return {arguments, arguments + count}; }

void tie_children_to_build() {
  catch_signals();
  follow_parent(getppid());
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t guard = getpid();
  const pid_t worker = fork();
  if (worker == -1) fail("start a process");
  if (worker != 0) guard_worker(worker);
  follow_parent(guard);
}

Finished run_program(const Words& command, Capture capture, const Words& assignments, const Watcher& watcher) {
  stop_if_signalled(0);
  int ends[2][2] = {{-1, -1}, {-1, -1}};
  if ((capture.output && pipe2(ends[0], O_CLOEXEC) != 0) || (capture.errors && pipe2(ends[1], O_CLOEXEC) != 0)) {
    fail("make a pipe");
  }
  const pid_t child = fork();
  if (child == -1) fail("start " + command[0]);
  if (child == 0) {
    if (capture.output) dup2(ends[0][1], STDOUT_FILENO);
    if (capture.errors) dup2(ends[1][1], STDERR_FILENO);
    for (const std::string& assignment : assignments) assign(assignment);
    for (const int signal : stop_signals) {
      if (std::signal(signal, SIG_DFL) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    sigprocmask(SIG_SETMASK, &inherited_mask, nullptr);
    become(command);
  }

  pollfd pipes[2] = {{ends[0][0], POLLIN, 0}, {ends[1][0], POLLIN, 0}};
  for (const auto& pipe : ends) {
    if (pipe[0] == -1) continue;
    close(pipe[1]);
    fcntl(pipe[0], F_SETFL, O_NONBLOCK);
  }
  // The end of the pipes is not awaited, because a cache's server may hold them open.
  Finished finished;
  int sent = 0;
  std::optional<Status> status;
  std::exception_ptr thrown;
  const timespec interval = {0, 15'000'000};
  while (!status && !thrown) {
    wait_for_event(pipes, 2, watcher ? &interval : nullptr);
    if (stop_signal != sent) signal_descendants(sent = stop_signal, false);
    status = status_if_ended(child);
    drain(pipes[0], finished.output);
    drain(pipes[1], finished.errors);
    try {
      if (watcher && !status && sent == 0) watcher(finished.errors);
    } catch (...) {
      thrown = std::current_exception();
      kill_descendants();
    }
  }
  for (const pollfd& pipe : pipes) {
    if (pipe.fd != -1) close(pipe.fd);
  }
  if (!status) std::rethrow_exception(thrown);
  if (sent != 0) throw Interrupted{status->failed() ? *status : Status{0, sent}};
  finished.status = *status;
  return finished;
}

void become(const Words& command) {
  execute(command);
  // The shell has commands of its own, and words the error as it would without us.
  Words shell = words_of({"/bin/sh", "-c", "\"$@\"", "sh"});
  append(shell, command);
  execute(shell);
  std::perror(command[0].c_str());
  _exit(126);
}

void leave(Status status) {
  if (status.signal != 0) {
    const rlimit no_core = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    std::signal(status.signal, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    raise(status.signal);
  }
  std::exit(status.signal != 0 ? 128 + status.signal : status.code);
}

std::string variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr ? value : "";
}

void assign(const std::string& assignment) {
  const std::string name = assignment.substr(0, assignment.find('='));
  if (name == assignment) {
    unsetenv(name.c_str());
  } else {
    setenv(name.c_str(), after(assignment, "=").c_str(), 1);
  }
}

std::string build_run(bool through_submakes) {
  const std::vector<pid_t> ancestors = ancestors_in_build(through_submakes);
  if (ancestors.empty()) return "";
  return std::to_string(ancestors.back()) + "-" + describe_process(ancestors.back()).start_time;
}

void pause_briefly() { stop_if_signalled(10'000'000); }

long process_id() { return getpid(); }

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0 && !is_one_of(variable("TERM"), {"", "dumb"}); }

std::FILE* open_file(const std::string& path, const char* mode) { return std::fopen(path.c_str(), mode); }

std::optional<FileStamp> stamp_of(const std::string& path) {
  struct stat facts = {};
  if (stat(path.c_str(), &facts) != 0) return std::nullopt;
  const auto nanoseconds = [](timespec time) { return std::int64_t{time.tv_sec} * 1'000'000'000 + time.tv_nsec; };
  const std::int64_t identity = nanoseconds(facts.st_ctim) ^ static_cast<std::int64_t>(facts.st_ino);
  return FileStamp{nanoseconds(facts.st_mtim), facts.st_size, identity, S_ISDIR(facts.st_mode)};
}

FileLock::FileLock(const std::string& path, bool waits) {
  const int file = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (file == -1) fail("open " + path);
  while (flock(file, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) fail("lock " + path);
    if (!waits) {
      close(file);
      return;
    }
    pause_briefly();
  }
  handle_ = file;
}

FileLock::~FileLock() {
  if (is_held()) close(static_cast<int>(handle_));
}

}  // namespace hipwright

#endif
