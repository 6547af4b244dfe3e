set(built "${CMAKE_CURRENT_BINARY_DIR}/programs")
set(intel_library "${dpcpp_root}lib/clc/remangled-l64-signed_char.libspirv-${nvidia_triple}.bc")
set(programs "")

# Sets `programs` to the sources that follow, each as built with our library and with Intel's.
function(add_programs)
  if(NOT adapter IN_LIST libspirv_features)
    return()
  endif()
  foreach(source IN LISTS ARGN)
    string(REGEX REPLACE "^.*/([a-z]+)/([a-z_]+).cpp$" "${built}/\\1.\\2" program "${source}")
    set(flags -std=c++20 -pthread -s -ldl "-I${PROJECT_SOURCE_DIR}/test/runtime/Inputs")
    libspirv_add_sycl_program("${program}.ours" "${source}" nvidia ${LIBSPIRV_TIMED_GPU} "${nvidia_library}" ${flags})
    list(APPEND programs "${program}.ours")
    # Intel's library cannot give an accessor's size, and the others test only the adapter.
    if(NOT source MATCHES "/(accessors|devices|graphs|native|pools|streams).cpp$")
      libspirv_add_sycl_program("${program}.intel" "${source}" nvidia ${LIBSPIRV_TIMED_GPU} "${intel_library}" ${flags}
                                -DINTEL_LIBRARY)
      list(APPEND programs "${program}.intel")
    endif()
  endforeach()
  set(programs "${programs}" PARENT_SCOPE)
endfunction()

function(add_stage target folder)
  add_custom_target(${target}
    COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DSTAGE=${folder}" "-DLIBRARY=${nvidia_library}"
            "-DPROGRAMS=${programs}" "-DDPCPP=${dpcpp_root}" "-DOBJDUMP=${CMAKE_OBJDUMP}" "-DSTRIP=${CMAKE_STRIP}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/Stage.cmake"
    DEPENDS gpu-tests device-test-files gpu-timings $<TARGET_NAME_IF_EXISTS:runtime> $<TARGET_NAME_IF_EXISTS:command-costs> ${programs}
    VERBATIM)
endfunction()

# The suite tries a stage with one program, since all of them take minutes to build.
add_programs("${PROJECT_SOURCE_DIR}/examples/work_items.cpp")
add_stage(small-stage "${CMAKE_CURRENT_BINARY_DIR}/small")

file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples/*.cpp" "${PROJECT_SOURCE_DIR}/test/runtime/adapter/*.cpp"
     "${PROJECT_SOURCE_DIR}/test/runtime/image/*.cpp" "${PROJECT_SOURCE_DIR}/test/runtime/gpu/native.cpp")
list(FILTER sources EXCLUDE REGEX "/work_items.cpp$")
add_programs(${sources})
add_stage(stage "${PROJECT_BINARY_DIR}/gpu-stage")
add_dependencies(stage small-stage)
