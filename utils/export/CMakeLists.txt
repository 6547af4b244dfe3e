add_executable(libspirv-export main.cpp Export.cpp Names.cpp Simplify.cpp Table.cpp)
target_link_libraries(libspirv-export PRIVATE libspirv-mangling)
libspirv_use_llvm(libspirv-export BitWriter Core IRReader Passes Support)
