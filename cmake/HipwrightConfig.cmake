include("${CMAKE_CURRENT_LIST_DIR}/Hipwright.cmake")
