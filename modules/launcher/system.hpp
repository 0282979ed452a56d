// What the standard library lacks. system_linux.cpp and system_windows.cpp each implement all of it.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <optional>

#include "text.hpp"

namespace hipwright {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

struct Status {
  int code = 0;
  int signal = 0;

  bool failed() const { return code != 0 || signal != 0; }
};

// Thrown when the build was told to stop. No program that the launcher started is running any more.
struct Interrupted {
  Status status;
};

// The streams to keep from the user and return.
struct Capture {
  bool output = false;
  bool errors = false;
};

struct Finished {
  Status status;
  std::string output;
  std::string errors;
};

// Is called many times a second while a program runs, with the errors that were captured so far. If it throws, the
// program is killed, with all that it started.
using Watcher = std::function<void(const std::string& errors)>;

// The launcher's own command line.
Words own_arguments(int count, char** arguments);

// From here on, whatever stops the launcher or its parent also stops the programs that it runs.
void tie_children_to_build();

// Runs a command as the build tool's shell would, with these NAME=value assignments added to its environment.
Finished run_program(const Words& command, Capture capture, const Words& assignments, const Watcher& watcher = {});

// Hands over to a command that needs nothing more from the launcher.
[[noreturn]] void become(const Words& command);

// Ends the launcher in the way that a program ended.
[[noreturn]] void leave(Status status);

// Empty if the variable is not set.
std::string variable(const std::string& name);

// Takes NAME=value, or NAME to remove the variable.
void assign(const std::string& assignment);

// What assign() takes to give the variable its present state again.
inline std::string restoration_of(const std::string& name) {
  return variable(name).empty() ? name : name + "=" + variable(name);
}

// The assignment with which a program keeps its temporary files in this folder.
inline std::string assignment_of_temporary_folder(const std::string& folder) {
  return (is_windows ? "TMP=" : "TMPDIR=") + folder;
}

// A name for this run of Ninja or make, or nothing if neither started the launcher. CMake's Makefiles start a
// make for each target, and `through_submakes` goes on to the first.
std::string build_run(bool through_submakes = false);

// For a loop that waits. It throws Interrupted if the build was told to stop.
void pause_briefly();

long process_id();

bool errors_go_to_terminal();

std::FILE* open_file(const std::string& path, const char* mode);

struct FileStamp {
  std::int64_t modified = 0;  // in the system's finest unit
  std::int64_t size = 0;
  std::int64_t identity = 0;  // differs for a file that replaced another, where the system tells
  bool is_directory = false;
};

std::optional<FileStamp> stamp_of(const std::string& path);

// Keeps other launchers out until it is destroyed, or the process dies.
class FileLock {
 public:
  FileLock(const std::string& path, bool waits);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  bool is_held() const { return handle_ != -1; }

 private:
  std::intptr_t handle_ = -1;
};

}  // namespace hipwright
