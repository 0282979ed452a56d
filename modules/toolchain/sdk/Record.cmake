# An SDK is one matching set of headers, runtime, compiler and device libraries.

_hipwright_record_type(
  SDK
  language minimum for_nvidia for_find_package      # what it was searched for
  requested_compiler compiler_arguments user_flags  # the compiler that the user named, and the user's flags
  candidates candidate_origins                      # the folders that may be its root, the strongest first
  fault warnings                                    # why it cannot be used, and what is amiss besides
  root root_origin version                          # HIP's folder, what named it, and HIP's version
  library library_dir                               # the runtime
  compiler compiler_origin compiler_version         # clang++, and its major version
  resource_dir tool_dir                             # clang's resource folder, and the folder of LLVM's tools
  bitcode bitcode_origin                            # the folder of the device libraries
  flags                                             # what ties the compiler to this SDK
  command                                           # the compiler with those flags and the user's, for probes
)

# Warnings wait in the record, for find_package(QUIET) drops them and the doctor lists them.
function(_hipwright_add_sdk_warning sdk text)
  _hipwright_read(sdk warnings)
  string(CONCAT text "${sdk_warnings}" "${text}" ${ARGN} "\n")
  _hipwright_write(${sdk} warnings "${text}")
endfunction()
