add_executable(libspirv-check main.cpp Bitcode.cpp Calls.cpp Files.cpp Ptx.cpp Upgrade.cpp)
target_link_libraries(libspirv-check PRIVATE libspirv-images)
libspirv_link_llvm(libspirv-check STATIC AsmParser BitReader Demangle Object)
libspirv_install_tool(libspirv-check check)
