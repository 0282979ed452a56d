# The steps of a split source. The build holds a stub source for each architecture and one for the host, with the
# source's own flags, so the build tool schedules them. The host's comes last, and its object holds everything.
# The other steps, and the source's own, give empty objects.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Passes.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Products.cmake")

function(_hipwright_compile_split_step compile)
  _hipwright_read(compile flags source split depfile rule)
  _hipwright_flag_architectures(architectures "${compile_flags}")
  _hipwright_can_split(can_split "${compile_flags}" "${architectures}")
  _hipwright_paths_to_rule_files(files "${compile_source}")

  if(compile_split STREQUAL "source")
    if(NOT can_split)
      _hipwright_compile_whole(${compile})
      return()
    endif()
  else()
    _hipwright_unescape(stub "${compile_source}")
    _hipwright_enter_stub(pass ${compile} "${stub}")
    if(can_split AND pass STREQUAL "host")
      _hipwright_compile_host_step(${compile})
      return()
    elseif(can_split AND pass IN_LIST architectures)
      _hipwright_code_object(code_object inputs ${compile} ${pass})
      _hipwright_return_after_failure()
      list(APPEND files ${inputs})
    endif()
    # The host's step depends on this file.
    file(TOUCH "${stub}.done")
  endif()
  _hipwright_write_empty_object(${compile})
  _hipwright_write_depfile("${compile_depfile}" "${compile_rule}" "${files}")
endfunction()

# Configure checks the flags that it can see. A linked library may bring others.
function(_hipwright_can_split out flags architectures)
  _hipwright_flags_choose_output(unusual "${flags}")
  if("--offload-new-driver" IN_LIST flags)
    set(unusual TRUE)
  endif()
  list(FILTER flags INCLUDE REGEX "^-f(no-)?gpu-rdc$")
  set(others "${architectures}")
  list(FILTER others EXCLUDE REGEX "^gfx")
  if(unusual OR flags MATCHES "-fgpu-rdc$" OR architectures STREQUAL "" OR NOT others STREQUAL "")
    set(${out} FALSE PARENT_SCOPE)
  else()
    set(${out} TRUE PARENT_SCOPE)
  endif()
endfunction()

# A stub is comments: its pass, its source, and then the source's OBJECT_DEPENDS. The compile becomes the source's.
function(_hipwright_enter_stub pass_out compile stub)
  file(READ "${stub}" text)
  _hipwright_escape(text "${text}")
  string(REGEX MATCHALL "[^\r\n]+" lines "${text}")
  list(TRANSFORM lines REPLACE "^// [a-z]+: " "")
  list(POP_FRONT lines pass source)
  string(REGEX REPLACE "(:xnack.)(:sramecc.)" "\\2\\1" pass "${pass}")

  # The passes must agree on the ID that names a source's static variables. clang would take it from their flags.
  get_filename_component(stubs "${stub}" DIRECTORY)
  string(MD5 identity "${stubs}")
  _hipwright_read(compile folder flags)
  if(NOT ";${compile_flags}" MATCHES ";-(cuid=|fuse-cuid=none)")
    _hipwright_append(${compile} source_flags -cuid=${identity})
  endif()
  _hipwright_append(${compile} inputs ${lines})
  file(MAKE_DIRECTORY "${compile_folder}/split/${identity}")
  _hipwright_short_path(products "${compile_folder}/split/${identity}")
  _hipwright_write(${compile} source "${source}" products "${products}")
  _hipwright_call_hook(${compile})
  set(${pass_out} "${pass}" PARENT_SCOPE)
endfunction()

# Gives an architecture's code object and the files that it was made from. A change to the list of architectures makes
# the build tool run every step again, so one that is up to date is not compiled.
function(_hipwright_code_object out inputs_out compile architecture)
  _hipwright_read(compile flags source source_flags inputs products)
  string(REPLACE ":" "_" product "${compile_products}/${architecture}.hsaco")
  _hipwright_pass_flags(flags "${compile_flags}" ${architecture})
  _hipwright_command_digest(digest ${compile} "${flags};${compile_source_flags};${compile_source};${compile_inputs}")
  _hipwright_current_inputs(files "${product}" ${digest})
  if(files STREQUAL "")
    _hipwright_begin_product("${product}")
    _hipwright_run_device_passes(files ${compile} "${flags}" ${architecture} "-o;${product};-c;${compile_source}")
    _hipwright_paths_to_rule_files(inputs "${compile_inputs}")
    list(APPEND files ${inputs})
    _hipwright_read(compile failure)
    if(compile_failure STREQUAL "")
      _hipwright_finish_product("${product}" ${digest} "${files}")
    endif()
  endif()
  set(${out} "${product}" PARENT_SCOPE)
  set(${inputs_out} "${files}" PARENT_SCOPE)
endfunction()

function(_hipwright_compile_host_step compile)
  _hipwright_read(compile flags source_flags)
  _hipwright_bundle(bundle device_files ${compile})
  _hipwright_return_after_failure()
  _hipwright_pass_flags(flags "${compile_flags};${compile_source_flags}" host)
  _hipwright_precompiled_flags(own_flags ${compile} host)
  list(APPEND own_flags -Xclang -fcuda-include-gpubinary -Xclang "${bundle}")
  _hipwright_file_arguments(files ${compile})
  _hipwright_run_compiler(output ${compile} "${flags}" "${own_flags}" "${files}")
  _hipwright_relay_output("${output}")
  file(REMOVE "${bundle}")
  _hipwright_return_after_failure()
  _hipwright_finish_depfile(${compile} "${device_files}")
endfunction()

# Bundles the code objects with the command that the driver would have run, so that names, alignment and compression
# are its own. The bundle is named by its content, which a compiler cache would not read.
function(_hipwright_bundle out inputs_out compile)
  set(${out} "" PARENT_SCOPE)
  set(${inputs_out} "" PARENT_SCOPE)
  _hipwright_read(compile flags source products)
  set(bundle "${compile_products}/bundle")
  set(
    flags
    ${compile_flags}
    --cuda-device-only
    --gpu-bundle-output
    "-###"
    -o
    "${bundle}"
    -c
    ${compile_source}
  )
  _hipwright_ask_compiler(status output errors ${compile} "${flags}")
  if(NOT errors MATCHES "\n *(\"[^\n]*clang-offload-bundler[^\n]*\"-targets=([^\"]+)\"[^\n]*)")
    message(FATAL_ERROR "Hipwright: the compiler did not say how to bundle. Turn SPLIT_ARCHITECTURES off.\n${errors}")
  endif()
  string(REPLACE "," ";" targets "${CMAKE_MATCH_2}")
  _hipwright_split_command_line(command "${CMAKE_MATCH_1}")
  list(FILTER command EXCLUDE REGEX "^-input=")

  set(inputs "")
  foreach(target IN LISTS targets)
    set(input "${compile_products}/host")
    if(target MATCHES "-(gfx.*)")
      _hipwright_code_object(input files ${compile} ${CMAKE_MATCH_1})
      _hipwright_return_after_failure()
      list(APPEND inputs ${files})
    else()
      file(TOUCH "${input}")
    endif()
    list(APPEND command "-input=${input}")
  endforeach()
  _hipwright_run_shown(output ${compile} "${command}")
  _hipwright_return_after_failure()
  file(MD5 "${bundle}" digest)
  file(RENAME "${bundle}" "${bundle}-${digest}")
  set(${out} "${bundle}-${digest}" PARENT_SCOPE)
  set(${inputs_out} "${inputs}" PARENT_SCOPE)
endfunction()

# It gets the flags that mark an object, since one without the others' marks turns off -fcf-protection and its like.
function(_hipwright_write_empty_object compile)
  _hipwright_read(compile flags folder object)
  string(REGEX REPLACE ";-Xarch_(device|gfx[^;]+);[^;]+" "" flags ";${compile_flags}")
  string(REPLACE ";-target;" ";--target=" flags "${flags}")
  list(FILTER flags INCLUDE REGEX "^(--target=|-m(32|64|abi=|arch=|branch-protection=)|-fcf-protection)")
  _hipwright_command_digest(digest ${compile} "${flags}")
  file(MAKE_DIRECTORY "${compile_folder}/split")
  _hipwright_short_path(empty "${compile_folder}/split/${digest}.o")
  file(LOCK "${CMAKE_CURRENT_BINARY_DIR}/${empty}.lock" GUARD FUNCTION)
  if(NOT EXISTS "${empty}")
    _hipwright_escape(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/empty.hip")
    list(
      APPEND flags
      -o
      "${empty}"
      -c
      -x
      c++
      "${source}"
    )
    _hipwright_ask_compiler(status output errors ${compile} "${flags}")
    if(NOT status STREQUAL "0")
      message(FATAL_ERROR "Hipwright: the compiler made no empty object. Turn SPLIT_ARCHITECTURES off.\n${errors}")
    endif()
  endif()
  _hipwright_unescape(object "${compile_object}")
  file(COPY_FILE "${empty}" "${object}")
  file(TOUCH "${object}")
endfunction()
