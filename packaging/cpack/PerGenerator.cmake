# CPack reads this once for each generator.

# Both tarballs unpack into one folder, where the modules find the inspector. A Debian package would put /usr in it.
if(CPACK_GENERATOR MATCHES "^(TGZ|TXZ|TZST|ZIP)$")
  set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
endif()
