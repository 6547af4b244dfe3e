set(LIBSPIRV_TIMED_GPU sm_90 CACHE STRING "The NVIDIA GPU that gpu-timings is built for")

add_library(libspirv-applications STATIC applications/Problems.cpp applications/Trial.cpp)
libspirv_precompile(standard libspirv-applications)
target_link_libraries(libspirv-applications PUBLIC libspirv-device)

if(simulator IN_LIST libspirv_features)
  add_executable(application-counts applications/count.cpp)
  libspirv_precompile(llvm application-counts)
  target_link_libraries(application-counts PRIVATE libspirv-applications)
  libspirv_link_back_ends(application-counts)

  add_executable(simulator-speed simulator.cpp)
  libspirv_link_back_ends(simulator-speed)
  add_dependencies(simulator-speed device-files)
endif()

if(nvidia IN_LIST libspirv_features)
  add_executable(gpu-timings timings.cpp)
  libspirv_precompile(standard gpu-timings)
  target_link_libraries(gpu-timings PRIVATE libspirv-applications libspirv-vendor)
  libspirv_link_standalone(gpu-timings)
endif()

if(stand-in IN_LIST libspirv_features)
  add_executable(command-costs commands.cpp)
  target_include_directories(command-costs SYSTEM PRIVATE "${LIBSPIRV_CUDA_INCLUDE}")
  target_link_libraries(command-costs PRIVATE libspirv-ur-loader ${CMAKE_DL_LIBS})
endif()

# Image kernels are left out: they are nvcc's, instruction for instruction.
if(TARGET gpu-timings AND dpcpp IN_LIST libspirv_features AND Python3_EXECUTABLE)
  set(folder "${PROJECT_BINARY_DIR}/device/nvidia/timed")
  foreach(stem IN ITEMS kernels/workitem kernels/group kernels/atomic kernels/vendor_math applications/kernels)
    string(REGEX REPLACE "/?kernels/?" "" area ${stem})
    add_custom_command(OUTPUT "${folder}/${area}.ours.cubin"
      COMMAND "${CMAKE_COMMAND}" -E env "PYTHONPATH=${PROJECT_SOURCE_DIR}/harness/python"
              "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/timed_kernels.py" "${PROJECT_BINARY_DIR}"
              ${LIBSPIRV_TIMED_GPU} ${area} "${folder}"
      DEPENDS ${stem}.cpp ${stem}.cu kernels/kernel.h "${nvidia_library}"
      COMMENT "Building the ${area} kernels for timing"
      VERBATIM)
    list(APPEND cubins "${folder}/${area}.ours.cubin")
  endforeach()
  add_custom_target(timed-kernels DEPENDS ${cubins} libspirv-${nvidia_triple})
  add_dependencies(gpu-timings timed-kernels)
endif()

libspirv_lint_sycl(benchmarks programs.cpp observed.cpp ordinary/program.cpp)
