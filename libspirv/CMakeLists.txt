# .cl sources -> add_library -> linked bitcode -> libspirv-export -> lib/clc

# Sets `variable` to the sources that `folder`/sources.cmake lists.
function(read_sources variable folder)
  include("${PROJECT_SOURCE_DIR}/${folder}/sources.cmake")
  list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/${folder}/")
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

function(add_device_library triple folder)
  if(NOT triple IN_LIST LIBSPIRV_TARGETS)
    return()
  endif()
  read_sources(generic_sources generic)
  read_sources(target_sources ${folder})

  set(linked ${folder})
  add_library(${linked} STATIC ${generic_sources} ${target_sources} ${ARGN})
  libspirv_device_target(${linked} ${triple})
  set(opencl -cl-std=CL2.0 -cl-no-stdinc -cl-fp32-correctly-rounded-divide-sqrt)
  foreach(source IN LISTS generic_sources target_sources ARGN)
    if(source MATCHES "[.]cl$")
      set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS "${opencl}")
    endif()
  endforeach()
  target_compile_options(${linked} PRIVATE
    "SHELL:-Xclang -cl-ext=+cl_khr_fp16" -ffp-contract=off -fno-strict-aliasing
    # A fixed mode would keep our functions from inlining into callers that have another.
    -fdenormal-fp-math=dynamic
    # Builtins have parameters that a GPU has no use for; we leave them unnamed.
    -Wno-c23-extensions)

  set(file "${PROJECT_BINARY_DIR}/lib/clc/remangled-l64-signed_char.libspirv-${triple}.bc")
  add_custom_command(OUTPUT "${file}"
    COMMAND libspirv-export --table "${CMAKE_CURRENT_SOURCE_DIR}/exports.txt" "$<TARGET_FILE:${linked}>" -o "${file}"
    DEPENDS libspirv-export ${linked} exports.txt
    COMMENT "Exporting the library for ${triple}"
    VERBATIM)
  add_custom_target(libspirv-${triple} ALL DEPENDS "${file}")
  set_target_properties(libspirv-${triple} PROPERTIES BITCODE_FILE "${file}")
  install(FILES "${file}" DESTINATION lib/clc)
endfunction()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lib/clc")
add_device_library(nvptx64-nvidia-cuda ptx-nvidiacl)
add_device_library(amdgcn-amd-amdhsa amdgcn-amdhsa ../generic/group/nonuniform.cl ../generic/group/shuffle.cl)
