# Loads the package, once a build however many copies and directories ask for it. No other file knows every folder.
include("${CMAKE_CURRENT_LIST_DIR}/support/Support.cmake")

# A setting may depend on those before it.
_hipwright_include(
  settings/Architectures
  settings/Math
  settings/DeviceDebug
  settings/LineInfo
  settings/WavefrontSize
  settings/Compress
  settings/RelocatableDeviceCode
  settings/SuppressWarnings
  settings/PrecompileHeaders
  settings/SplitArchitectures
  settings/ReuseKernels
)
# Their flags follow each other in this order.
_hipwright_include(
  workarounds/HostOnlyFlags
  workarounds/DeviceProfiles
  workarounds/Sanitizers
  workarounds/LayoutMacros
  workarounds/LibraryAssertions
  workarounds/HalfDeclarations
  workarounds/RegisterHalves
  workarounds/PrecompiledHeaders
  workarounds/RelocatableCodeWithLto
  workarounds/WindowsDeviceLink
  workarounds/OpenMP
  workarounds/FloatAtomics
  workarounds/SharedKernels
  workarounds/StaticDeviceVariables
  workarounds/FindHip
  workarounds/RuntimeDlls
  workarounds/UserFastMath
  workarounds/FinalLink
  workarounds/GccLto
  workarounds/CxxLibrary
  workarounds/GccWithHipDevice
  workarounds/DeviceDependencies
  workarounds/LinkDependencies
  workarounds/RuntimePath
  workarounds/Ccache
)
_hipwright_include(
  commands/AddCodeObject
  commands/AddSources
  commands/Configure
  commands/DeviceLibraries
  commands/EnableHip
  commands/FilterArchitectures
  commands/KernelBudget
  commands/KernelReport
  commands/detail/Inject
)
_hipwright_include(internals/DefinitionFlags plan/DirectoryEnds plan/LateSettings plan/Pass plan/Records plan/Targets)
_hipwright_include(toolchain/FindModules)

# Stops unless this copy has the folders that follow, which a project may have deleted.
function(_hipwright_require_folders user)
  _hipwright_get(root _HIPWRIGHT_PACKAGE root)
  foreach(folder IN LISTS ARGN)
    if(NOT IS_DIRECTORY "${root}/${folder}")
      list(JOIN ARGN ", " folders)
      message(
        FATAL_ERROR
        "Hipwright: ${user} needs the folder ${folder}, which the copy in ${root} lacks. "
        "Copy ${folders} into it from the same release."
      )
    endif()
  endforeach()
endfunction()

# Stops if the variable asks for a part that is missing.
function(_hipwright_require_folders_for variable)
  _hipwright_may_be_unset(${variable})
  string(STRIP "${${variable}}" request)
  string(TOUPPER "${request}" request)
  if(request AND NOT request STREQUAL "AUTO")
    _hipwright_require_folders(${variable} ${ARGN})
  endif()
endfunction()

function(_hipwright_refuse_cuda)
  set(folders modules/cuda modules/launcher/cuda include/hipwright/cuda)
  _hipwright_require_folders_for(HIPWRIGHT_CUDA_AS_HIP ${folders})
  _hipwright_get(groups _HIPWRIGHT_BUILD groups)
  foreach(group IN LISTS groups)
    _hipwright_read(group usage)
    _hipwright_get(may_be_linked ${group_usage} condition_hipwright::cuda)
    if(may_be_linked)
      _hipwright_require_folders(hipwright::cuda ${folders})
    endif()
  endforeach()
endfunction()

function(_hipwright_load_without_cuda)
  add_library(hipwright::cuda INTERFACE IMPORTED GLOBAL)
  _hipwright_refuse_cuda()
  _hipwright_before_languages(_hipwright_refuse_cuda)
endfunction()

function(_hipwright_refuse_emulator)
  _hipwright_require_folders_for(HIPWRIGHT_EMULATOR modules/testing)
endfunction()

if(
  IS_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/cuda"
  AND IS_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/launcher/cuda"
  AND IS_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/../include/hipwright/cuda"
)
  _hipwright_include(cuda/Cuda)
else()
  _hipwright_include(internals/LanguageHook)
  _hipwright_on(load _hipwright_load_without_cuda)
  _hipwright_on(directory_ends _hipwright_refuse_cuda)
  _hipwright_on(groups_collected _hipwright_refuse_cuda)
endif()

if(IS_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/testing")
  _hipwright_include(testing/Testing)
else()
  _hipwright_on(pass_ends _hipwright_refuse_emulator)
  _hipwright_on(doctor_reports _hipwright_refuse_emulator)
  function(hipwright_add_test)
    _hipwright_require_folders("hipwright_add_test()" modules/testing)
  endfunction()
endif()

# A macro, because the CUDA language may have to be prepared in the scope of the project.
macro(_hipwright_load)
  _hipwright_redirect_find_package()
  _hipwright_offer_package()
  _hipwright_offer_find_modules()
  if(NOT CMAKE_SCRIPT_MODE_FILE)
    _hipwright_define_targets()
    _hipwright_watch_directories()
    _hipwright_watch_definition_flags()
    _hipwright_schedule_pass()
    _hipwright_run_hook(load)
  endif()
endmacro()

# Every later release calls this in a copy that was loaded before it, so its signature is fixed.
function(_hipwright_join_loaded_copy entry_dir)
  _hipwright_get(root _HIPWRIGHT_PACKAGE root)
  _hipwright_get(version _HIPWRIGHT_PACKAGE version)
  if(Hipwright_VERSION VERSION_GREATER version)
    message(
      WARNING
      "Hipwright: version ${Hipwright_VERSION} in ${entry_dir} is not used, because version ${version} in "
      "${root} was loaded first. Load the newer copy first, or update the older one."
    )
  endif()
  _hipwright_offer_package()
  _hipwright_propagate(Hipwright_DIR)
  set(Hipwright_VERSION "${version}" PARENT_SCOPE)
endfunction()
