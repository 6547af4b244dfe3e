# Fills STAGE with what runs the device tests and the timings on a machine that has only an NVIDIA driver.

file(REMOVE_RECURSE "${STAGE}")
set(programs "${BUILD}/bin/gpu-tests" "${BUILD}/bin/gpu-timings")
file(COPY ${programs} DESTINATION "${STAGE}/bin")
file(COPY "${LIBRARY}" DESTINATION "${STAGE}/lib/clc")
file(COPY "${BUILD}/device/nvidia" DESTINATION "${STAGE}/device")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/run" DESTINATION "${STAGE}")

set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND "${OBJDUMP}")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries
     PRE_EXCLUDE_REGEXES "^(ld-linux|lib(c|m|dl|rt|pthread)[.]so)")
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  execute_process(COMMAND "${STRIP}" --strip-unneeded "${library}" -o "${STAGE}/lib/${name}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
message("Staged ${STAGE}. Copy it to the GPU's machine and start its ./run.")
