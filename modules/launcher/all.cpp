// The whole program as one source, because the standard library's headers take longer to parse than any of these.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "command.cpp"
#include "compile.cpp"
#include "compiler.cpp"
#include "console.cpp"
#include "debugging.cpp"
#include "depfile.cpp"
#include "device_flags.cpp"
#include "files.cpp"
#include "header_check.cpp"
#include "header_text.cpp"
#include "inputs.cpp"
#include "lexer.cpp"
#include "link.cpp"
#include "link_inputs.cpp"
#include "llvm_ir.cpp"
#include "object_file.cpp"
#include "openmp.cpp"
#include "options.cpp"
#include "passes.cpp"
#include "precompiled_headers.cpp"
#include "product.cpp"
#include "response_files.cpp"
#include "shared_kernels.cpp"
#include "split.cpp"
#include "stale_objects.cpp"
#include "static_variables.cpp"
#include "system_linux.cpp"
#include "system_windows.cpp"
#if __has_include("cuda/corrections.cpp")
#include "cuda/capability.cpp"
#include "cuda/corrections.cpp"
#include "cuda/lost_code.cpp"
#include "cuda/source_text.cpp"
#include "cuda/statements.cpp"
#endif
// The tests and the fuzzers have their own.
#ifdef HIPWRIGHT_LAUNCHER_VERSION
#include "main.cpp"
#endif
// NOLINTEND(bugprone-suspicious-include)
