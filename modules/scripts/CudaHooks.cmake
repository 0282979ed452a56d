# What Compile.cmake does for a CUDA source that is compiled as HIP.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/compile/CudaLaunches.cmake")

function(_hipwright_before_compile compile)
  _hipwright_read(compile flags source)
  _hipwright_include_folders(folders "${compile_flags}" "I|iquote")
  _hipwright_include_folders(system_folders "${compile_flags}" isystem)
  _hipwright_own_files(files "${compile_source}" "${folders}" "${system_folders}")
  string(REGEX MATCH "-D_HIPWRIGHT_DOUBTFUL_CAPABILITY=([0-9]+)" doubt "${compile_flags}")
  set(capability "${CMAKE_MATCH_1}")
  set(tests "")
  set(has_assembly FALSE)
  foreach(file IN LISTS files)
    _hipwright_unescape(path "${file}")
    file(READ "${path}" text)
    _hipwright_correct_launches(${compile} "${path}" "${text}")
    if(NOT capability STREQUAL "")
      _hipwright_first_later_architecture_test(line "${text}" ${capability}0)
      list(TRANSFORM line PREPEND "${file}:")
      list(APPEND tests ${line})
    endif()
    if(text MATCHES "asm[_a-z \t]*\\(")
      set(has_assembly TRUE)
    endif()
  endforeach()
  if(NOT tests STREQUAL "")
    _hipwright_report_architecture_tests("${tests}" ${capability})
  endif()
  if(has_assembly AND "-fgpu-rdc" IN_LIST compile_flags)
    _hipwright_report_relocatable_ptx(${compile})
  endif()
endfunction()

function(_hipwright_after_failure compile errors)
  if(errors MATCHES "error: [^\n]*(in asm|inline asm|inline assembly|invalid instruction)|<inline asm>:")
    _hipwright_explain_ptx("inline PTX has no counterpart on AMD GPUs.")
  endif()
endfunction()

function(_hipwright_include_folders out flags names)
  string(REGEX MATCHALL ";-(${names});?[^;]+" folders ";${flags}")
  list(TRANSFORM folders REPLACE "^-(${names})" "")
  list(REMOVE_ITEM folders "")
  set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# Gives a source and every file that an #include leads to, beside its includer or in one of the folders, whatever its
# condition. System folders hold libraries that would take seconds to read, so only CUDA's file names are sought there.
function(_hipwright_own_files out source folders system_folders)
  set(pending "${source}")
  set(files "${source}")
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending file)
    _hipwright_unescape(path "${file}")
    file(READ "${path}" text)
    string(REGEX MATCHALL "#[ \t]*include[ \t]*[\"<][^][\">;\n]+" names "${text}")
    list(TRANSFORM names REPLACE "^[^\"<]+.(.*)" "\\1")
    cmake_path(GET file PARENT_PATH beside)
    foreach(name IN LISTS names)
      set(searched "${beside}" ${folders})
      if(name MATCHES "\\.cuh?$")
        list(APPEND searched ${system_folders})
      endif()
      foreach(folder IN LISTS searched)
        cmake_path(ABSOLUTE_PATH folder OUTPUT_VARIABLE folder)
        cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${folder}" NORMALIZE OUTPUT_VARIABLE candidate)
        _hipwright_unescape(path "${candidate}")
        if(EXISTS "${path}" AND NOT IS_DIRECTORY "${path}" AND NOT candidate IN_LIST files)
          list(APPEND files "${candidate}")
          list(APPEND pending "${candidate}")
        endif()
      endforeach()
    endforeach()
  endwhile()
  set(${out} "${files}" PARENT_SCOPE)
endfunction()

# Gives the number of the first line that compares __CUDA_ARCH__ with more than this, or with a macro, or nothing.
function(_hipwright_first_later_architecture_test out text highest)
  set(${out} "" PARENT_SCOPE)
  set(comparison "[ \t()]*[<>=!]=?[ \t()]*")
  string(
    REGEX MATCHALL
    "__CUDA_ARCH__${comparison}[A-Za-z0-9_]+|[A-Za-z0-9_]+${comparison}__CUDA_ARCH__"
    tests
    "${text}"
  )
  foreach(test IN LISTS tests)
    string(REGEX REPLACE "__CUDA_ARCH__|[ \t()<>=!]" "" other "${test}")
    if(NOT other LESS_EQUAL highest)
      string(FIND "${text}" "${test}" position)
      string(SUBSTRING "${text}" 0 ${position} before)
      string(REGEX REPLACE "[^\n]+" "" line_ends "${before}\n")
      string(LENGTH "${line_ends}" line)
      set(${out} "${line}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(_hipwright_report_architecture_tests places capability)
  list(TRANSFORM places APPEND ": warning: this tests __CUDA_ARCH__, which is ${capability}0 here\n")
  list(JOIN places "" text)
  _hipwright_unescape(text "${text}")
  message(
    NOTICE
    "${text}Hipwright: the project names only later GPUs, so a kernel may be left empty. Configure with "
    "-DHIPWRIGHT_CUDA_CAPABILITY=${capability} if such tests have a path for older GPUs, or with a higher one if not."
  )
endfunction()

# Relocatable code is assembled at the link, whose error names no file. Nor need the link fail: it drops unused code.
function(_hipwright_report_relocatable_ptx compile)
  _hipwright_read(compile flags source_flags source object)
  _hipwright_flag_architectures(architectures "${compile_flags}")
  list(GET architectures 0 architecture)
  _hipwright_pass_flags(flags "${compile_flags};${compile_source_flags}" ${architecture})
  list(
    APPEND flags
    -w
    -fno-color-diagnostics
    -Xclang
    -emit-obj
    -o
    "${compile_object}.asm"
    -c
    ${compile_source}
  )
  _hipwright_ask_compiler(status output errors ${compile} "${flags}")
  _hipwright_unescape(product "${compile_object}.asm")
  file(REMOVE "${product}")
  if(errors MATCHES "([^\n]+:[0-9]+):[0-9]+: error: [^\n]*\n([^\n]*\n)?([^\n]*\n)?<inline asm>:")
    _hipwright_explain_ptx(
      "${CMAKE_MATCH_1} has inline PTX, which has no counterpart on AMD GPUs, and fails the link if a kernel uses it."
    )
  endif()
endfunction()

function(_hipwright_explain_ptx fault)
  message(
    NOTICE
    "Hipwright: ${fault} Keep it under #ifndef __HIP__, and give the other branch the same in C++ or CUDA's intrinsics."
  )
endfunction()
