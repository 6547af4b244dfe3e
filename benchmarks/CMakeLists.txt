set(LIBSPIRV_TIMED_GPU sm_90 CACHE STRING "The NVIDIA GPU that gpu-timings is built for")

if(simulator IN_LIST libspirv_features)
  add_executable(simulator-speed simulator.cpp)
  libspirv_link_back_ends(simulator-speed)
  add_dependencies(simulator-speed device-files)
endif()

if(nvidia IN_LIST libspirv_features)
  add_executable(gpu-timings timings.cpp)
  target_link_libraries(gpu-timings PRIVATE libspirv-cuda)
  libspirv_link_standalone(gpu-timings)
endif()

# Image kernels are left out: they are nvcc's, instruction for instruction.
if(TARGET gpu-timings AND dpcpp IN_LIST libspirv_features AND Python3_EXECUTABLE)
  set(folder "${PROJECT_BINARY_DIR}/device/nvidia/timed")
  foreach(area IN ITEMS workitem group atomic vendor_math)
    add_custom_command(OUTPUT "${folder}/${area}.txt"
      COMMAND "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/timed_kernels.py" "${PROJECT_BINARY_DIR}"
              ${LIBSPIRV_TIMED_GPU} ${area} "${folder}"
      DEPENDS kernels/${area}.cpp kernels/${area}.cu kernels/kernel.h "${nvidia_library}"
      COMMENT "Building the ${area} kernels for timing"
      VERBATIM)
    list(APPEND lists "${folder}/${area}.txt")
  endforeach()
  add_custom_target(timed-kernels DEPENDS ${lists} libspirv-${nvidia_triple})
  add_dependencies(gpu-timings timed-kernels)
endif()
