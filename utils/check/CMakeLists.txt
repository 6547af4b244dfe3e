add_executable(libspirv-check main.cpp Builtins.cpp)
target_include_directories(libspirv-check PRIVATE "${PROJECT_SOURCE_DIR}")
libspirv_use_llvm(libspirv-check Core IRReader Support)
