# Makes one precompiled header a pass, from an empty source and so from the forced headers alone. Its name is the digest
# of its flags: sources with equal flags share it, and no source can get one that was made with other macros.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Products.cmake")

# Gives the flags that use the passes' headers, and makes those that are missing or out of date.
function(_hipwright_precompile out compile passes)
  set(${out} "" PARENT_SCOPE)
  _hipwright_read(compile flags folder object source precompile)
  _hipwright_flags_choose_output(unusual "${compile_flags}")
  file(READ "${compile_precompile}" lone_sources)
  _hipwright_unescape(source "${compile_source}")
  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  string(FIND "${lone_sources}" "\n${source}\n" position)
  if(unusual OR NOT position EQUAL -1)
    return()
  endif()
  list(FILTER passes INCLUDE REGEX "^(gfx|host$)")
  file(MAKE_DIRECTORY "${compile_folder}/precompiled")
  _hipwright_short_path(folder "${compile_folder}/precompiled")

  set(digests "")
  foreach(pass IN LISTS passes)
    _hipwright_pass_flags(flags "${compile_flags}" ${pass})
    _hipwright_command_digest(digest ${compile} "${flags}")
    _hipwright_write(_HIPWRIGHT_HEADER_${digest} flags "${flags}" pass ${pass})
    list(APPEND digests ${digest})
  endforeach()
  _hipwright_claim_headers("${folder}" "${compile_object}" "${digests}")

  # Jobs that start together each take a header that no other is making, and only then wait.
  set(result "")
  set(waiting "${digests}")
  foreach(patience IN ITEMS "TIMEOUT;0" "")
    foreach(digest IN LISTS waiting)
      set(header "${folder}/${digest}.pch")
      _hipwright_current_inputs(inputs "${header}" ${digest})
      if(inputs STREQUAL "")
        file(LOCK "${CMAKE_CURRENT_BINARY_DIR}/${header}.lock" RESULT_VARIABLE busy ${patience})
        if(NOT busy STREQUAL "0")
          continue()
        endif()
        _hipwright_make_header(${compile} "${header}" ${digest})
        file(LOCK "${CMAKE_CURRENT_BINARY_DIR}/${header}.lock" RELEASE)
      endif()
      list(REMOVE_ITEM waiting ${digest})
    endforeach()
  endforeach()

  foreach(digest pass IN ZIP_LISTS digests passes)
    if(EXISTS "${folder}/${digest}.pch" AND NOT digest IN_LIST waiting)
      # An empty one was refused, and all passes must agree about the variables that caused that.
      file(SIZE "${CMAKE_CURRENT_BINARY_DIR}/${folder}/${digest}.pch" size)
      if(size EQUAL 0)
        return()
      endif()
      list(APPEND result -Xarch_${pass} "-Wp,-include-pch,${folder}/${digest}.pch")
    endif()
  endforeach()
  set(${out} "${result}" PARENT_SCOPE)
endfunction()

# A header that does not compile by itself is left out. The source's compile then shows the errors, or works as text.
function(_hipwright_make_header compile header digest)
  _hipwright_current_inputs(inputs "${header}" ${digest})
  if(NOT inputs STREQUAL "")
    return()
  endif()
  _hipwright_get(flags _HIPWRIGHT_HEADER_${digest} flags)
  _hipwright_get(pass _HIPWRIGHT_HEADER_${digest} pass)
  _hipwright_escape(source "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/empty.hip")
  set(side device)
  if(pass STREQUAL "host")
    set(side host)
  endif()
  _hipwright_behind_launcher(maker ${compile})
  set(pass_flags "${flags}")
  _hipwright_print_rule_flags(rule_flags ${side} "")
  list(
    APPEND flags
    ${rule_flags}
    -S
    -Xclang
    -emit-pch
    -fpch-instantiate-templates
    -o
    "${header}"
    -x
    hip
    "${source}"
  )

  _hipwright_begin_product("${header}")
  _hipwright_ask_compiler(status output errors ${maker} "${flags}")
  if(NOT status STREQUAL "0")
    file(REMOVE "${header}")
    message(NOTICE "Hipwright: the headers do not precompile for ${pass}, so they are included as text.")
    return()
  endif()
  if(NOT errors STREQUAL "")
    string(STRIP "${errors}" errors)
    message(NOTICE "${errors}")
  endif()
  if(side STREQUAL "device")
    _hipwright_refuse_lossy_header(${maker} "${pass_flags}" "${header}" "${source}")
  endif()
  _hipwright_take_printed_rules(inputs "${output}")
  _hipwright_finish_product("${header}" ${digest} "${inputs}")
endfunction()

# A launcher may add flags, which the header needs too. A compiler cache adds none, and must not see this compile.
function(_hipwright_behind_launcher out compile)
  _hipwright_read(compile launcher compiler cache object)
  if(compile_cache STREQUAL "")
    list(PREPEND compile_compiler ${compile_launcher})
  endif()
  _hipwright_record(maker)
  _hipwright_write(${maker} compiler "${compile_compiler}" object "${compile_object}")
  set(${out} "${maker}" PARENT_SCOPE)
endfunction()

# clang does not record in a precompiled header which device variables its host code uses. One that is static or inline
# then counts as never written, and kernels read a constant. So the header is emptied unless it gives the text's variables.
function(_hipwright_refuse_lossy_header compile flags header source)
  string(REGEX MATCHALL ";-include;[^;]+" included ";${flags}")
  list(FILTER included EXCLUDE REGEX "^(-include)?$|/include/hipwright/")
  if(included STREQUAL "")
    return()
  endif()
  list(
    APPEND flags
    -S
    -emit-llvm
    -Xclang
    -disable-llvm-passes
    -fuse-cuid=none
    -o
    -
    -x
    hip
    "${source}"
  )
  set(pattern "@[^ \n]+ = [a-z_ ()0-9]*externally_initialized")
  _hipwright_ask_compiler(status output errors ${compile} "${flags}")
  string(REGEX MATCHALL "${pattern}" lost "${output}")
  if(NOT lost STREQUAL "")
    _hipwright_ask_compiler(status output errors ${compile} "-Wp,-include-pch,${header};${flags}")
    string(REGEX MATCHALL "${pattern}" kept "${output}")
    list(TRANSFORM lost REPLACE "^@([^ ]+) .*" "\\1")
    list(TRANSFORM kept REPLACE "^@([^ ]+) .*" "\\1")
    list(REMOVE_ITEM lost ${kept} "")
  endif()
  if(NOT lost STREQUAL "")
    file(WRITE "${header}" "")
    list(JOIN lost ", " names)
    message(
      NOTICE
      "Hipwright: the headers are included as text, because precompiling loses device variables that their host code "
      "uses: ${names}. Move that host code out of the precompiled headers."
    )
  endif()
endfunction()

# Records which headers an object uses. When that changes, those that no object uses any more are deleted.
function(_hipwright_claim_headers folder object digests)
  string(MD5 name "${CMAKE_CURRENT_BINARY_DIR}/${object}")
  set(claim "${folder}/claims/${name}")
  set(dropped "")
  if(EXISTS "${claim}")
    file(READ "${claim}" dropped)
    if(dropped STREQUAL digests)
      return()
    endif()
  endif()
  file(LOCK "${CMAKE_CURRENT_BINARY_DIR}/${folder}/claims.lock" GUARD FUNCTION)
  # Each header has a folder of its users' names, so that no compile has to read all the claims.
  foreach(digest IN LISTS digests)
    file(WRITE "${folder}/claims/${digest}.users/${name}" "")
  endforeach()
  file(WRITE "${claim}" "${digests}")
  list(REMOVE_ITEM dropped ${digests})
  foreach(digest IN LISTS dropped)
    file(REMOVE "${folder}/claims/${digest}.users/${name}")
    string(REGEX REPLACE "[][*?]" "?" pattern "${CMAKE_CURRENT_BINARY_DIR}/${folder}/claims/${digest}.users")
    file(GLOB users "${pattern}/*")
    if(users STREQUAL "")
      set(header "${folder}/${digest}.pch")
      file(REMOVE_RECURSE "${folder}/claims/${digest}.users" "${header}" "${header}.receipt" "${header}.lock")
    endif()
  endforeach()
endfunction()
