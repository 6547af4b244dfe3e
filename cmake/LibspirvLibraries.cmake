# .cl sources -> add_library -> linked bitcode -> libspirv-export -> libspirv-check -> lib

# Sets `variable` to the list called `name` in `folder`/sources.cmake.
function(read_sources variable folder name)
  include("${PROJECT_SOURCE_DIR}/${folder}/sources.cmake")
  list(TRANSFORM ${name} PREPEND "${PROJECT_SOURCE_DIR}/${folder}/")
  set(${variable} ${${name}} PARENT_SCOPE)
endfunction()

# Compiles and links the lists that follow, each given as FOLDER:NAME, into one bitcode file.
function(add_bitcode target triple)
  add_library(${target} STATIC)
  set_target_properties(${target} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libspirv")
  foreach(list IN LISTS ARGN)
    string(REPLACE : ";" list ${list})
    read_sources(files ${list})
    target_sources(${target} PRIVATE ${files})
    list(FILTER files INCLUDE REGEX "[.]cl$")
    set_source_files_properties(${files} PROPERTIES
      COMPILE_OPTIONS "-cl-std=CL2.0;-cl-no-stdinc;-cl-fp32-correctly-rounded-divide-sqrt")
  endforeach()
  libspirv_device_target(${target} ${triple})
  string(REPLACE . _ version ${PROJECT_VERSION})
  set_source_files_properties("${PROJECT_SOURCE_DIR}/generic/mark.c" PROPERTIES COMPILE_DEFINITIONS LIBSPIRV_VERSION=${version})
  # Without it Clang ignores FENV_ACCESS on a GPU.
  set_source_files_properties("${PROJECT_SOURCE_DIR}/amdgcn-amdhsa/ieee/mode.c" PROPERTIES
    COMPILE_OPTIONS "-Xclang;-fexperimental-strict-floating-point")
  target_compile_options(${target} PRIVATE
    "SHELL:-Xclang -cl-ext=+cl_khr_fp16" -ffp-contract=off -fno-strict-aliasing
    # A fixed mode would keep our functions from inlining into callers that have another.
    -fdenormal-fp-math=dynamic
    # Builtins have parameters that a GPU has no use for; we leave them unnamed.
    -Wno-c23-extensions)
endfunction()

# Exports the bitcode targets FROM as FILE, which is relative to lib. ALSO has pairs of an option and a further file.
function(add_exported_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" FILE "FROM;ALSO")
  set(table "${PROJECT_SOURCE_DIR}/libspirv/exports.txt")
  set(lib "${PROJECT_BINARY_DIR}/lib")
  set(options "")
  set(files "")
  set(outputs -o ${arg_FILE} ${arg_ALSO})
  while(outputs)
    list(POP_FRONT outputs option file)
    cmake_path(GET file PARENT_PATH folder)
    file(MAKE_DIRECTORY "${lib}/${folder}")
    install(FILES "${lib}/${file}" DESTINATION "lib/${folder}")
    list(APPEND options ${option} "${lib}/${file}")
    list(APPEND files "${lib}/${file}")
  endwhile()
  list(TRANSFORM arg_FROM REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE inputs)
  add_custom_command(OUTPUT ${files}
    COMMAND libspirv-export --table "${table}" ${inputs} ${options}
    COMMAND libspirv-check "${lib}/${arg_FILE}"
    DEPENDS libspirv-export libspirv-check ${arg_FROM} "${table}"
    COMMENT "Exporting ${arg_FILE}"
    VERBATIM)
  add_custom_target(${target} ALL DEPENDS ${files})
  set_target_properties(${target} PROPERTIES BITCODE_FILE "${lib}/${arg_FILE}")
endfunction()

# SHUFFLES says that DPC++'s headers leave shuffles and non-uniform collectives to the library. WITHOUT names the
# vendor whose instructions the target lacks.
function(add_gpu_library triple)
  cmake_parse_arguments(PARSE_ARGV 1 arg SHUFFLES WITHOUT "")
  if(NOT triple IN_LIST LIBSPIRV_TARGETS)
    return()
  endif()
  set(folder ${libspirv_folder_${triple}})
  set(lists generic:sources generic:lane_sources generic:without_${arg_WITHOUT}_sources)
  set(development_lists generic:development_sources)
  if(arg_SHUFFLES)
    list(APPEND lists generic:shuffle_sources)
    list(APPEND development_lists generic:development_shuffle_sources)
  endif()
  add_bitcode(${folder} ${triple} ${lists} ${folder}:sources)
  add_bitcode(${folder}-released ${triple} ${folder}:released_sources)
  set(further --archive libspirv-${triple}.a --earlier clc/dpcpp-2025.2.libspirv-${triple}.bc)
  foreach(variant IN ITEMS l64-unsigned_char l32-signed_char l32-unsigned_char)
    list(APPEND further --${variant} clc/remangled-${variant}.libspirv-${triple}.bc)
  endforeach()
  set(file clc/remangled-l64-signed_char.libspirv-${triple}.bc)
  add_exported_library(libspirv-${triple} FROM ${folder} ${folder}-released FILE ${file} ALSO ${further})

  if(LIBSPIRV_DPCPP_DEVELOPMENT)
    add_bitcode(${folder}-development ${triple} ${development_lists})
    add_bitcode(${folder}-compilers-offset ${triple} generic:compilers_offset_sources)
    add_bitcode(${folder}-own-offset ${triple} generic:own_offset_sources)
    add_exported_library(libspirv-${triple}-development FROM ${folder} ${folder}-development ${folder}-compilers-offset
                         FILE ${triple}/libspirv.l64.signed_char.bc ALSO --l32-signed_char ${triple}/libspirv.l32.signed_char.bc)
    add_exported_library(libspirv-${triple}-intermediate FROM ${folder} ${folder}-development ${folder}-released ${folder}-own-offset
                         FILE libclc/remangled-l64-signed_char.libspirv-${triple}.bc
                         ALSO --l32-signed_char libclc/remangled-l32-signed_char.libspirv-${triple}.bc)
    add_dependencies(libspirv-${triple}-development libspirv-${triple}-intermediate)
  endif()
endfunction()

add_gpu_library(nvptx64-nvidia-cuda WITHOUT amd)
add_gpu_library(amdgcn-amd-amdhsa WITHOUT nvidia SHUFFLES)
if(spirv64 IN_LIST LIBSPIRV_TARGETS)
  add_bitcode(spirv64-lanes spirv64 generic:lane_sources generic:without_amd_sources generic:without_nvidia_sources
              spirv64:sources)
  add_exported_library(libspirv-spirv64 FROM spirv64-lanes FILE clc/libspirv-spirv64.bc ALSO --archive libspirv-spirv64.a)
endif()
