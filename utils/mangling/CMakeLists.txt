add_library(libspirv-mangling STATIC Mangling.cpp)
target_include_directories(libspirv-mangling PUBLIC "${PROJECT_SOURCE_DIR}")
