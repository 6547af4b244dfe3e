add_library(libspirv-mangling STATIC Mangling.cpp)
libspirv_precompile(standard libspirv-mangling)
target_include_directories(libspirv-mangling PUBLIC "${PROJECT_SOURCE_DIR}")
