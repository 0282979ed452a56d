# With CXX="ccache hipcc", CMake takes the first word for the compiler, and keeps the rest in a variable of its own.
_hipwright_include(internals/Checks)

# Gives the name of that variable.
function(_hipwright_compiler_arguments_variable out language)
  _hipwright_first_time(is_first CompilerArguments)
  if(is_first)
    set(behaviour "keeps the arguments of a compiler in CMAKE_CXX_COMPILER_ARG1")
    _hipwright_require_cmake_text(CompilerArguments "${behaviour}" CMakeCXXCompiler.cmake.in CMAKE_CXX_COMPILER_ARG1)
  endif()
  set(${out} CMAKE_${language}_COMPILER_ARG1 PARENT_SCOPE)
endfunction()
