# The libraries are built only for what needs them: the adapter, or the tests.

add_subdirectory(ir)

# Only Gpu::parse takes anything from LLVM, and the adapters for real GPUs do not call that.
add_library(libspirv-device STATIC EXCLUDE_FROM_ALL device/Gpu.cpp device/KernelNames.cpp)
libspirv_precompile(standard libspirv-device)
target_include_directories(libspirv-device PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(libspirv-device PRIVATE libspirv-llvm-headers)

add_subdirectory(vendor EXCLUDE_FROM_ALL)
if(X86_64_HOST)
  add_subdirectory(simulator EXCLUDE_FROM_ALL)
endif()

if(LIBSPIRV_RUNTIME AND LIBSPIRV_UR_INCLUDE)
  add_custom_target(runtime)
  add_subdirectory(adapter)
  add_subdirectory(run)
  add_subdirectory(start)
elseif(LIBSPIRV_RUNTIME)
  message(STATUS "Not found: DPC++'s ur_api.h (LIBSPIRV_UR_INCLUDE). The adapters and libspirv-run will not be built.")
endif()
