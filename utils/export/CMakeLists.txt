add_executable(libspirv-export main.cpp Archive.cpp Export.cpp Names.cpp Structures.cpp Table.cpp)
libspirv_precompile(llvm libspirv-export)
target_link_libraries(libspirv-export PRIVATE libspirv-ir libspirv-mangling)
libspirv_link_llvm(libspirv-export Linker Object)
