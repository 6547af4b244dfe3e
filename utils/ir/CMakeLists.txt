add_library(libspirv-ir STATIC Ir.cpp Part.cpp StructureFlags.cpp)
libspirv_precompile(llvm libspirv-ir)
target_include_directories(libspirv-ir PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(libspirv-ir PUBLIC libspirv-llvm-headers)
