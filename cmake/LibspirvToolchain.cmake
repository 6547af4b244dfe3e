# Finds LLVM and the Clang that goes with it, and stops if they cannot build the library.

set(oldest_llvm 19)

find_package(LLVM CONFIG)
if(NOT LLVM_FOUND)
  message(FATAL_ERROR "LLVM's development files were not found. Pass -DCMAKE_PREFIX_PATH=<an LLVM ${oldest_llvm} "
                      "installation>, or let ./dev fetch a toolchain.")
endif()
if(LLVM_VERSION_MAJOR LESS oldest_llvm)
  # Or the next run would find it again, wherever it was told to look.
  set(found "${LLVM_DIR}")
  unset(LLVM_DIR CACHE)
  message(FATAL_ERROR "LLVM ${LLVM_PACKAGE_VERSION} (${found}) is too old: libspirv needs ${oldest_llvm} or later. "
                      "Point CMAKE_PREFIX_PATH at a newer one.")
endif()

# No host code is C. Where `cc` is of another toolchain, its folders would put its libstdc++ before the C++ compiler's.
unset(CMAKE_C_IMPLICIT_LINK_DIRECTORIES)

find_program(LIBSPIRV_LLVM_LINK llvm-link HINTS "${LLVM_TOOLS_BINARY_DIR}" NO_DEFAULT_PATH REQUIRED)
find_program(CMAKE_CLC_COMPILER NAMES clang clang-${LLVM_VERSION_MAJOR} HINTS "${LLVM_TOOLS_BINARY_DIR}"
             DOC "The Clang that compiles the OpenCL C sources" REQUIRED)

foreach(triple IN LISTS LIBSPIRV_TARGETS)
  execute_process(COMMAND "${CMAKE_CLC_COMPILER}" --target=${triple} -nogpulib -x cl -E -dM /dev/null
                  OUTPUT_VARIABLE macros ERROR_VARIABLE errors)
  if(NOT macros MATCHES "__clang_major__ ([0-9]+)")
    message(FATAL_ERROR "${CMAKE_CLC_COMPILER} is not a Clang that compiles OpenCL C for ${triple}:\n${errors}")
  elseif(NOT CMAKE_MATCH_1 EQUAL LLVM_VERSION_MAJOR)
    message(FATAL_ERROR "${CMAKE_CLC_COMPILER} is Clang ${CMAKE_MATCH_1}, but its bitcode is processed with LLVM "
                        "${LLVM_VERSION_MAJOR}. Set CMAKE_CLC_COMPILER to a Clang ${LLVM_VERSION_MAJOR}.")
  endif()
endforeach()

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}/clc")
enable_language(CLC)

add_library(libspirv-llvm-headers INTERFACE)
target_include_directories(libspirv-llvm-headers SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
# Each executable chooses its LLVM, which GNU ld needs after every library of ours that uses it.
target_link_libraries(libspirv-llvm-headers INTERFACE $<TARGET_PROPERTY:LIBSPIRV_LLVM_LIBRARIES>)

# Links an executable with LLVM's shared library, or with the named components if STATIC or if there is none.
function(libspirv_link_llvm target)
  cmake_parse_arguments(PARSE_ARGV 1 arg STATIC "" "")
  if(TARGET LLVM AND NOT arg_STATIC)
    set(libraries LLVM)
  else()
    llvm_map_components_to_libnames(libraries BitWriter Core Demangle IRReader Passes Support ${arg_UNPARSED_ARGUMENTS})
  endif()
  set_target_properties(${target} PROPERTIES LIBSPIRV_LLVM_LIBRARIES "${libraries}")
  target_link_libraries(${target} PRIVATE libspirv-llvm-headers)
endfunction()

# Makes an executable that has LLVM linked statically small, and independent of the toolchain's C++ library.
function(libspirv_link_standalone target)
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc -no-pie -s LINKER:--gc-sections,--as-needed)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib" BUILD_WITH_INSTALL_RPATH ON)
endfunction()

# Gives an installed file this run path and no other. conda's Clang adds its own folder to whatever it links.
function(libspirv_limit_run_path file path)
  install(CODE "file(RPATH_SET FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${file}\" NEW_RPATH \"\\${path}\")")
endfunction()

# Installs a program that must not need the LLVM that it was built with, as the target libspirv::<name>.
function(libspirv_install_tool target name)
  libspirv_link_standalone(${target})
  target_compile_definitions(${target} PRIVATE LIBSPIRV_VERSION="${PROJECT_VERSION}")
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} INSTALL_RPATH "$ORIGIN/../lib/libspirv")
  install(TARGETS ${target} EXPORT libspirv DESTINATION bin)
  libspirv_limit_run_path(bin/${target} "$ORIGIN/../lib/libspirv")
  add_executable(libspirv::${name} ALIAS ${target})
endfunction()

# Compiles the sources of `target`, whatever their language, to bitcode for `triple`.
function(libspirv_device_target target triple)
  get_target_property(sources ${target} SOURCES)
  set_source_files_properties(${sources} PROPERTIES LANGUAGE CLC)
  set_target_properties(${target} PROPERTIES PREFIX "" SUFFIX .bc LINKER_LANGUAGE CLC)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/libspirv/include")
  target_compile_options(${target} PRIVATE "-DTARGET_ABI_HEADER=\"${libspirv_folder_${triple}}/abi.h\"")
  # The GPU is not known yet. Clang's own passes would answer the generation tests for a default one.
  target_compile_options(${target} PRIVATE --target=${triple} -nogpulib -O2 "SHELL:-Xclang -disable-llvm-passes")
  if(triple MATCHES amdgcn)
    target_compile_options(${target} PRIVATE "SHELL:-Xclang -mcode-object-version=none")
  endif()
endfunction()
