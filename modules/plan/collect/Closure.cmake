# Gathers what a graph's nodes hold over everything that they reach. Each node is visited once a configure, so chains,
# diamonds and cycles cost no more than their edges.
#
# A graph <name> defines _hipwright_visit_<name>(items_out children_out guards_out node). If it has guards (see
# Libraries.cmake), it also defines _hipwright_guard_<name>(out items guard), for the items that come over such an edge.

_hipwright_record_type(NODE items children guards)
_hipwright_record_type(ITEM kind value guard)

# Gives the items that a node with these children reaches. The walk is depth first, with a stack of its own because
# CMake limits recursion. The stack is a variable a level, since each operation on a list reads all of it.
function(_hipwright_closure out graph roots root_guards)
  set(depth 0)
  set(pending "${roots}")
  set(has_cycle FALSE)
  set(unsettled "")
  while(depth OR NOT pending STREQUAL "")
    if(NOT pending STREQUAL "")
      list(POP_FRONT pending node)
      get_property(_hipwright_items GLOBAL PROPERTY "_HIPWRIGHT_NODE/${graph}/${node}.items")
      if(NOT DEFINED _hipwright_items)
        math(EXPR depth "${depth} + 1")
        set(_hipwright_pending_${depth} "${pending}")
        set(_hipwright_record_${depth} "_HIPWRIGHT_NODE/${graph}/${node}")
        cmake_language(CALL _hipwright_visit_${graph} own pending guards "${node}")
        set_property(GLOBAL PROPERTY "_HIPWRIGHT_NODE/${graph}/${node}.items" open)
        set(_hipwright_own_${depth} "${own}")
        set(_hipwright_children_${depth} "${pending}")
        set(_hipwright_guards_${depth} "${guards}")
      elseif(_hipwright_items STREQUAL "open")
        set(has_cycle TRUE)
      endif()
    else()
      set(record "${_hipwright_record_${depth}}")
      _hipwright_merge_children(
        items
        ${graph}
        "${_hipwright_own_${depth}}"
        "${_hipwright_children_${depth}}"
        "${_hipwright_guards_${depth}}"
      )
      set_property(GLOBAL PROPERTY "${record}.items" "${items}")
      if(has_cycle)
        _hipwright_write("${record}" children "${_hipwright_children_${depth}}" guards "${_hipwright_guards_${depth}}")
        list(APPEND unsettled "${record}")
      endif()
      set(pending "${_hipwright_pending_${depth}}")
      math(EXPR depth "${depth} - 1")
    endif()
  endwhile()
  if(has_cycle)
    _hipwright_settle_cycles(${graph} "${unsettled}")
  endif()
  _hipwright_merge_children(items ${graph} "" "${roots}" "${root_guards}")
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# A node in a cycle was finished before all that it reaches, so the merge is repeated until nothing is gained.
function(_hipwright_settle_cycles graph records)
  set(gained TRUE)
  while(gained)
    set(gained FALSE)
    foreach(record IN LISTS records)
      _hipwright_read(record items children guards)
      _hipwright_merge_children(items ${graph} "${record_items}" "${record_children}" "${record_guards}")
      if(NOT items STREQUAL record_items)
        set_property(GLOBAL PROPERTY "${record}.items" "${items}")
        set(gained TRUE)
      endif()
    endforeach()
  endwhile()
endfunction()

function(
  _hipwright_merge_children
  out
  graph
  items
  children
  guards
)
  foreach(child _hipwright_guard IN ZIP_LISTS children guards)
    get_property(_hipwright_items GLOBAL PROPERTY "_HIPWRIGHT_NODE/${graph}/${child}.items")
    if(_hipwright_items MATCHES "^_")
      if(DEFINED _hipwright_guard AND NOT _hipwright_guard STREQUAL "certain")
        cmake_language(CALL _hipwright_guard_${graph} _hipwright_items "${_hipwright_items}" "${_hipwright_guard}")
      endif()
      list(APPEND items ${_hipwright_items})
    endif()
  endforeach()
  list(REMOVE_DUPLICATES items)
  set(${out} "${items}" PARENT_SCOPE)
endfunction()

# Gives the handle of an item, which is the same for equal items.
function(_hipwright_item out kind value guard)
  string(MD5 hash "${kind}|${value}|${guard}")
  set(item _HIPWRIGHT_ITEM/${hash})
  get_property(exists GLOBAL PROPERTY ${item}.kind SET)
  if(NOT exists)
    _hipwright_write(${item} kind ${kind} value "${value}" guard "${guard}")
  endif()
  set(${out} "${item}" PARENT_SCOPE)
endfunction()
