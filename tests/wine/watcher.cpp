// Watches copies of itself with run_program(), and prints what it finds. The SDK's clang is too old to be watched.
#ifdef _WIN32

#include <windows.h>

#include <iostream>

#include "files.hpp"
#include "system.hpp"

using namespace hipwright;

namespace {

struct Enough {};

void print_error(const std::string& text) { std::cerr << text << std::flush; }

void await_file(const std::string& path) {
  for (int tries = 0; tries < 6000 && !is_file(path); ++tries) pause_briefly();
}

// As clang does, this leaves it to others to end the process.
void start_descendant(const std::string& self, const std::string& role) {
  std::wstring line = to_path('"' + self + "\" " + role).wstring();
  STARTUPINFOW streams = {sizeof streams};
  PROCESS_INFORMATION process = {};
  CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &streams, &process);
}

void report(const std::string& label, const Finished& finished) {
  std::cout << label << ": " << finished.status.code << "|" << finished.output << "|" << finished.errors << "\n";
}

void watch_to_the_end(const std::string& self, const std::string& label) {
  const TemporaryFile seen;
  const auto watcher = [&](const std::string& errors) {
    if (errors != "before" || is_file(seen.path)) return;
    report("nested", run_program({self, "echo"}, {true, true}, {}));
    create_file(seen.path);
  };
  report(label, run_program({self, "talk", seen.path}, {true, true}, {"WORD=só 李"}, watcher));
}

void watch_and_throw(const std::string& self) {
  std::vector<HANDLE> family;
  const auto watcher = [&](const std::string& errors) {
    if (std::count(errors.begin(), errors.end(), ';') < 3) return;
    for (const std::string& id : split(errors, ";")) family.push_back(OpenProcess(SYNCHRONIZE, FALSE, std::stoul(id)));
    report("nested", run_program({self, "echo"}, {true, true}, {}));
    throw Enough();
  };
  try {
    run_program({self, "driver"}, {true, true}, {}, watcher);
  } catch (const Enough&) {
    for (HANDLE member : family)
      std::cout << (WaitForSingleObject(member, 0) == WAIT_OBJECT_0 ? "gone\n" : "running\n");
  }
}

}  // namespace

int main(int count, char** arguments) {
  const Words words = own_arguments(count, arguments);
  const std::string& self = words[0];
  const std::string role = words.size() > 1 ? words[1] : "";
  if (role.empty()) {
    tie_children_to_build();
    watch_to_the_end(self, "first");
    watch_and_throw(self);
    watch_to_the_end(self, "later");
  } else if (role == "echo") {
    std::cout << "echo" << variable("WORD");
  } else if (role == "talk") {
    print_error("before");
    await_file(words[2]);
    print_error(" and after");
    std::cout << variable("WORD");
    return 7;
  } else {
    if (role != "linker") start_descendant(self, role == "driver" ? "front-end" : "linker");
    print_error(std::to_string(process_id()) + ";");
    await_file("never made");
  }
}

#endif
