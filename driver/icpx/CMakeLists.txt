add_executable(libspirv-icpx main.cpp Additions.cpp Ccache.cpp Compiler.cpp Inputs.cpp Plan.cpp Respelling.cpp VendorTools.cpp Words.cpp)
libspirv_precompile(llvm libspirv-icpx)
libspirv_compile_in_batches(libspirv-icpx)
target_link_libraries(libspirv-icpx PRIVATE libspirv-images)
libspirv_link_llvm(libspirv-icpx STATIC BitReader Object)
libspirv_install_tool(libspirv-icpx icpx)

set(helpers libexec/libspirv)
foreach(file IN ITEMS fatbinary ccache.h)
  configure_file(${file} "${PROJECT_BINARY_DIR}/${helpers}/${file}" COPYONLY)
endforeach()
install(PROGRAMS fatbinary DESTINATION ${helpers})
install(FILES ccache.h DESTINATION ${helpers})

# The prefix's own include folder may hold much that a program must not begin to see.
file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/libspirv/include/libspirv/*.h")
foreach(header IN LISTS headers)
  cmake_path(GET header FILENAME name)
  configure_file("${header}" "${PROJECT_BINARY_DIR}/${helpers}/include/libspirv/${name}" COPYONLY)
endforeach()
install(FILES ${headers} DESTINATION ${helpers}/include/libspirv)

set(settings "--icpx=${LIBSPIRV_ICPX}" "--cuda=${cuda_root}" "--rocm=${LIBSPIRV_ROCM_BITCODE}" ${LIBSPIRV_ICPX_FLAGS})
list(TRANSFORM settings REPLACE "[\\\\ '\"#]" "\\\\\\0")
list(JOIN settings "\n" settings)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/${helpers}/toolchain.cfg" CONTENT "@settings@\n" @ONLY)
# Packages leave this component out, since its paths are this machine's.
install(FILES "${PROJECT_BINARY_DIR}/${helpers}/toolchain.cfg" DESTINATION ${helpers} COMPONENT ThisMachine)
