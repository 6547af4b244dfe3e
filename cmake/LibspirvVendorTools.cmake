# Finds what the compiler driver and the runtime take from DPC++, CUDA and ROCm. They do without whichever are missing.

string(REGEX MATCH "x86_64|AMD64" X86_64_HOST "${CMAKE_SYSTEM_PROCESSOR}")

# Under FetchContent the project's own compiler may be the one.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
find_program(LIBSPIRV_ICPX icpx HINTS "${compiler_folder}")
set(LIBSPIRV_ICPX_FLAGS "" CACHE STRING "Flags with which that icpx finds the host's toolchain, separated by semicolons")
cmake_path(SET dpcpp_root NORMALIZE "${LIBSPIRV_ICPX}/../..")
if(LIBSPIRV_ICPX)
  find_path(LIBSPIRV_UR_INCLUDE ur_api_funcs.def HINTS "${dpcpp_root}/include" PATH_SUFFIXES sycl)
endif()

find_program(LIBSPIRV_NVCC nvcc)
cmake_path(SET cuda_root NORMALIZE "${LIBSPIRV_NVCC}/../..")
find_path(LIBSPIRV_CUDA_INCLUDE cuda.h HINTS "${cuda_root}/targets/x86_64-linux/include" "${cuda_root}/include")
find_path(LIBSPIRV_ROCM_BITCODE ockl.bc PATH_SUFFIXES lib/amdgcn/bitcode amdgcn/bitcode PATHS /opt/rocm)
