_hipwright_include(plan/Settings plan/collect/GeneratorExpressions plan/decide/Actions toolchain/Launcher)

#[=[.md:
## PRECOMPILE_HEADERS

`OFF`, the default, `ON`, or a list of headers. `ON` precompiles what is forced into every source anyway: clang's HIP
headers, and any `-include`. That is safe for any source. Headers that you name are forced in too, in their order, and
precompiled. [Build speed](build-speed.md) has the gains.

Names are spelt as for `target_precompile_headers()`: `<vector>`, `[["config.hpp"]]`, a path, or a generator expression
that gives one of these or a full path. Only `;` divides them. A relative path starts in the calling directory. In the
variable or the property, it starts in the target's directory or the nearest one above that has the file.

Sources with equal flags share one precompiled header a pass, across targets too. A source whose flags no other has
parses the headers itself, and `hipwright-explain` names it. Under nvcc every source does.
#]=]
_hipwright_setting(PRECOMPILE_HEADERS DEFAULT off)
_hipwright_record_type(HEADER_LIST headers)

# For the command, whose relative paths start in the calling directory.
function(_hipwright_locate_precompile_headers out text)
  _hipwright_whole_items(names "${text}")
  set(located "")
  foreach(name IN LISTS names)
    if(name MATCHES "^[^<\"$].*[./]")
      cmake_path(ABSOLUTE_PATH name NORMALIZE)
    endif()
    list(APPEND located "${name}")
  endforeach()
  set(${out} "${located}" PARENT_SCOPE)
endfunction()

# A value must be plain text, so the names themselves are kept in a record.
function(_hipwright_parse_precompile_headers out text origin)
  _hipwright_whole_items(names "${text}")
  set(headers "")
  set(value "")
  foreach(name IN LISTS names)
    if(name MATCHES "^(<[^>]*|\"[^\"]*)$")
      message(FATAL_ERROR "Hipwright: '${name}' in ${origin} lacks its closing mark. Write <name> or \"name\".")
    elseif(name MATCHES "[./<\"]")
      list(APPEND headers "${name}")
    else()
      _hipwright_parse_boolean(value "${name}" "${origin}, where a header needs an extension or angle brackets,")
    endif()
  endforeach()
  if(NOT headers STREQUAL "" AND value STREQUAL "off")
    message(FATAL_ERROR "Hipwright: ${origin} is '${text}', which is off and also names headers. Keep one of the two.")
  elseif(NOT headers STREQUAL "")
    list(JOIN headers ", " value)
    if(headers MATCHES "\\$<|[=,]")
      string(MD5 hash "${headers}")
      string(SUBSTRING ${hash} 0 8 hash)
      string(REGEX REPLACE "[$=]" "" value "${value} (${hash})")
    endif()
    _hipwright_write("_HIPWRIGHT_HEADER_LIST/${value}" headers "${headers}")
  elseif(value STREQUAL "")
    set(value off)
  endif()
  set(${out} "${value}" PARENT_SCOPE)
endfunction()

function(_hipwright_decide_precompile_headers unit choice value)
  if(value STREQUAL "off")
    return()
  endif()
  _hipwright_get(headers "_HIPWRIGHT_HEADER_LIST/${value}" headers)
  _hipwright_act(${choice} force_headers ${headers})
  _hipwright_read(unit backend)
  _hipwright_get(obstacle _HIPWRIGHT_LAUNCHER obstacle)
  if(NOT unit_backend STREQUAL "clang")
    set(obstacle "nvcc cannot precompile")
  elseif(obstacle STREQUAL "")
    _hipwright_act(${choice} launch precompile)
    return()
  endif()
  _hipwright_read(choice reason)
  _hipwright_write(${choice} reason "${choice_reason}, but not precompiled: ${obstacle}")
  _hipwright_act(${choice} notice "<TARGETS> includes its PRECOMPILE_HEADERS without precompiling them, because ${obstacle}.")
endfunction()
