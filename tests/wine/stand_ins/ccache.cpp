// Stands in for a ccache.exe that always misses. It finds and starts its prefix in the way of the real one.
#include "files.hpp"
#include "response_files.hpp"
#include "system.hpp"

using namespace hipwright;

int main(int count, char** arguments) {
  Words command = expand_response_files(own_arguments(count, arguments));
  command.erase(command.begin());
  command.erase(std::remove(command.begin(), command.end(), "--ccache-skip"), command.end());
  if (const std::string log = variable("CCACHE_LOGFILE"); !log.empty()) {
    append_to_file(log,
                   "=== CCACHE 4.11 STARTED\r\nConfig: (default) depend_mode = false\r\n"
                   "Config: (default) prefix_command = \r\n");
  }

  if (Words prefix = split(variable("CCACHE_PREFIX"), " "); !prefix.empty()) {
    std::fprintf(stderr, "ccache ran %s\n", prefix[0].c_str());
    for (const std::string& folder : split(variable("CCACHE_PATH"), ";")) {
      if (is_file(folder + "\\" + prefix[0])) prefix[0] = folder + "\\" + prefix[0];
    }
    command.insert(command.begin(), prefix.begin(), prefix.end());
  }

  const TemporaryFile response_file(unique_name());
  if (quote_arguments(command, Quoting::windows).size() > 8192) {
    write_file(response_file.path, quote_arguments({command.begin() + 1, command.end()}, Quoting::posix));
    command = {command[0], "@" + response_file.path};
  }
  return run_program(command, {}, {}).status.code;
}
