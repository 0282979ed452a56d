// Compilers run in a job object, which Windows empties when the launcher dies.
#ifdef _WIN32

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <system_error>

#include "error.hpp"
#include "files.hpp"
#include "response_files.hpp"
#include "system.hpp"

namespace hipwright {
namespace {

constexpr Status control_c_status = {static_cast<int>(0xC000013A), 0};

std::atomic<bool> is_interrupted = false;
HANDLE job = nullptr;
HANDLE parent_process = nullptr;

std::wstring wide(const std::string& text) { return to_path(text).wstring(); }

[[noreturn]] void fail(const std::string& action) {
  throw Error("cannot " + action + ": " + std::system_category().message(static_cast<int>(GetLastError())));
}

BOOL WINAPI note_interruption(DWORD /*event*/) {
  is_interrupted = true;
  return TRUE;
}

void set_job_limits(DWORD flags) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {};
  limits.BasicLimitInformation.LimitFlags = flags | JOB_OBJECT_LIMIT_BREAKAWAY_OK;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
}

std::int64_t ticks(FILETIME time) { return (std::int64_t{time.dwHighDateTime} << 32) | time.dwLowDateTime; }

std::int64_t start_time(HANDLE process) {
  FILETIME times[4] = {};
  GetProcessTimes(process, &times[0], &times[1], &times[2], &times[3]);
  return ticks(times[0]);
}

HANDLE open_parent(HANDLE process) {
  using Query = LONG(WINAPI*)(HANDLE, int, void*, ULONG, ULONG*);
  const auto query = reinterpret_cast<Query>(
      reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "NtQueryInformationProcess")));
  ULONG_PTR basic_information[6] = {};
  if (query(process, 0, basic_information, sizeof basic_information, nullptr) != 0) return nullptr;
  const auto id = static_cast<DWORD>(basic_information[5]);
  HANDLE parent = OpenProcess(SYNCHRONIZE | PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id);
  // Another process may have taken the number of a parent that is gone.
  return parent != nullptr && start_time(parent) <= start_time(process) ? parent : nullptr;
}

bool is_build_stopped() {
  return is_interrupted || (parent_process != nullptr && WaitForSingleObject(parent_process, 0) == WAIT_OBJECT_0);
}

// A file that only its handles keep. Unlike a pipe, it never fills while the launcher waits.
HANDLE open_capture() {
  wchar_t folder[MAX_PATH + 1];
  wchar_t path[MAX_PATH];
  if (GetTempPathW(MAX_PATH + 1, folder) == 0 || GetTempFileNameW(folder, L"hw", 0, path) == 0) {
    fail("make a file in the folder that TMP names");
  }
  SECURITY_ATTRIBUTES inherited = {sizeof inherited, nullptr, TRUE};
  HANDLE file = CreateFileW(path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
  if (file == INVALID_HANDLE_VALUE) fail("open a temporary file");
  return file;
}

// Reading the handle would move the position at which the program writes.
std::string captured_text(HANDLE file) {
  const DWORD size = GetFileSize(file, nullptr);
  if (size == 0) return "";
  HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, size, nullptr);
  const void* view = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size);
  if (view == nullptr) fail("read a temporary file");
  std::string text(static_cast<const char*>(view), size);
  UnmapViewOfFile(view);
  CloseHandle(mapping);
  return text;
}

std::string close_capture(HANDLE file) {
  std::string text = captured_text(file);
  CloseHandle(file);
  return text;
}

// Waits until all are gone, so that none writes anything more.
void end_processes(HANDLE ended_job, HANDLE first) {
  TerminateJobObject(ended_job, static_cast<UINT>(control_c_status.code));
  // A job that the build tool is in may have kept the process out of ours.
  TerminateProcess(first, static_cast<UINT>(control_c_status.code));
  WaitForSingleObject(first, INFINITE);
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts = {};
  for (int tries = 0; tries < 1000; ++tries, Sleep(1)) {
    QueryInformationJobObject(ended_job, JobObjectBasicAccountingInformation, &counts, sizeof counts, nullptr);
    if (counts.ActiveProcesses == 0) break;
  }
}

HANDLE start_process(const Words& command, STARTUPINFOW& streams, const Words& assignments, HANDLE own_job) {
  Words restorations;
  for (const std::string& assignment : assignments) {
    restorations.push_back(restoration_of(assignment.substr(0, assignment.find('='))));
    assign(assignment);
  }
  // cmd.exe, which runs a batch file, takes a slash in its name for an option.
  Words native = command;
  std::replace(native[0].begin(), native[0].end(), '/', '\\');
  std::wstring line = wide(quote_arguments(native, Quoting::windows));
  PROCESS_INFORMATION process = {};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr, nullptr, &streams,
                     &process) == 0) {
    fail("start " + command[0]);
  }
  for (const std::string& restoration : restorations) assign(restoration);
  AssignProcessToJobObject(job, process.hProcess);
  if (own_job != nullptr) AssignProcessToJobObject(own_job, process.hProcess);
  ResumeThread(process.hThread);
  CloseHandle(process.hThread);
  return process.hProcess;
}

}  // namespace

Words own_arguments(int /*count*/, char** /*arguments*/) {
  // What a compiler wrote must pass unchanged, line ends too.
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
  // main() gets the arguments in a code page that lacks most letters.
  return split_arguments(std::filesystem::path(GetCommandLineW()).u8string(), Quoting::windows);
}

void tie_children_to_build() {
  job = CreateJobObjectW(nullptr, nullptr);
  set_job_limits(JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
  parent_process = open_parent(GetCurrentProcess());
  SetConsoleCtrlHandler(note_interruption, TRUE);
}

Finished run_program(const Words& command, Capture capture, const Words& assignments, const Watcher& watcher) {
  if (is_build_stopped()) throw Interrupted{control_c_status};
  STARTUPINFOW streams = {};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  streams.hStdOutput = capture.output ? open_capture() : GetStdHandle(STD_OUTPUT_HANDLE);
  streams.hStdError = capture.errors ? open_capture() : GetStdHandle(STD_ERROR_HANDLE);

  HANDLE own_job = watcher ? CreateJobObjectW(nullptr, nullptr) : nullptr;
  const HANDLE awaited[] = {start_process(command, streams, assignments, own_job), parent_process};
  const DWORD count = parent_process != nullptr ? 2 : 1;
  try {
    while (WaitForMultipleObjects(count, awaited, FALSE, watcher ? 15 : INFINITE) == WAIT_TIMEOUT) {
      watcher(capture.errors ? captured_text(streams.hStdError) : "");
    }
  } catch (...) {
    end_processes(own_job, awaited[0]);
    throw;
  }
  if (is_build_stopped()) {
    end_processes(job, awaited[0]);
    throw Interrupted{control_c_status};
  }
  DWORD code = 1;
  GetExitCodeProcess(awaited[0], &code);
  CloseHandle(awaited[0]);
  return {{static_cast<int>(code), 0},
          capture.output ? close_capture(streams.hStdOutput) : "",
          capture.errors ? close_capture(streams.hStdError) : ""};
}

void become(const Words& command) {
  tie_children_to_build();
  leave(run_program(command, {}, {}).status);
}

void leave(Status status) {
  // A cache's server is meant to outlive the compile that started it.
  if (job != nullptr) set_job_limits(0);
  std::exit(status.code);
}

std::string variable(const std::string& name) {
  std::wstring value(GetEnvironmentVariableW(wide(name).c_str(), nullptr, 0), L'\0');
  if (value.empty()) return "";
  value.resize(GetEnvironmentVariableW(wide(name).c_str(), value.data(), static_cast<DWORD>(value.size())));
  return std::filesystem::path(value).u8string();
}

void assign(const std::string& assignment) {
  const std::string name = assignment.substr(0, assignment.find('='));
  SetEnvironmentVariableW(wide(name).c_str(), name == assignment ? nullptr : wide(after(assignment, "=")).c_str());
}

std::string build_run(bool through_submakes) {
  std::string run;
  for (HANDLE process = parent_process; process != nullptr; process = open_parent(process)) {
    wchar_t path[4096];
    DWORD length = 4096;
    if (QueryFullProcessImageNameW(process, 0, path, &length) == 0) break;
    const std::string name = std::filesystem::path(path).stem().u8string();
    if (!is_one_of(name, {"ninja", "make", "mingw32-make", "nmake", "jom"})) continue;
    run = std::to_string(GetProcessId(process)) + "-" + std::to_string(start_time(process));
    if (!through_submakes || name == "ninja") break;
  }
  return run;
}

void pause_briefly() {
  Sleep(10);
  if (is_build_stopped()) throw Interrupted{control_c_status};
}

long process_id() { return static_cast<long>(GetCurrentProcessId()); }

// clang colours a Windows console by calls to it, which cannot be kept and shown later.
bool errors_go_to_terminal() { return false; }

std::FILE* open_file(const std::string& path, const char* mode) {
  return _wfsopen(wide(path).c_str(), wide(mode).c_str(), 0x40 /* _SH_DENYNO */);
}

std::optional<FileStamp> stamp_of(const std::string& path) {
  // Opening the file follows symbolic links, which asking for its attributes would not.
  HANDLE file =
      CreateFileW(wide(path).c_str(), FILE_READ_ATTRIBUTES, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  BY_HANDLE_FILE_INFORMATION facts = {};
  FILE_BASIC_INFO times = {};
  GetFileInformationByHandle(file, &facts);
  GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
  CloseHandle(file);
  return FileStamp{ticks(facts.ftLastWriteTime), facts.nFileSizeLow, times.ChangeTime.QuadPart ^ facts.nFileIndexLow,
                   (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0};
}

FileLock::FileLock(const std::string& path, bool waits) {
  for (;;) {
    HANDLE file = CreateFileW(wide(path).c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, 0, nullptr);
    if (file != INVALID_HANDLE_VALUE) {
      handle_ = reinterpret_cast<std::intptr_t>(file);
      return;
    }
    if (GetLastError() != ERROR_SHARING_VIOLATION) fail("lock " + path);
    if (!waits) return;
    pause_briefly();
  }
}

FileLock::~FileLock() {
  if (is_held()) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace hipwright

#endif
