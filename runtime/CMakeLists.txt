# The libraries are built only for what needs them: the adapter, or the tests.

add_subdirectory(ir)

# Only Gpu::parse takes anything from LLVM, and the CUDA back end does not call that.
add_library(libspirv-device STATIC EXCLUDE_FROM_ALL device/Error.cpp device/Gpu.cpp)
libspirv_precompile(standard libspirv-device)
target_include_directories(libspirv-device PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(libspirv-device PRIVATE libspirv-llvm-headers)

if(LIBSPIRV_CUDA_INCLUDE)
  add_library(libspirv-cuda STATIC EXCLUDE_FROM_ALL cuda/CudaDevice.cpp cuda/CudaImage.cpp cuda/CudaProgram.cpp cuda/Driver.cpp)
  libspirv_precompile(standard libspirv-cuda)
  target_include_directories(libspirv-cuda SYSTEM PRIVATE "${LIBSPIRV_CUDA_INCLUDE}")
  target_compile_definitions(libspirv-cuda INTERFACE LIBSPIRV_HAS_CUDA)
  target_link_libraries(libspirv-cuda PUBLIC libspirv-device ${CMAKE_DL_LIBS})
endif()

if(X86_64_HOST)
  add_subdirectory(simulator EXCLUDE_FROM_ALL)
endif()

if(LIBSPIRV_RUNTIME AND LIBSPIRV_UR_INCLUDE)
  add_custom_target(runtime)
  add_subdirectory(adapter)
elseif(LIBSPIRV_RUNTIME)
  message(STATUS "Not found: DPC++'s ur_api.h (LIBSPIRV_UR_INCLUDE). libspirv-run will not be built.")
endif()
