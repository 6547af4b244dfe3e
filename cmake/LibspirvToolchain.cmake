# Finds LLVM and the Clang that goes with it, and stops if they cannot build the library.

set(oldest_llvm 21)

find_package(LLVM CONFIG)
if(NOT LLVM_FOUND)
  message(FATAL_ERROR "LLVM's development files were not found. Pass -DCMAKE_PREFIX_PATH=<an LLVM ${oldest_llvm} "
                      "installation>, or let ./dev fetch a toolchain.")
endif()
if(LLVM_VERSION_MAJOR LESS oldest_llvm)
  message(FATAL_ERROR "LLVM ${LLVM_PACKAGE_VERSION} (${LLVM_DIR}) is too old: libspirv needs ${oldest_llvm} or later. "
                      "Point CMAKE_PREFIX_PATH at a newer one.")
endif()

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

# Gives a host target LLVM's headers, and the named components where LLVM has no shared library.
function(libspirv_use_llvm target)
  separate_arguments(definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
  target_compile_options(${target} PUBLIC ${definitions})
  target_include_directories(${target} SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
  if(TARGET LLVM)
    target_link_libraries(${target} PUBLIC LLVM)
  else()
    llvm_map_components_to_libnames(libraries ${ARGN})
    target_link_libraries(${target} PUBLIC ${libraries})
  endif()
endfunction()
