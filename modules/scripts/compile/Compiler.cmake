# Takes a compile command apart, and runs the compiler with other arguments.
#
# A compile is a record. Its fields are escaped lists (Commands.cmake):
#   launcher, compiler, flags, source, object, depfile, rule   the parts of the command; rule is the depfile's target
#   source_flags, inputs                                       what a hook adds for this source alone
#   split                                                      `source` or `stub`, if the build marked it so
#   failure                                                    the status of a command that failed
#   cache, scan, folder, precompile                            the launcher's options
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/../../support/Records.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Commands.cmake")

# Fills the record, and tells whether the command compiles HIP into an object in the way that CMake's rules do.
function(
  _hipwright_parse_compile
  out
  compile
  command
  compiler
  is_hipcc
)
  set(${out} FALSE PARENT_SCOPE)
  if(CMAKE_HOST_WIN32)
    string(REPLACE "/" "\\" compiler "${compiler}")
  endif()
  _hipwright_escape(compiler "${compiler}")
  list(FIND command "${compiler}" position)
  if(position EQUAL -1)
    return()
  endif()
  list(SUBLIST command 0 ${position} launcher)
  list(SUBLIST command ${position} -1 command)
  if(NOT command MATCHES "^(.*);-MD;-MT;([^;]+);-MF;([^;]+)(.*);-o;([^;]+)(.*);-c;([^;]+)$")
    return()
  endif()
  set(source "${CMAKE_MATCH_7}")
  _hipwright_write(${compile} rule "${CMAKE_MATCH_2}" depfile "${CMAKE_MATCH_3}" object "${CMAKE_MATCH_5}")
  # CXX="ccache clang++" is a compiler of two arguments.
  string(REGEX MATCH "^([^;]+(;[^-;][^;]*)*)(.*)" flags "${CMAKE_MATCH_1}${CMAKE_MATCH_4}${CMAKE_MATCH_6}")
  set(compiler "${CMAKE_MATCH_1}")
  set(flags "${CMAKE_MATCH_3}")

  if(flags MATCHES ".*;-x;?([^;]+)")
    if(NOT CMAKE_MATCH_1 STREQUAL "hip")
      return()
    endif()
  elseif(NOT is_hipcc AND NOT source MATCHES "\\.hip$")
    return()
  endif()

  if(flags MATCHES ";-D_HIPWRIGHT_SPLIT=([a-z]+)")
    _hipwright_write(${compile} split "${CMAKE_MATCH_1}")
    string(REPLACE "${CMAKE_MATCH_0}" "" flags "${flags}")
  endif()
  string(REGEX REPLACE "^;" "" flags "${flags}")
  _hipwright_write(${compile} launcher "${launcher}" compiler "${compiler}" flags "${flags}" source "${source}")
  set(${out} TRUE PARENT_SCOPE)
endfunction()

# Some versions of ccache drop -Xarch_ flags in silence, and others will not cache a mix of them.
function(_hipwright_guard_flags out flags cache)
  if(cache STREQUAL "ccache")
    list(TRANSFORM flags REPLACE "^-Xarch_.+" "--ccache-skip;\\0;--ccache-skip")
  endif()
  set(${out} "${flags}" PARENT_SCOPE)
endfunction()

# Runs a command whose errors the user sees, and gives its standard output.
function(_hipwright_run_shown output_out compile command)
  _hipwright_execute(status output errors "${command}" ECHO_ERROR_VARIABLE)
  if(NOT status MATCHES "^[0-9]+$")
    list(GET command 0 program)
    string(APPEND status " (${program})")
  endif()
  if(NOT status STREQUAL "0")
    _hipwright_write(${compile} failure "${status}")
    if(COMMAND _hipwright_after_failure)
      _hipwright_after_failure(${compile} "${errors}")
    endif()
  endif()
  set(${output_out} "${output}" PARENT_SCOPE)
endfunction()

macro(_hipwright_return_after_failure)
  _hipwright_read(compile failure)
  if(NOT compile_failure STREQUAL "")
    return()
  endif()
endmacro()

# Runs a command that is not a HIP compile.
function(_hipwright_pass_through compile command)
  _hipwright_read(compile cache)
  # A target with two compilers has a launcher for each, and the last one guards.
  if(NOT command MATCHES "/Compile\\.cmake;--;")
    _hipwright_guard_flags(command "${command}" "${compile_cache}")
  endif()
  _hipwright_run_shown(output ${compile} "${command}")
  _hipwright_relay_output("${output}")
endfunction()

# Gives the arguments that name the source and the outputs.
function(_hipwright_file_arguments out compile)
  _hipwright_read(compile source object depfile rule)
  set(${out} "-MD;-MT;${compile_rule};-MF;${compile_depfile};-o;${compile_object};-c;${compile_source}" PARENT_SCOPE)
endfunction()

# Runs the compiler behind the user's launcher, and gives its standard output.
# `own_flags` are ours, and `files` names the source and the outputs.
function(
  _hipwright_run_compiler
  output_out
  compile
  flags
  own_flags
  files
)
  _hipwright_read(compile launcher compiler object cache)
  if(compile_cache STREQUAL "sccache" AND NOT own_flags STREQUAL "")
    # sccache would part -Xarch_ from its -Wp, flag. So clang gets them from the environment, and sccache their digest.
    string(MD5 digest "${own_flags}")
    list(APPEND flags -frandom-seed=${digest})
    list(JOIN own_flags " +" edits)
    set(environment "CCC_OVERRIDE_OPTIONS=# $ENV{CCC_OVERRIDE_OPTIONS} +${edits}")
    list(PREPEND compile_launcher "${environment}")
  else()
    list(APPEND flags ${own_flags})
  endif()
  if(compile_cache STREQUAL "ccache")
    # In depend mode ccache would trust the host pass's depfile.
    list(FILTER compile_launcher EXCLUDE REGEX "^(CCACHE_DEPEND|depend_mode)=")
    unset(ENV{CCACHE_DEPEND})
    set(ENV{CCACHE_NODEPEND} 1)
  endif()
  # The compiler writes to a pipe here, where make gave it a terminal.
  if(DEFINED ENV{MAKE_TERMERR} AND NOT "$ENV{TERM}" MATCHES "^(dumb)?$" AND "$ENV{NO_COLOR}" STREQUAL "")
    list(PREPEND flags -fcolor-diagnostics)
  endif()
  _hipwright_guard_flags(flags "${flags}" "${compile_cache}")
  _hipwright_fit_flags(flags "${flags}" "${compile_object}.flags")
  string(JOIN ";" command ${compile_launcher} ${compile_compiler} ${flags} ${files})
  _hipwright_run_shown(output ${compile} "${command}")
  set(${output_out} "${output}" PARENT_SCOPE)
endfunction()

# Runs the compiler by itself and shows nothing, for what no compiler cache should see.
function(
  _hipwright_ask_compiler
  status_out
  output_out
  errors_out
  compile
  flags
)
  _hipwright_read(compile compiler object)
  _hipwright_fit_flags(flags "${flags};-Qunused-arguments" "${compile_object}.flags")
  _hipwright_execute(status output errors "CCACHE_DISABLE=1;${compile_compiler};${flags}")
  set(${status_out} "${status}" PARENT_SCOPE)
  set(${output_out} "${output}" PARENT_SCOPE)
  set(${errors_out} "${errors}" PARENT_SCOPE)
endfunction()

# Gives the architectures that the flags ask for, each spelt as -Xarch_ needs it.
function(_hipwright_flag_architectures out flags)
  set(architectures "")
  list(FILTER flags INCLUDE REGEX "^--((no-)?(offload|cuda-gpu)-arch|amdgpu-target)=")
  foreach(flag IN LISTS flags)
    string(REGEX REPLACE "^[^=]*=" "" values "${flag}")
    string(REGEX REPLACE "(:xnack.)(:sramecc.)" "\\2\\1" values "${values}")
    string(REPLACE "," ";" values "${values}")
    if(NOT flag MATCHES "^--no-")
      list(APPEND architectures ${values})
    elseif(values STREQUAL "all")
      set(architectures "")
    else()
      list(REMOVE_ITEM architectures ${values})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES architectures)
  set(${out} "${architectures}" PARENT_SCOPE)
endfunction()

# Gives the flags that run one pass: `host`, or an architecture. A GPU's say nothing of the other GPUs.
function(_hipwright_pass_flags out flags pass)
  if(pass STREQUAL "host")
    set(${out} ${flags} --cuda-host-only -Qunused-arguments PARENT_SCOPE)
    return()
  endif()
  list(FILTER flags EXCLUDE REGEX "^--((no-)?(offload|cuda-gpu)-arch|amdgpu-target)=|^--(no-)?offload-compress")
  string(REGEX MATCH "^[^:]+" processor "${pass}")
  string(REGEX MATCHALL "-Xarch_gfx[^;]+;[^;]+" pairs "${flags}")
  while(NOT pairs STREQUAL "")
    list(POP_FRONT pairs selector flag)
    if(NOT selector MATCHES "^-Xarch_${processor}(:|$)")
      string(REPLACE ";${selector};${flag};" ";" flags ";${flags};")
    endif()
  endwhile()
  set(
    ${out}
    ${flags}
    --offload-arch=${pass}
    --cuda-device-only
    --no-gpu-bundle-output
    -Qunused-arguments
    PARENT_SCOPE
  )
endfunction()

# Tells whether the flags choose the passes or their output themselves.
function(_hipwright_flags_choose_output out flags)
  set(pattern "--(cuda|offload)-(device|host)-only|--genco|-E|-S|-emit-llvm|-fsyntax-only|--?save-temps[^;]*")
  set(${out} FALSE PARENT_SCOPE)
  if(";${flags};" MATCHES ";(${pattern});")
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# Gives the path from the working folder. Within the build tree it has none of the user's commas or spaces.
function(_hipwright_short_path out path)
  file(REAL_PATH "${CMAKE_CURRENT_BINARY_DIR}" here)
  get_filename_component(folder "${path}" DIRECTORY)
  get_filename_component(name "${path}" NAME)
  file(REAL_PATH "${folder}" folder)
  file(RELATIVE_PATH path "${here}" "${folder}/${name}")
  set(${out} "${path}" PARENT_SCOPE)
endfunction()
