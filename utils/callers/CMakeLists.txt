add_executable(libspirv-callers main.cpp)
target_link_libraries(libspirv-callers PRIVATE libspirv-device)
libspirv_link_llvm(libspirv-callers Linker)
