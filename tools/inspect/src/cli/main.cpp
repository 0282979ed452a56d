#include <cstdio>
#include <new>

#include "cli/commands.hpp"
#include "support/terminal.hpp"

namespace hipwright {
namespace {

ExitStatus run(int count, const char* const* arguments) {
  try {
    const auto options = parse_options(count, arguments);
    const ExitStatus status = options ? run_command(*options) : ExitStatus::success;
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw FileError("cannot write the whole output; is the disk full?");
    }
    return status;
  } catch (const RequestError& error) {
    print_error(error.what());
    return ExitStatus::bad_request;
  } catch (const std::bad_alloc&) {
    print_error("out of memory; a compressed bundle needs room for all of its content");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return ExitStatus::bad_file;
}

}  // namespace
}  // namespace hipwright

int main(int count, char** arguments) { return static_cast<int>(hipwright::run(count, arguments)); }
