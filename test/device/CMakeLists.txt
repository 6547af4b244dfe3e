add_library(device-test-suite OBJECT harness/Coverage.cpp harness/Test.cpp Format.cpp Inputs.cpp Operator.cpp TestImage.cpp
  accessor.cpp assert.cpp atomic.cpp barrier.cpp consumer.cpp copy.cpp development.cpp gpu.cpp group.cpp handle.cpp image.cpp imf/integers.cpp
  integer.cpp lane.cpp ordering.cpp pointer.cpp printf.cpp relational.cpp services.cpp vector.cpp workitem.cpp)
libspirv_precompile(llvm device-test-suite)
libspirv_compile_in_batches(device-test-suite)
# The tests of the simulator itself stand on that header, which came with Clang 20.
if(LLVM_VERSION_MAJOR GREATER 19)
  set(has_gpuintrin ON)
  target_sources(device-test-suite PRIVATE recording.cpp simulator.cpp)
endif()
target_link_libraries(device-test-suite PUBLIC libspirv-harness)
if(mpfr IN_LIST libspirv_features)
  target_sources(device-test-suite PRIVATE imf/Special.cpp imf/math.cpp imf/rounded.cpp
    math/Allowances.cpp math/Functions.cpp math/Judge.cpp math/Reference.cpp math/accuracy.cpp
    math/bfloat.cpp math/convert.cpp math/fast.cpp math/geometric.cpp math/program.cpp math/sweep.cpp)
  target_include_directories(device-test-suite SYSTEM PRIVATE "${LIBSPIRV_MPFR_INCLUDE}")
  target_link_libraries(device-test-suite PUBLIC "${LIBSPIRV_MPFR}")
endif()

add_custom_target(device-test-files DEPENDS device-files)
foreach(vendor IN LISTS libspirv_vendors)
  set(kernels kernels/lane.cl)
  if(NOT vendor STREQUAL spirv)
    list(APPEND kernels kernels/barrier.cl kernels/copy.cl kernels/group.cl kernels/ordering.cl
         ../../examples/consumers/freestanding.c)
  endif()
  if(NOT vendor STREQUAL spirv AND has_gpuintrin)
    list(APPEND kernels kernels/simulator.c)
  endif()
  libspirv_add_device_file(device-test-files ${vendor} test_kernels ${kernels})
endforeach()
set_source_files_properties(kernels/barrier.cl kernels/copy.cl kernels/group.cl kernels/lane.cl kernels/ordering.cl PROPERTIES
  COMPILE_OPTIONS "-cl-std=CL2.0;-cl-no-stdinc;-Xclang;-cl-ext=+cl_khr_fp16")
set_source_files_properties(kernels/simulator.c PROPERTIES COMPILE_OPTIONS -std=gnu23)
set(examples ../../examples)
set(for_both ${examples}/work_items.cpp ${examples}/prefix_sums.cpp ${examples}/rotate_image.cpp kernels/layers.cpp)
foreach(source IN LISTS for_both)
  libspirv_add_sycl_file(device-test-files nvidia sm_70 ${source})
endforeach()
foreach(gpu IN ITEMS gfx90a gfx1100)
  foreach(source IN LISTS for_both ITEMS ${examples}/failed_assert.cpp)
    libspirv_add_sycl_file(device-test-files amd ${gpu} ${source})
  endforeach()
  # With no printf linked yet, a pass would take the calls for OpenCL's.
  libspirv_add_sycl_file(device-test-files amd ${gpu} kernels/print.cpp -Xclang -disable-llvm-passes)
endforeach()

if(spirv IN_LIST libspirv_features)
  add_library(libspirv-opencl STATIC opencl/OpenClDevice.cpp)
  libspirv_precompile(llvm libspirv-opencl)
  target_compile_definitions(libspirv-opencl PRIVATE CL_TARGET_OPENCL_VERSION=300
    LIBSPIRV_LLC="${LLVM_TOOLS_BINARY_DIR}/llc" INTERFACE LIBSPIRV_HAS_OPENCL)
  target_link_libraries(libspirv-opencl PUBLIC libspirv-device-ir PRIVATE OpenCL::OpenCL)
endif()

add_executable(device-tests harness/main.cpp)
libspirv_precompile(llvm device-tests)
target_link_libraries(device-tests PRIVATE device-test-suite $<TARGET_NAME_IF_EXISTS:libspirv-opencl>)
libspirv_link_back_ends(device-tests)

if(nvidia IN_LIST libspirv_features)
  # For a machine that has only a driver: no simulator, and no shared library but libc.
  add_executable(gpu-tests harness/main.cpp)
  libspirv_precompile(llvm gpu-tests)
  target_link_libraries(gpu-tests PRIVATE device-test-suite libspirv-vendor)
  libspirv_link_llvm(gpu-tests STATIC Linker NVPTX)
  libspirv_link_standalone(gpu-tests)
  # To keep the staged folder under 50 MB.
  check_linker_flag(CXX LINKER:--icf=all LIBSPIRV_LINKER_FOLDS)
  target_link_options(gpu-tests PRIVATE $<$<BOOL:${LIBSPIRV_LINKER_FOLDS}>:LINKER:--icf=all>)
endif()

if(TARGET gpu-tests)
  add_subdirectory(stage)
endif()
