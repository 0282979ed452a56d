# The table of mends and checks. Each is one module in mends/ that declares itself and defines
# _hipwright_mend_<name>(), which sees the variables that Group.cmake describes.
include_guard(GLOBAL)

# The stage says when it runs:
#   DIRECTORY  inside each directory as it ends. It may hand variables to that directory by naming them in `changed`.
#   DEVICE     for each way in which clang compiles a group's device code
#   TARGET     for each group, without the variables of a way
#   BUILD      once at the end, with `directories`
# HIP_READS and CXX_READS list the target properties that the mend looks at where that language compiles HIP, so that
# targets that differ in them are not grouped. DEFINITIONS is a pattern for the compile definitions that it looks at.
function(_hipwright_mend name stage)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" DEFINITIONS "HIP_READS;CXX_READS")
  set_property(GLOBAL APPEND PROPERTY _HIPWRIGHT_MENDS_${stage} ${name})
  set_property(GLOBAL APPEND PROPERTY _HIPWRIGHT_MEND_PROPERTIES_hip_language ${arg_HIP_READS})
  set_property(GLOBAL APPEND PROPERTY _HIPWRIGHT_MEND_PROPERTIES_hip_device ${arg_CXX_READS})
  set_property(GLOBAL APPEND PROPERTY _HIPWRIGHT_MEND_PROPERTIES_hipcc ${arg_CXX_READS})
  get_property(patterns GLOBAL PROPERTY _HIPWRIGHT_MEND_DEFINITIONS)
  string(JOIN "|" patterns ${patterns} ${arg_DEFINITIONS})
  set_property(GLOBAL PROPERTY _HIPWRIGHT_MEND_DEFINITIONS "${patterns}")
endfunction()

function(_hipwright_run_mends stage)
  get_property(mends GLOBAL PROPERTY _HIPWRIGHT_MENDS_${stage})
  set(changed "")
  foreach(mend IN LISTS mends)
    cmake_language(CALL _hipwright_mend_${mend})
  endforeach()
  _hipwright_propagate(${changed})
endfunction()

# Adds a mend's flags, with the reason that hipwright-explain gives for them.
function(_hipwright_add_mend_flags reason)
  _hipwright_add_flags(1 ${ARGN})
  _hipwright_explain("mend: ${reason}" 1 1 ${ARGN})
endfunction()

# Ccache is last, because it looks at the flags that the others add.
set(
  modules
  SdkFlags
  HostOnlyFlags
  Sanitizers
  LibraryAssertions
  HalfDeclarations
  PrecompiledHeaders
  RelocatableCodeWithLto
  OpenMP
  UserFastMath
  FinalLink
  GccLto
  GccWithHipDevice
  Ccache
)
foreach(module IN LISTS modules)
  include("${CMAKE_CURRENT_LIST_DIR}/../mends/${module}.cmake")
endforeach()
