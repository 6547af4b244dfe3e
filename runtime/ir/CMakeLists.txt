add_library(libspirv-ir STATIC Ir.cpp Part.cpp StructureFlags.cpp)
libspirv_precompile(llvm libspirv-ir)
target_include_directories(libspirv-ir PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(libspirv-ir PUBLIC libspirv-llvm-headers)

add_library(libspirv-device-ir STATIC EXCLUDE_FROM_ALL EmbeddedIr.cpp Linking.cpp Zstd.cpp)
libspirv_precompile(llvm libspirv-device-ir)
target_link_libraries(libspirv-device-ir PUBLIC libspirv-ir libspirv-device)
