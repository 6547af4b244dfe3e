# Finds what the tests, examples and benchmarks need beyond the library's own toolchain, and lists what it found in
# `libspirv_features`. Scripts read the same facts from tools.json in the build folder.

set(LIBSPIRV_NVCC_FLAGS "" CACHE STRING "Further flags for nvcc, separated by semicolons")
set(LIBSPIRV_EXAMPLE_NVIDIA_GPU sm_75 CACHE STRING "The NVIDIA GPU that the examples are built for")
set(LIBSPIRV_EXAMPLE_AMD_GPU gfx1100 CACHE STRING "The AMD GPU that the examples are built for")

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

find_package(Python3 3.11 QUIET COMPONENTS Interpreter)
find_program(LIBSPIRV_LIT lit)
find_program(LIBSPIRV_FILECHECK FileCheck HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/libexec/llvm")
libspirv_feature(lit "Python, lit and FileCheck" Python3_EXECUTABLE LIBSPIRV_LIT LIBSPIRV_FILECHECK)

find_library(LIBSPIRV_MPFR mpfr)
find_path(LIBSPIRV_MPFR_INCLUDE mpfr.h)
libspirv_feature(mpfr "MPFR 4.2" LIBSPIRV_MPFR LIBSPIRV_MPFR_INCLUDE)

libspirv_feature(simulator "an x86-64 host for the simulator" X86_64_HOST)

libspirv_feature(dpcpp "the DPC++ compiler" LIBSPIRV_ICPX)
# A part that was turned off is not missed. Whole programs need both.
if(LIBSPIRV_DRIVER)
  libspirv_feature(driver "the DPC++ compiler" LIBSPIRV_ICPX)
endif()
if(LIBSPIRV_DRIVER AND LIBSPIRV_RUNTIME)
  libspirv_feature(adapter "DPC++'s runtime" LIBSPIRV_ICPX LIBSPIRV_UR_INCLUDE X86_64_HOST)
endif()

find_library(LIBSPIRV_UR_LOADER ur_loader HINTS "${dpcpp_root}lib")
if(adapter IN_LIST libspirv_features)
  libspirv_feature(stand-in "DPC++'s loader and cuda.h, for the stand-in for the drivers" LIBSPIRV_UR_LOADER LIBSPIRV_CUDA_INCLUDE)
endif()
if(stand-in IN_LIST libspirv_features)
  add_library(libspirv-ur-loader INTERFACE)
  target_link_libraries(libspirv-ur-loader INTERFACE libspirv-ur-headers "${LIBSPIRV_UR_LOADER}")
  target_link_options(libspirv-ur-loader INTERFACE LINKER:--allow-shlib-undefined)
endif()
include(CheckLinkerFlag)
check_linker_flag(CXX -fsanitize=thread LIBSPIRV_HAS_SANITIZERS)
libspirv_feature(sanitizers "the compiler's sanitizers" LIBSPIRV_HAS_SANITIZERS)
# No package that ./dev can install has them.
find_path(LIBSPIRV_HIP_INCLUDE hip/hip_runtime_api.h PATHS /opt/rocm/include)
if(LIBSPIRV_HIP_INCLUDE)
  list(APPEND libspirv_features hip-headers)
endif()

find_file(LIBSPIRV_LIBDEVICE libdevice.10.bc HINTS "${cuda_root}/nvvm/libdevice")

# `nvidia` and `amd` say that the library is built and that the vendor's tools are here.
set(icpx ${LIBSPIRV_ICPX} -fsycl ${LIBSPIRV_ICPX_FLAGS})
if(TARGET libspirv-nvptx64-nvidia-cuda)
  libspirv_feature(nvidia "the CUDA Toolkit" LIBSPIRV_NVCC LIBSPIRV_LIBDEVICE LIBSPIRV_CUDA_INCLUDE)
  get_target_property(nvidia_library libspirv-nvptx64-nvidia-cuda BITCODE_FILE)
  # As libspirv-icpx has them. The tests name the library themselves, since it may be Intel's.
  set(icpx_nvidia ${icpx} --start-no-unused-arguments "--cuda-path=${cuda_root}" "-B${dpcpp_root}bin/compiler"
      --end-no-unused-arguments)
  if(LIBSPIRV_DRIVER)
    list(INSERT icpx_nvidia -1 "-B${PROJECT_BINARY_DIR}/libexec/libspirv" -Xcuda-fatbinary "--fatbinary=${cuda_root}bin/fatbinary")
  endif()
endif()
if(TARGET libspirv-amdgcn-amd-amdhsa)
  libspirv_feature(amd "the ROCm device libraries" LIBSPIRV_ROCM_BITCODE)
  get_target_property(amd_library libspirv-amdgcn-amd-amdhsa BITCODE_FILE)
  set(icpx_amd ${icpx} "--rocm-device-lib-path=${LIBSPIRV_ROCM_BITCODE}")
endif()
if(TARGET libspirv-spirv64)
  find_package(OpenCL QUIET)
  find_program(LIBSPIRV_SPIRV_VAL spirv-val)
  libspirv_feature(spirv "OpenCL and spirv-val" OpenCL_FOUND LIBSPIRV_SPIRV_VAL)
endif()
list(TRANSFORM LIBSPIRV_TARGETS PREPEND libspirv- OUTPUT_VARIABLE libspirv_libraries)

find_program(LIBSPIRV_LDC ldc2)
libspirv_feature(ldc "the LDC compiler" LIBSPIRV_LDC)

find_program(LIBSPIRV_GDB gdb)
find_program(LIBSPIRV_CLANGD clangd HINTS "${LLVM_TOOLS_BINARY_DIR}")
libspirv_feature(editing-tools "gdb and clangd" LIBSPIRV_GDB LIBSPIRV_CLANGD)

find_program(LIBSPIRV_MESON meson)
find_program(LIBSPIRV_CCACHE ccache)
set(LIBSPIRV_CUDA_13 "" CACHE PATH "A CUDA 13, for the tests of libspirv-icpx")
libspirv_feature(build-tools "Meson, ccache and CUDA 13" LIBSPIRV_MESON LIBSPIRV_CCACHE LIBSPIRV_CUDA_13)

if(TARGET libspirv-device-link)
  list(APPEND libspirv_features stage)
endif()
if(LIBSPIRV_DPCPP_DEVELOPMENT)
  list(APPEND libspirv_features development)
endif()

configure_file("${CMAKE_CURRENT_LIST_DIR}/tools.json.in" "${PROJECT_BINARY_DIR}/tools.json" @ONLY)

set(nvidia_triple nvptx64-nvidia-cuda)
set(amd_triple amdgcn-amd-amdhsa)
set(spirv_triple spirv64)
set(libspirv_vendors ${libspirv_features})
list(FILTER libspirv_vendors INCLUDE REGEX "^(nvidia|amd|spirv)$")

# The next two make bitcode in device/<vendor>/, where device::Library finds it, whenever `target` is built.

# Freestanding sources, compiled by Clang.
function(libspirv_add_device_file target vendor name)
  add_library(${name}-${vendor} STATIC ${ARGN})
  libspirv_device_target(${name}-${vendor} ${${vendor}_triple})
  set_target_properties(${name}-${vendor} PROPERTIES OUTPUT_NAME ${name}
                        ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/device/${vendor}")
  target_compile_options(${name}-${vendor} PRIVATE -ffreestanding)
  if(vendor STREQUAL nvidia)
    target_compile_options(${name}-${vendor} PRIVATE -march=sm_70 --cuda-feature=+ptx80)
  endif()
  add_dependencies(${target} ${name}-${vendor})
endfunction()

# A SYCL source, compiled by icpx with the flags that follow, as <source>-<gpu>.bc. Its builtins stay undefined.
function(libspirv_add_sycl_file target vendor gpu source)
  if(NOT (dpcpp IN_LIST libspirv_features AND vendor IN_LIST libspirv_features))
    return()
  endif()
  cmake_path(ABSOLUTE_PATH source)
  cmake_path(GET source STEM name)
  set(file "${PROJECT_BINARY_DIR}/device/${vendor}/${name}-${gpu}.bc")
  if(TARGET ${name}-${gpu}-kernels)
    add_dependencies(${target} ${name}-${gpu}-kernels)
    return()
  endif()
  add_custom_command(OUTPUT "${file}"
    COMMAND ${icpx_${vendor}} -fsycl-targets=${vendor}_gpu_${gpu} -fsycl-device-only -fno-sycl-libspirv -w
            -fno-sycl-dead-args-optimization ${ARGN} "${source}" -o "${file}"
    DEPENDS "${source}"
    COMMENT "DPC++ compiles the kernels of ${name}.cpp for ${gpu}"
    VERBATIM)
  add_custom_target(${name}-${gpu}-kernels DEPENDS "${file}")
  add_dependencies(${target} ${name}-${gpu}-kernels)
endfunction()

if(dpcpp IN_LIST libspirv_features)
  add_library(libspirv-precompiled-sycl OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
  target_include_directories(libspirv-precompiled-sycl SYSTEM PUBLIC "${dpcpp_root}include")
  target_compile_definitions(libspirv-precompiled-sycl PUBLIC SYCL_DISABLE_FSYCL_SYCLHPP_WARNING)
  target_compile_options(libspirv-precompiled-sycl PUBLIC -w)
  target_precompile_headers(libspirv-precompiled-sycl PRIVATE <sycl/sycl.hpp>)
endif()

# A target that is never built. It puts SYCL programs, as host code, where clang-tidy looks for what to check.
function(libspirv_lint_sycl name)
  if(dpcpp IN_LIST libspirv_features)
    add_library(${name}-sycl-programs OBJECT ${ARGN})
    target_include_directories(${name}-sycl-programs PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/libspirv/include" runtime/Inputs)
    target_link_libraries(${name}-sycl-programs PRIVATE libspirv-precompiled-sycl)
    libspirv_precompile(sycl ${name}-sycl-programs)
  endif()
endfunction()

set(libspirv_examples work_items prefix_sums failed_assert rotate_image)

# The rule for a whole program with the flags that follow. With our `library` it is libspirv-icpx that builds it.
function(libspirv_add_sycl_program program source vendor gpu library)
  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  cmake_path(GET program FILENAME name)
  cmake_path(GET program PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  set(command ${icpx_${vendor}})
  set(tools "")
  if(library STREQUAL "${${vendor}_library}")
    set(tools libspirv-icpx)
    list(POP_FRONT command compiler)
    # With DPC++ on the library path it adds no run path, which a staged program must not have.
    list(PREPEND command "${CMAKE_COMMAND}" -E env "LIBSPIRV_ICPX=${compiler}" "LD_LIBRARY_PATH=${dpcpp_root}lib"
         $<TARGET_FILE:libspirv-icpx>)
  endif()
  add_custom_command(OUTPUT "${program}"
    COMMAND ${command} -fsycl-targets=${vendor}_gpu_${gpu} "-fsycl-libspirv-path=${library}" ${ARGN} "${source}"
            -o "${program}"
    DEPENDS "${source}" "${library}" ${tools}
    COMMENT "DPC++ builds ${name}"
    VERBATIM)
endfunction()
