add_library(libspirv-ir STATIC Ir.cpp)
target_include_directories(libspirv-ir PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(libspirv-ir PUBLIC libspirv-llvm-headers)
target_compile_options(libspirv-ir PRIVATE -ffunction-sections)
