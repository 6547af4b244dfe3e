add_library(libspirv-images STATIC DeviceImages.cpp Fatbin.cpp)
libspirv_precompile(llvm libspirv-images)
target_include_directories(libspirv-images PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(libspirv-images PUBLIC libspirv-llvm-headers)
