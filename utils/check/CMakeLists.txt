add_executable(libspirv-check main.cpp Builtins.cpp)
target_link_libraries(libspirv-check PRIVATE libspirv-ir)
libspirv_link_llvm(libspirv-check)
