add_library(libspirv-mangling STATIC Demangling.cpp Mangling.cpp)
libspirv_precompile(llvm libspirv-mangling)
target_include_directories(libspirv-mangling PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(libspirv-mangling PRIVATE libspirv-llvm-headers)
