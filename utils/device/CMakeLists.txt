add_library(libspirv-device STATIC Callers.cpp Compiler.cpp Gpu.cpp Library.cpp)
target_link_libraries(libspirv-device PUBLIC libspirv-ir libspirv-mangling)

# What a program needs at run time in order to use device::Library.
add_custom_target(device-files DEPENDS ${libspirv_libraries})
foreach(vendor IN LISTS libspirv_vendors)
  libspirv_add_device_file(device-files ${vendor} caller_support caller_support.c)
endforeach()

if(nvidia IN_LIST libspirv_features)
  configure_file("${LIBSPIRV_LIBDEVICE}" "${PROJECT_BINARY_DIR}/device/nvidia/libdevice.bc" COPYONLY)
  add_library(libspirv-cuda STATIC cuda/CudaDevice.cpp cuda/CudaImage.cpp cuda/Driver.cpp cuda/Ptx.cpp cuda/Runtime.cpp)
  target_include_directories(libspirv-cuda SYSTEM PUBLIC "${LIBSPIRV_CUDA_INCLUDE}")
  target_compile_definitions(libspirv-cuda INTERFACE LIBSPIRV_HAS_CUDA)
  target_link_libraries(libspirv-cuda PUBLIC libspirv-device ${CMAKE_DL_LIBS})
endif()

if(amd IN_LIST libspirv_features)
  foreach(name IN ITEMS ocml ockl)
    configure_file("${LIBSPIRV_ROCM_BITCODE}/${name}.bc" "${PROJECT_BINARY_DIR}/device/amd/${name}.bc" COPYONLY)
  endforeach()
endif()

if(spirv IN_LIST libspirv_features)
  add_library(libspirv-opencl STATIC opencl/OpenClDevice.cpp)
  target_compile_definitions(libspirv-opencl PRIVATE CL_TARGET_OPENCL_VERSION=300
    LIBSPIRV_LLC="${LLVM_TOOLS_BINARY_DIR}/llc" INTERFACE LIBSPIRV_HAS_OPENCL)
  target_link_libraries(libspirv-opencl PUBLIC libspirv-device PRIVATE OpenCL::OpenCL)
endif()
