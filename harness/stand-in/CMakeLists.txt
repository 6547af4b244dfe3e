# One library is both drivers. LD_LIBRARY_PATH finds it in stand-in/.
set(folder "${PROJECT_BINARY_DIR}/stand-in")
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
add_library(stand-in MODULE Devices.cpp Graphs.cpp Hip.cpp Images.cpp Kernels.cpp Memory.cpp Recording.cpp State.cpp Streams.cpp)
libspirv_precompile(llvm stand-in)
target_include_directories(stand-in SYSTEM PRIVATE "${LIBSPIRV_CUDA_INCLUDE}")
target_compile_definitions(stand-in PRIVATE LIBSPIRV_LIBRARIES="${PROJECT_BINARY_DIR}/lib")
target_link_libraries(stand-in PRIVATE libspirv-simulator libspirv-images)
libspirv_link_llvm(stand-in STATIC DebugInfoDWARF Linker Object OrcJIT X86)
target_link_options(stand-in PRIVATE -static-libstdc++ "LINKER:--version-script=${exports}"
                    LINKER:--gc-sections,--as-needed,--no-undefined,--wrap=__cxa_atexit,-z,nodelete)
set_target_properties(stand-in PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${folder}" LINK_DEPENDS "${exports}")

file(MAKE_DIRECTORY "${folder}")
foreach(name IN ITEMS libcuda.so.1 libamdhip64.so.7)
  file(CREATE_LINK stand-in.so "${folder}/${name}" SYMBOLIC)
endforeach()
