# Brings Hipwright into a project that knows nothing of it:
#   cmake -B build -DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=<dir>/cmake/HipwrightInject.cmake -DHIPWRIGHT_MATH=cuda_fast
set(_HIPWRIGHT_WILL_INJECT TRUE)
include("${CMAKE_CURRENT_LIST_DIR}/Hipwright.cmake")
unset(_HIPWRIGHT_WILL_INJECT)
if(NOT _HIPWRIGHT_INJECTED)
  _hipwright_inject()
endif()
