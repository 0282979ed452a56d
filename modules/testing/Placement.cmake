# Chooses where a test that is about to start runs, or says why it has no place.
_hipwright_include(testing/Devices testing/Emulator toolchain/architectures/RunsOn)

# Gives the architectures of a test's program, and all whose code it may load. Either is empty if it is not known.
function(_hipwright_test_architectures built_out all_out setup built_for)
  _hipwright_read(setup architectures folder)
  _hipwright_definite_architectures(built "${built_for}")
  if(built_for STREQUAL "")
    set(built "${setup_architectures}")
  endif()
  set(all "${built}")
  # A program with no list of its own may only load the code of targets that have one.
  if(built STREQUAL setup_architectures)
    file(READ "${setup_folder}/architectures.txt" of_targets)
    list(APPEND all ${of_targets})
    _hipwright_definite_architectures(all "${all}")
  endif()
  set(${built_out} "${built}" PARENT_SCOPE)
  set(${all_out} "${all}" PARENT_SCOPE)
endfunction()

function(_hipwright_devices_for_test out devices built all_built)
  _hipwright_usable_devices(usable ${devices} "${built}")
  if(usable STREQUAL "")
    _hipwright_usable_devices(usable ${devices} "${all_built}")
  endif()
  set(${out} "${usable}" PARENT_SCOPE)
endfunction()

# Gives `count` ids, or none and the reason. `ids` are those that CTest gave the test.
function(
  _hipwright_choose_test_devices
  out
  reason_out
  setup
  count
  built
  all_built
  ids
)
  _hipwright_read(setup vendor)
  if(DEFINED ENV{_HIPWRIGHT_GPUS_${setup_vendor}})
    set(gpus "$ENV{_HIPWRIGHT_GPUS_${setup_vendor}}")
  else()
    _hipwright_machine_gpus(gpus ${setup})
  endif()
  _hipwright_visible_devices(devices ${setup} "${gpus}")
  _hipwright_read(devices ids gpus hidden_by)
  _hipwright_devices_for_test(usable ${devices} "${built}" "${all_built}")

  # An id that is not among ours is from the user's resource file.
  set(unusable "${devices_ids}")
  list(REMOVE_ITEM unusable "" ${usable})
  list(REMOVE_ITEM ids "" ${unusable})
  list(APPEND ids ${usable})
  list(REMOVE_DUPLICATES ids)
  list(LENGTH ids found)
  if(found GREATER_EQUAL count)
    list(SUBLIST ids 0 ${count} ids)
    set(${out} "${ids}" PARENT_SCOPE)
    set(${reason_out} "" PARENT_SCOPE)
    return()
  endif()

  string(TOUPPER ${setup_vendor} vendor)
  set(reason "it needs ${count} ${vendor} GPU(s) and this machine has ${found}")
  if(NOT unusable STREQUAL "")
    list(JOIN all_built " " all_built)
    list(JOIN devices_gpus " " present)
    string(APPEND reason " that it was built for (built: ${all_built}, present: ${present})")
  endif()
  if(NOT devices_hidden_by STREQUAL "")
    list(JOIN devices_hidden_by " " variables)
    string(APPEND reason " under ${variables}")
  endif()
  set(${out} "" PARENT_SCOPE)
  set(${reason_out} "${reason}" PARENT_SCOPE)
endfunction()

# Gives a processor, or none and the reason. `asked` are the ones that the user allows, if not all.
function(
  _hipwright_choose_emulated_gpu
  out
  reason_out
  emulator
  count
  built
  asked
)
  _hipwright_emulated_gpus(available ${emulator} ${count})
  _hipwright_gpus_that_run(matches "${built}" "${available}")
  if(NOT asked STREQUAL "")
    if(built STREQUAL "")
      set(matches "${available}")
    endif()
    _hipwright_gpus_that_run(matches "${asked}" "${matches}")
  endif()
  set(${out} "" PARENT_SCOPE)
  set(${reason_out} "" PARENT_SCOPE)
  if(NOT matches STREQUAL "")
    list(GET matches 0 gpu)
    set(${out} "${gpu}" PARENT_SCOPE)
    return()
  endif()

  list(JOIN built " " built)
  list(JOIN asked " " asked)
  list(JOIN available " " available)
  if(available STREQUAL "")
    set(reason "the emulator has no configuration with ${count} GPUs")
  elseif(built STREQUAL "")
    set(reason "what it was built for is not known, so HIPWRIGHT_EMULATOR_ARCHITECTURES must name one of ${available}")
  elseif(count GREATER 1)
    set(reason "it was built for ${built}, while the emulator has ${count} GPUs only of ${available}")
  elseif(NOT asked STREQUAL "")
    set(reason "it was built for ${built}, while the emulator was asked for ${asked}")
  else()
    set(reason "it was built for ${built}, while the emulator has ${available}")
  endif()
  set(${reason_out} "${reason}" PARENT_SCOPE)
endfunction()
