# The headers that stand before DPC++'s own in the GPUs' compilations.
set(folder libexec/libspirv/overlay)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.hpp)
foreach(header IN LISTS headers ITEMS cmath complex)
  configure_file(${header} "${PROJECT_BINARY_DIR}/${folder}/${header}" COPYONLY)
  cmake_path(GET header PARENT_PATH place)
  install(FILES ${header} DESTINATION ${folder}/${place})
endforeach()
