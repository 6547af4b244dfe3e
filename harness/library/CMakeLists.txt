add_library(libspirv-harness STATIC Callers.cpp Compiler.cpp Exports.cpp Library.cpp Ptx.cpp Target.cpp)
libspirv_precompile(llvm libspirv-harness)
target_link_libraries(libspirv-harness PUBLIC libspirv-device-ir libspirv-mangling)

# Links an executable with every back end that this build has.
function(libspirv_link_back_ends target)
  target_link_libraries(${target} PRIVATE libspirv-harness $<TARGET_NAME_IF_EXISTS:libspirv-simulator>
                        libspirv-vendor)
  libspirv_link_llvm(${target} DebugInfoDWARF Linker Object OrcJIT ${LLVM_TARGETS_TO_BUILD})
endfunction()

add_executable(libspirv-callers callers_main.cpp)
libspirv_precompile(llvm libspirv-callers)
target_link_libraries(libspirv-callers PRIVATE libspirv-harness)
libspirv_link_llvm(libspirv-callers Linker NVPTX)

# What a program needs at run time in order to use device::Library.
add_custom_target(device-files DEPENDS ${libspirv_libraries})
foreach(vendor IN LISTS libspirv_vendors)
  libspirv_add_device_file(device-files ${vendor} caller_support caller_support.c)
endforeach()

if(nvidia IN_LIST libspirv_features)
  configure_file("${LIBSPIRV_LIBDEVICE}" "${PROJECT_BINARY_DIR}/device/nvidia/libdevice.bc" COPYONLY)
endif()

if(amd IN_LIST libspirv_features)
  foreach(name IN ITEMS ocml ockl)
    configure_file("${LIBSPIRV_ROCM_BITCODE}/${name}.bc" "${PROJECT_BINARY_DIR}/device/amd/${name}.bc" COPYONLY)
  endforeach()
endif()
