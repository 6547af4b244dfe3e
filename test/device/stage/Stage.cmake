# Fills STAGE with what runs the device tests, the PROGRAMS and the timings on a machine that has only an NVIDIA
# driver, and packs it.

file(REMOVE_RECURSE "${STAGE}")
set(tools "${BUILD}/bin/gpu-tests" "${BUILD}/bin/gpu-timings")
set(adapter "")
if(PROGRAMS)
  list(APPEND tools "${BUILD}/bin/libspirv-run" "${BUILD}/bin/command-costs")
  set(adapter "${BUILD}/lib/libspirv/gpu/libspirv-cuda.so")
  file(COPY "${adapter}" DESTINATION "${STAGE}/lib/libspirv/gpu")
  file(COPY "${BUILD}/lib/libspirv/libur_adapter_cuda.so.0" DESTINATION "${STAGE}/lib/libspirv")
  file(COPY ${PROGRAMS} DESTINATION "${STAGE}/programs")
endif()
file(COPY ${tools} DESTINATION "${STAGE}/bin")
file(COPY "${LIBRARY}" DESTINATION "${STAGE}/lib/clc")
file(COPY "${BUILD}/device/nvidia" DESTINATION "${STAGE}/device")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/run" DESTINATION "${STAGE}")

set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND "${OBJDUMP}")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${tools} ${PROGRAMS} MODULES ${adapter} DIRECTORIES "${DPCPP}lib"
     RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX twice
     PRE_EXCLUDE_REGEXES "^(ld-linux|lib(c|m|dl|rt|pthread)[.]so)")
# Of a library that both the system and DPC++ have, DPC++ needs its own.
list(TRANSFORM twice_FILENAMES PREPEND "${DPCPP}lib/")
foreach(library IN LISTS libraries twice_FILENAMES)
  cmake_path(GET library FILENAME name)
  execute_process(COMMAND "${STRIP}" --strip-unneeded "${library}" -o "${STAGE}/lib/${name}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()

cmake_path(GET STAGE FILENAME name)
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar czf "${name}.tar.gz" "${name}" WORKING_DIRECTORY "${STAGE}/.."
                COMMAND_ERROR_IS_FATAL ANY)
file(SIZE "${STAGE}.tar.gz" bytes)
math(EXPR megabytes "${bytes} / 1000000")
if(megabytes GREATER_EQUAL 50)
  message(FATAL_ERROR "${STAGE}.tar.gz has ${megabytes} MB, and must stay under 50.")
endif()
message("Staged ${STAGE}.tar.gz (${megabytes} MB). Unpack it on the GPU's machine and start its ./run.")
