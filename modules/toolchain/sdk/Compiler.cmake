# Finds the clang that the user named, or that belongs to the SDK's root.
_hipwright_include(toolchain/Compilers toolchain/FlagVariables toolchain/Inputs toolchain/sdk/Environment)
_hipwright_include(toolchain/sdk/Layouts toolchain/sdk/Paths)

# Writes requested_compiler, compiler_origin, compiler_arguments (those that came with its name) and user_flags.
function(_hipwright_read_compiler_request sdk)
  _hipwright_may_be_unset(_HIPWRIGHT_SDK_COMPILER _HIPWRIGHT_SDK_COMPILER_ARGUMENTS ROCmSDK_COMPILER_FLAGS)
  _hipwright_get(language ${sdk} language)
  set(origin CMAKE_${language}_COMPILER)
  _hipwright_compiler_behind_cache(arguments ${language})
  set(variable CXX)
  if(language STREQUAL "HIP")
    set(variable HIPCXX)
  endif()
  if(arguments STREQUAL "" OR arguments MATCHES "NOTFOUND$")
    _hipwright_may_be_unset(${variable})
    set(origin "${variable} in the environment")
    set(arguments "")
    if(DEFINED ENV{${variable}})
      _hipwright_split_compiler_command(arguments "$ENV{${variable}}")
    endif()
  endif()
  set(name "")
  if(NOT arguments STREQUAL "")
    list(POP_FRONT arguments name)
  endif()
  # The cache keeps the compiler without the arguments that came with it.
  if(arguments STREQUAL "" AND name STREQUAL "$CACHE{_HIPWRIGHT_SDK_COMPILER}")
    set(arguments "$CACHE{_HIPWRIGHT_SDK_COMPILER_ARGUMENTS}")
  endif()

  _hipwright_language_flags(flags ${language})
  # What an earlier call added is not the user's, and neither is what the project has cached.
  _hipwright_stands_for_entry(is_ours CMAKE_${language}_FLAGS)
  if(is_ours)
    _hipwright_given_entry(flags is_edited CMAKE_${language}_FLAGS)
  endif()
  _hipwright_join_arguments(added ${ROCmSDK_COMPILER_FLAGS})
  string(REPLACE "${added}" "" flags "${flags}")
  separate_arguments(flags NATIVE_COMMAND "${flags}")
  list(PREPEND flags ${arguments})
  _hipwright_write(${sdk} compiler_origin "${origin}" compiler_arguments "${arguments}" user_flags "${flags}")

  if(NOT name STREQUAL "")
    string(REPLACE "\\" "/" name "${name}")
    find_program(_hipwright_program NAMES "${name}" "${name}.exe" NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    if(_hipwright_program)
      _hipwright_write(${sdk} requested_compiler "${_hipwright_program}")
    else()
      _hipwright_fail(
        ${sdk}
        "The compiler '${name}' (from ${origin}) does not exist. "
        "Name the SDK's clang++, or remove that setting to have it found (cmake --fresh forgets an earlier one)."
      )
    endif()
  endif()
endfunction()

# Gives the program and its arguments. As on Windows, a path with spaces needs no quotes and no ".exe".
function(_hipwright_split_compiler_command out text)
  string(STRIP "${text}" text)
  if(text MATCHES "^\"([^\"]*)\"([ \t].*)?$")
    set(program "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
  else()
    _hipwright_longest_program(program "${text}")
    string(LENGTH "${program}" length)
    string(SUBSTRING "${text}" ${length} -1 rest)
  endif()
  if(CMAKE_HOST_WIN32)
    # In a list, a backslash at the end of a folder's name would join it to the next argument.
    string(REGEX REPLACE "\\\\(\"?([ \t]|$))" "/\\1" rest "${rest}")
  endif()
  separate_arguments(arguments NATIVE_COMMAND "${rest}")
  string(REPLACE "\\" "/" program "${program}")
  string(JOIN ";" command ${program} ${arguments})
  set(${out} "${command}" PARENT_SCOPE)
endfunction()

# Gives the longest run of first words that names a program. If none does, it gives those before the first option, or
# nothing if they are quoted for a shell.
function(_hipwright_longest_program out text)
  set(words "${text}")
  while(NOT words STREQUAL "")
    string(REPLACE "\\" "/" name "${words}")
    find_program(_hipwright_first_words NAMES "${name}" "${name}.exe" NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
    if(_hipwright_first_words)
      set(${out} "${words}" PARENT_SCOPE)
      return()
    elseif(NOT words MATCHES "^(.*[^ \t])[ \t]")
      break()
    endif()
    set(words "${CMAKE_MATCH_1}")
  endwhile()
  string(REGEX REPLACE "[ \t]+-.*" "" words "${text}")
  if(words MATCHES "[\"']|\\\\ ")
    set(words "")
  endif()
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# Writes compiler and compiler_origin.
function(_hipwright_find_sdk_compiler sdk)
  _hipwright_read(sdk root requested_compiler)
  # hipcc is a wrapper, which CMake refuses as the HIP compiler. The SDK's clang is the one that it runs.
  _hipwright_is_hipcc(is_hipcc "${sdk_requested_compiler}")
  if(NOT sdk_requested_compiler STREQUAL "" AND NOT is_hipcc)
    _hipwright_write(${sdk} compiler "${sdk_requested_compiler}")
    return()
  endif()

  _hipwright_environment_part(folders ${sdk} HIP_CLANG_PATH clang++ clang++.exe)
  set(origin "the SDK")
  if(NOT folders STREQUAL "")
    set(origin "HIP_CLANG_PATH in the environment")
  endif()
  _hipwright_get(layouts _HIPWRIGHT_LAYOUT names)
  foreach(layout IN LISTS layouts)
    _hipwright_layout_paths(listed _HIPWRIGHT_LAYOUT/${layout} COMPILER "${sdk_root}")
    _hipwright_ask_layout(found _HIPWRIGHT_LAYOUT/${layout} FIND_COMPILER ${sdk})
    list(APPEND folders ${listed} ${found})
  endforeach()
  list(REMOVE_DUPLICATES folders)
  set(candidates "")
  foreach(folder IN LISTS folders)
    list(APPEND candidates "${folder}/clang++.exe" "${folder}/clang++" "${folder}/amdclang++")
  endforeach()
  _hipwright_first_existing(compiler ${candidates})

  _hipwright_write(${sdk} compiler "${compiler}" compiler_origin "${origin}")
  if(compiler STREQUAL "")
    list(JOIN folders "\n  " tried)
    _hipwright_fail(
      ${sdk}
      "The SDK in ${sdk_root} has no clang++. Tried:\n  ${tried}\n"
      "Install its compiler (Debian and Ubuntu: hipcc), or name one with -DCMAKE_HIP_COMPILER=<clang++>."
    )
  endif()
endfunction()

# Writes compiler_version (the major one), resource_dir and tool_dir.
function(_hipwright_identify_sdk_compiler sdk)
  _hipwright_read(sdk compiler compiler_origin)
  _hipwright_result_key(key identity FILES "${sdk_compiler}")
  if(NOT DEFINED CACHE{${key}})
    execute_process(
      COMMAND "${sdk_compiler}" -v -print-resource-dir
      RESULT_VARIABLE status
      OUTPUT_VARIABLE output
      ERROR_VARIABLE banner
      ENCODING UTF-8
    )
    if(NOT status EQUAL 0 OR NOT banner MATCHES "clang version ([0-9]+).*InstalledDir: ([^\r\n]*)")
      string(REGEX MATCH "^[^\n]*" said "${banner}${output}${status}")
      _hipwright_fail(
        ${sdk}
        "The compiler '${sdk_compiler}' (from ${sdk_compiler_origin}) is not a working clang, and only clang compiles "
        "HIP for AMD GPUs. It said:\n  ${said}\nName the SDK's clang++, or remove that setting to have it found."
      )
      return()
    endif()
    set(version "${CMAKE_MATCH_1}")
    _hipwright_clean_path(tool_dir "${CMAKE_MATCH_2}")
    _hipwright_clean_path(resource_dir "${output}")
    # Before clang 19, InstalledDir is the folder of the link that was called. Nix's resource folder lies apart.
    if(resource_dir MATCHES "^(.*)/lib[^/]*/clang/[^/]+$")
      set(tool_dir "${CMAKE_MATCH_1}/bin")
    endif()
    set(${key} "${version};${resource_dir};${tool_dir}" CACHE INTERNAL "")
  endif()
  set(identity "$CACHE{${key}}")
  list(POP_FRONT identity version resource_dir tool_dir)
  _hipwright_write(${sdk} compiler_version "${version}" resource_dir "${resource_dir}" tool_dir "${tool_dir}")
endfunction()
