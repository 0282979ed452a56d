# For scripts that run the command which follows their "--".

# Gives the positions of the command's words among CMAKE_ARGV<n>.
function(_hipwright_command_positions out)
  set(positions "")
  set(started FALSE)
  math(EXPR last "${CMAKE_ARGC} - 1")
  foreach(position RANGE ${last})
    if(started)
      list(APPEND positions ${position})
    elseif(CMAKE_ARGV${position} STREQUAL "--")
      set(started TRUE)
    endif()
  endforeach()
  set(${out} "${positions}" PARENT_SCOPE)
endfunction()

# Before CMake 3.29 a script can fail only with an error's text, and the status 1.
function(_hipwright_exit status text)
  if(NOT status MATCHES "^[0-9]+$" OR CMAKE_VERSION VERSION_LESS 3.29)
    message(FATAL_ERROR "${text}")
  endif()
  cmake_language(EXIT ${status})
endfunction()
