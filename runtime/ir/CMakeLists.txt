add_library(libspirv-device-ir STATIC EXCLUDE_FROM_ALL EmbeddedIr.cpp Linking.cpp Zstd.cpp)
libspirv_precompile(llvm libspirv-device-ir)
target_link_libraries(libspirv-device-ir PUBLIC libspirv-ir libspirv-device)
