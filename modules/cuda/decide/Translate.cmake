# Turns nvcc's flags into clang's. A flag that is a setting becomes the macro _HIPWRIGHT_NVCC_<name>, so it reaches
# each source in the way that the flag would have, and Settings.cmake finds it there.
_hipwright_include(cuda/Record cuda/collect/GeneratorExpressions cuda/decide/NvccFlags cuda/toolchain/Clang)
_hipwright_include(plan/Conditions toolchain/sdk/HostOnlyFlags)

# Translates the first flag of a list of words. Gives clang's flags for it, and how many words it took.
# With a compiler's command, a flag that neither the table nor that compiler knows is an error.
function(
  _hipwright_translate_flag
  flags_out
  count_out
  words
  origin
  compiler
)
  list(POP_FRONT words word)
  set(count 1)
  set(value "")
  set(name "${word}")
  set(has_value FALSE)
  if(word MATCHES "^(-[-A-Za-z_0-9]+)[= ](.*)$")
    set(name "${CMAKE_MATCH_1}")
    set(value "${CMAKE_MATCH_2}")
    set(has_value TRUE)
  endif()
  _hipwright_get(kind "_HIPWRIGHT_NVCC_FLAG/${name}" kind)
  if(kind STREQUAL "" AND word MATCHES "^(-t)([0-9]+)$|^(-[lL])(.+)$")
    set(name "${CMAKE_MATCH_1}${CMAKE_MATCH_3}")
    set(has_value TRUE)
  elseif(
    "${word};${words}"
      MATCHES
      "^-Werror[=; ](all-warnings|cross-execution-space-call|reorder|default-stream-launch|missing-launch-bounds|ext-lambda-captures-this|deprecated-declarations)"
  )
    set(name --Werror)
  elseif("${word};${words}" MATCHES "^-O(;[^0-9]|;$)")
    set(name -O1)
  endif()

  set(flag "_HIPWRIGHT_NVCC_FLAG/${name}")
  _hipwright_read(flag kind meaning takes_value)
  set(typed "${word}")
  if(
    NOT has_value
    AND
      (
        flag_takes_value
        OR word MATCHES "^-(Xarch_.*|Xclang|Xpreprocessor|mllvm|[DUI]|iquote|idirafter|-param|-config)$"
      )
  )
    if(words STREQUAL "")
      message(FATAL_ERROR "Hipwright: ${word} in ${origin} has no value. Write ${word}=<value>.")
    endif()
    list(GET words 0 value)
    set(count 2)
    string(APPEND typed " ${value}")
  endif()

  set(flags "")
  if(flag_kind STREQUAL "setting" AND flag_takes_value)
    _hipwright_parse_choice(value "${value}" "a boolean" "${name} in ${origin}" true false)
    set(flags -D_HIPWRIGHT_NVCC_${flag_meaning}=${value})
  elseif(flag_kind STREQUAL "setting")
    set(flags -D_HIPWRIGHT_NVCC_${flag_meaning})
  elseif(flag_kind STREQUAL "becomes" AND flag_takes_value)
    string(REPLACE "," ";" values "${value}")
    foreach(value IN LISTS values)
      string(REPLACE "@" "${value}" translated "${flag_meaning}")
      list(APPEND flags ${translated})
    endforeach()
  elseif(flag_kind STREQUAL "becomes")
    set(flags "${flag_meaning}")
  elseif(flag_kind STREQUAL "special")
    cmake_language(CALL ${flag_meaning} flags "${value}" "${origin}")
  elseif(flag_kind STREQUAL "macro")
    set(flags -D${flag_meaning})
    _hipwright_append(_HIPWRIGHT_CUDA dropped_flags "${typed}: clang always does this, so only its macro remains")
  elseif(flag_kind STREQUAL "dropped")
    _hipwright_append(_HIPWRIGHT_CUDA dropped_flags "${typed}: ${flag_meaning}")
  elseif(flag_kind STREQUAL "refused")
    _hipwright_get(is_check _HIPWRIGHT_CUDA is_check)
    if(NOT is_check)
      message(FATAL_ERROR "Hipwright: nvcc's flag ${name} in ${origin} cannot be used here. ${flag_meaning}")
    endif()
    # A check's answer is no, so clang gets a flag that it rejects.
    set(flags -famd-gpus-have-no${name})
  elseif(count EQUAL 2)
    set(flags "${word};${value}")
  elseif(word MATCHES "^-(f[-a-z=]+|Ofast)$")
    # CMake has nvcc forward what it does not know to the host compiler.
    _hipwright_nvcc_host_flags(flags "${word}" "${origin}")
  else()
    set(flags "${word}")
  endif()
  if(flag_kind MATCHES "^(|special)$" AND NOT flags STREQUAL "")
    _hipwright_keep_from_device(flags "${flags}" ";")
    _hipwright_require_known_flags("${flags}" "${typed}" "${origin}" "${compiler}")
  endif()
  set(${flags_out} "${flags}" PARENT_SCOPE)
  set(${count_out} "${count}" PARENT_SCOPE)
endfunction()

function(_hipwright_require_known_flags flags typed origin compiler)
  set(unusual "${flags}")
  list(FILTER unusual EXCLUDE REGEX "^-([WDUI]|[Og][0-3s]?$|w$|fPI[CE]$|pthread$|Xarch_)|^[^-]|\\$<")
  if(compiler STREQUAL "" OR unusual STREQUAL "")
    return()
  endif()
  _hipwright_clang_takes_flags(is_taken "${compiler}" "${flags}")
  # clang reads a misspelt -use_fast_math as the linker's -u, and merely leaves it unused.
  if(NOT is_taken OR unusual MATCHES "^-[deou]")
    string(REGEX MATCH "^[^= ]+" name "${typed}")
    _hipwright_get(spellings _HIPWRIGHT_NVCC_FLAGS spellings)
    if(name IN_LIST spellings)
      message(
        FATAL_ERROR
        "Hipwright: '${typed}' in ${origin} has a flag that clang, which compiles the host code too, does not take. "
        "Correct it, or leave it out when HIPWRIGHT_CUDA_AS_HIP is on."
      )
    endif()
    _hipwright_suggestion(suggestion "${name}" ${spellings})
    message(
      FATAL_ERROR
      "Hipwright: '${typed}' in ${origin} is neither a flag of nvcc's that Hipwright knows, nor one that clang takes. "
      "Correct it, or leave it out when HIPWRIGHT_CUDA_AS_HIP is on. ${suggestion}"
    )
  endif()
endfunction()

# Translates a command line such as CMAKE_CUDA_FLAGS. What it leaves alone keeps its quotes.
function(_hipwright_translate_command_line out text origin compiler)
  string(ASCII 14 semicolon)
  string(ASCII 15 opening)
  string(ASCII 16 closing)
  string(REPLACE ";" "${semicolon}" text "${text}")
  string(REPLACE "[" "${opening}" text "${text}")
  string(REPLACE "]" "${closing}" text "${text}")
  string(REGEX MATCHALL "([^ \t\r\n\"'\\\\]|\\\\.|\"([^\"\\\\]|\\\\.)*\"|'[^']*')+" words "${text}")
  set(line "")
  while(NOT words STREQUAL "")
    _hipwright_translate_flag(flags count "${words}" "${origin}" "${compiler}")
    list(APPEND line ${flags})
    foreach(taken RANGE 1 ${count})
      list(POP_FRONT words)
    endforeach()
  endwhile()
  list(JOIN line " " line)
  string(REPLACE "${semicolon}" ";" line "${line}")
  string(REPLACE "${opening}" "[" line "${line}")
  string(REPLACE "${closing}" "]" line "${line}")
  set(${out} "${line}" PARENT_SCOPE)
endfunction()

# Translates a list of options, which may hold generator expressions, for CUDA sources alone.
function(_hipwright_translate_options out text origin compiler)
  set(${out} "${text}" PARENT_SCOPE)
  _hipwright_options_for_nvcc(options guards for_others "${text}")
  set(words "")
  set(conditions "")
  foreach(option guard IN ZIP_LISTS options guards)
    if(NOT option MATCHES "\\$<" AND option MATCHES "^SHELL:(.*)")
      separate_arguments(option UNIX_COMMAND "${CMAKE_MATCH_1}")
    endif()
    foreach(word IN LISTS option)
      list(APPEND words "${word}")
      list(APPEND conditions "${guard}")
    endforeach()
  endforeach()

  set(is_changed FALSE)
  set(translated "")
  while(NOT words STREQUAL "")
    # A flag for another platform or host compiler need not suit clang.
    set(judge "${compiler}")
    if(conditions MATCHES "^[^;]*(PLATFORM|COMPILER)_ID")
      set(judge "")
    endif()
    _hipwright_translate_flag(flags count "${words}" "${origin}" "${judge}")
    list(SUBLIST words 0 ${count} original)
    if(NOT flags STREQUAL original)
      set(is_changed TRUE)
    endif()
    # A flag's value decides, as in "-Xcompiler;$<$<CONFIG:Debug>:-Og>".
    math(EXPR last "${count} - 1")
    list(GET conditions ${last} condition)
    foreach(taken RANGE 1 ${count})
      list(POP_FRONT words)
      list(POP_FRONT conditions)
    endforeach()
    # CMake would drop the second of two -Xarch_host.
    if(flags MATCHES ";")
      _hipwright_join_arguments(flags ${flags})
      set(flags "SHELL:${flags}")
    endif()
    _hipwright_all(condition "$<COMPILE_LANGUAGE:CUDA>" "${condition}")
    _hipwright_when(option "${condition}" "${flags}")
    list(APPEND translated ${option})
  endwhile()
  if(is_changed)
    list(APPEND translated ${for_others})
    set(${out} "${translated}" PARENT_SCOPE)
  endif()
endfunction()
