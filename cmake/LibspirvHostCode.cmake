# How the host's C++ is compiled. Most of that time would go to parsing the same headers, so they are precompiled, and
# for that all host code has the same options.

separate_arguments(llvm_definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
set(host_options ${llvm_definitions} -fPIC -ffunction-sections -fdata-sections
  # Or position-independent code would not inline a function that other files call too.
  -fvisibility=hidden
  # Half of all floats are outside the domain of a square root, and setting errno takes longer than the simulator's model.
  -fno-math-errno)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${host_options}>")

if(CMAKE_CXX_COMPILER_ID STREQUAL IntelLLVM)
  # By default it would relax the simulator's own arithmetic.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fp-model=precise>)
  # A project that fetches us may pass -fsycl to everything, and icpx then cannot read what it has precompiled.
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

set(standard_headers <algorithm> <chrono> <cmath> <deque> <filesystem> <fstream> <functional> <iostream> <map> <mutex> <numeric>
    <optional> <random> <set> <span> <sstream> <vector>)
set(llvm_headers ${standard_headers} <llvm/ADT/StringExtras.h> <llvm/IR/IRBuilder.h> <llvm/IR/Module.h>
    <llvm/Support/CommandLine.h> <llvm/Support/MemoryBuffer.h>)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(kind IN ITEMS standard llvm)
  add_library(libspirv-precompiled-${kind} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
  target_precompile_headers(libspirv-precompiled-${kind} PRIVATE ${${kind}_headers})
endforeach()
target_link_libraries(libspirv-precompiled-llvm PRIVATE libspirv-llvm-headers)

# Gives `target` the `standard` headers precompiled, or also those of `llvm`, which it must then link.
function(libspirv_precompile kind target)
  target_precompile_headers(${target} REUSE_FROM libspirv-precompiled-${kind})
endfunction()

# Compiles the files of `target` several at a time, so that the templates which they share are instantiated once. That
# halves the time, but two of them cannot have the same private name. CMAKE_UNITY_BUILD=OFF compiles each by itself.
function(libspirv_compile_in_batches target)
  if(NOT DEFINED CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
  endif()
endfunction()
