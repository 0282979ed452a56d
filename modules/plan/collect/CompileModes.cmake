# The compile modes: the ways in which a directory can compile device code.
_hipwright_include(internals/CompilerArguments toolchain/Compilers)

_hipwright_record_type(MODES names)
_hipwright_record_type(MODE language description detect needs_flag manages_targets)

# DETECT names a function(out directory) that tells whether a directory has the mode, given that its language is
# enabled. In a mode with NEEDS_FLAG, a source is device code only if it is compiled with -x hip. One that
# MANAGES_TARGETS gives the defaults to all targets of its directory.
function(_hipwright_compile_mode name)
  cmake_parse_arguments(PARSE_ARGV 1 _hipwright_arg "NEEDS_FLAG;MANAGES_TARGETS" "LANGUAGE;DESCRIPTION;DETECT" "")
  _hipwright_append(_HIPWRIGHT_MODES names ${name})
  _hipwright_write(
    _HIPWRIGHT_MODE/${name}
    language "${_hipwright_arg_LANGUAGE}"
    description "${_hipwright_arg_DESCRIPTION}"
    detect "${_hipwright_arg_DETECT}"
    needs_flag "${_hipwright_arg_NEEDS_FLAG}"
    manages_targets "${_hipwright_arg_MANAGES_TARGETS}"
  )
endfunction()

_hipwright_compile_mode(hip_language LANGUAGE HIP DESCRIPTION "the HIP language")
_hipwright_compile_mode(clang LANGUAGE CXX DESCRIPTION "C++ compiled as HIP" DETECT _hipwright_has_clang NEEDS_FLAG)
_hipwright_compile_mode(hipcc LANGUAGE CXX DESCRIPTION "C++ under hipcc" DETECT _hipwright_has_hipcc)
_hipwright_compile_mode(cuda LANGUAGE CUDA DESCRIPTION "the CUDA language")

function(_hipwright_has_hipcc out directory)
  _hipwright_read(directory CMAKE_CXX_COMPILER)
  _hipwright_compiler_arguments_variable(variable CXX)
  _hipwright_get(arguments ${directory} ${variable})
  _hipwright_unwrap_compiler(compiler "${directory_CMAKE_CXX_COMPILER}" "${arguments}")
  _hipwright_is_hipcc(is_hipcc "${compiler}")
  set(${out} "${is_hipcc}" PARENT_SCOPE)
endfunction()

function(_hipwright_has_clang out directory)
  _hipwright_read(directory CMAKE_CXX_COMPILER_ID)
  string(COMPARE EQUAL "${directory_CMAKE_CXX_COMPILER_ID}" Clang is_clang)
  set(${out} "${is_clang}" PARENT_SCOPE)
endfunction()

# Gives a directory's modes and their languages. A language has the last mode in the table that fits.
function(_hipwright_detect_modes modes_out languages_out directory)
  _hipwright_get(names _HIPWRIGHT_MODES names)
  set(modes "")
  set(languages "")
  foreach(name IN LISTS names)
    set(mode _HIPWRIGHT_MODE/${name})
    _hipwright_read(mode language detect)
    _hipwright_get(fits ${directory} CMAKE_${mode_language}_COMPILER_ID)
    if(fits AND mode_detect)
      cmake_language(CALL ${mode_detect} fits ${directory})
    endif()
    if(fits)
      list(FIND languages ${mode_language} position)
      if(position GREATER -1)
        list(REMOVE_AT modes ${position})
        list(REMOVE_AT languages ${position})
      endif()
      list(APPEND modes ${name})
      list(APPEND languages ${mode_language})
    endif()
  endforeach()
  set(${modes_out} "${modes}" PARENT_SCOPE)
  set(${languages_out} "${languages}" PARENT_SCOPE)
endfunction()
