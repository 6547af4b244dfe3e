# Finds what the tests, examples and benchmarks need beyond the library's own toolchain, and lists what it found in
# `libspirv_features`. Scripts read the same facts from tools.json in the build folder.

set(LIBSPIRV_ICPX_FLAGS "" CACHE STRING "Further flags for icpx, separated by semicolons")
set(LIBSPIRV_NVCC_FLAGS "" CACHE STRING "Further flags for nvcc, separated by semicolons")

set(libspirv_features "")

# Grants `feature` if every one of the variables that follow was found.
function(libspirv_feature feature description)
  foreach(variable IN LISTS ARGN)
    if(${variable})
      continue()
    elseif(LIBSPIRV_TESTS STREQUAL AUTO)
      message(STATUS "Not found: ${description} (${variable}). Tests that require '${feature}' are off.")
      return()
    endif()
    message(FATAL_ERROR "The tests need ${description}, but ${variable} was not found.")
  endforeach()
  set(libspirv_features ${libspirv_features} ${feature} PARENT_SCOPE)
endfunction()

find_package(Python3 3.10 QUIET COMPONENTS Interpreter)
find_program(LIBSPIRV_LIT lit)
find_program(LIBSPIRV_FILECHECK FileCheck HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/libexec/llvm")
libspirv_feature(lit "Python, lit and FileCheck" Python3_EXECUTABLE LIBSPIRV_LIT LIBSPIRV_FILECHECK)

find_program(LIBSPIRV_ICPX icpx)
libspirv_feature(dpcpp "the DPC++ compiler" LIBSPIRV_ICPX)
cmake_path(SET dpcpp_root NORMALIZE "${LIBSPIRV_ICPX}/../..")

find_program(LIBSPIRV_NVCC nvcc)
cmake_path(SET cuda_root NORMALIZE "${LIBSPIRV_NVCC}/../..")
find_file(LIBSPIRV_LIBDEVICE libdevice.10.bc HINTS "${cuda_root}/nvvm/libdevice")
find_path(LIBSPIRV_ROCM_BITCODE ockl.bc PATH_SUFFIXES lib/amdgcn/bitcode amdgcn/bitcode PATHS /opt/rocm)

# `nvidia` and `amd` say that the library is built and that the vendor's tools are here.
set(icpx ${LIBSPIRV_ICPX} -fsycl ${LIBSPIRV_ICPX_FLAGS})
if(TARGET libspirv-nvptx64-nvidia-cuda)
  libspirv_feature(nvidia "the CUDA Toolkit" LIBSPIRV_NVCC LIBSPIRV_LIBDEVICE)
  get_target_property(nvidia_library libspirv-nvptx64-nvidia-cuda BITCODE_FILE)
  set(icpx_nvidia ${icpx} "--cuda-path=${cuda_root}")
endif()
if(TARGET libspirv-amdgcn-amd-amdhsa)
  libspirv_feature(amd "the ROCm device libraries" LIBSPIRV_ROCM_BITCODE)
  get_target_property(amd_library libspirv-amdgcn-amd-amdhsa BITCODE_FILE)
  set(icpx_amd ${icpx} "--rocm-device-lib-path=${LIBSPIRV_ROCM_BITCODE}")
endif()
list(TRANSFORM LIBSPIRV_TARGETS PREPEND libspirv- OUTPUT_VARIABLE libspirv_libraries)

configure_file("${CMAKE_CURRENT_LIST_DIR}/tools.json.in" "${PROJECT_BINARY_DIR}/tools.json" @ONLY)
