add_library(libspirv-images STATIC DeviceImages.cpp Fatbin.cpp)
libspirv_precompile(llvm libspirv-images)
target_include_directories(libspirv-images PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(libspirv-images PUBLIC libspirv-llvm-headers)

# The static library comes first, so that the installed tools need nothing more.
find_library(LIBSPIRV_LZ4 NAMES liblz4.a lz4 HINTS "${LLVM_LIBRARY_DIR}" REQUIRED)
find_path(LIBSPIRV_LZ4_INCLUDE lz4.h HINTS ${LLVM_INCLUDE_DIRS} REQUIRED)
target_include_directories(libspirv-images SYSTEM PRIVATE "${LIBSPIRV_LZ4_INCLUDE}")
target_link_libraries(libspirv-images PRIVATE "${LIBSPIRV_LZ4}")
