# Writes to RESULT what CMake knows of COMPILER as a C++ compiler, as the variables of the CUDA language.
cmake_minimum_required(VERSION 3.24)
project(identify NONE)
# After the toolchain file, which may name another.
set(CMAKE_CXX_COMPILER "${COMPILER}")
enable_language(CXX)

set(text "")
get_cmake_property(variables VARIABLES)
string(
  CONCAT facts
  "COMPILER_(ID|VERSION|FRONTEND_VARIANT|ARCHITECTURE_ID|ABI|AR|RANLIB|LINKER(_[A-Z_]+)?)|(PLATFORM|SIMULATE)_ID|"
  "(STANDARD|EXTENSIONS)_COMPUTED_DEFAULT|STANDARD_LATEST|SIZEOF_DATA_PTR|BYTE_ORDER|LIBRARY_ARCHITECTURE|"
  "IMPLICIT_[A-Z_]+|LINKER_PUSHPOP_STATE_SUPPORTED"
)
list(
  FILTER variables
  INCLUDE
  REGEX "^CMAKE_CXX_(${facts})$|^CMAKE_(SIZEOF_VOID_P|INTERNAL_PLATFORM_ABI|LIBRARY_ARCHITECTURE)$"
)
foreach(variable IN LISTS variables)
  string(REPLACE CXX CUDA name ${variable})
  string(APPEND text "set(${name} [==[${${variable}}]==])\n")
endforeach()

string(REGEX MATCHALL "cxx_std_[0-9]+" standards "${CMAKE_CXX_COMPILE_FEATURES}")
list(TRANSFORM standards REPLACE "^cxx_std_" "")
list(TRANSFORM standards REPLACE 98 03)
foreach(standard IN LISTS standards)
  string(APPEND text "set(CMAKE_CUDA${standard}_COMPILE_FEATURES cuda_std_${standard})\n")
endforeach()
list(TRANSFORM standards PREPEND cuda_std_)
string(APPEND text "set(CMAKE_CUDA_COMPILE_FEATURES ${standards})\n")

# The first language that a build enables brings these.
foreach(
  tool
  IN
  ITEMS AR RANLIB LINKER STRIP NM OBJCOPY OBJDUMP READELF
)
  string(APPEND text "set(CMAKE_${tool} [==[${CMAKE_${tool}}]==] CACHE FILEPATH \"Path to a program.\")\n")
endforeach()
string(APPEND text "set(CMAKE_EXECUTABLE_FORMAT [==[${CMAKE_EXECUTABLE_FORMAT}]==] CACHE INTERNAL \"\")\n")
file(WRITE "${RESULT}" "${text}")
