# CLC is OpenCL C compiled to LLVM bitcode. It is a language of its own so that the host's C compiler and CFLAGS
# never touch it. CMake loads the files of this folder by name from enable_language(CLC).
set(CMAKE_CLC_COMPILER_ENV_VAR CLC)
configure_file("${CMAKE_CURRENT_LIST_DIR}/CMakeCLCCompiler.cmake.in"
               "${CMAKE_PLATFORM_INFO_DIR}/CMakeCLCCompiler.cmake" @ONLY)
