add_executable(libspirv-icpx main.cpp Command.cpp Compiler.cpp Inputs.cpp VendorTools.cpp)
configure_file(Configuration.h.in Configuration.h ESCAPE_QUOTES)
target_include_directories(libspirv-icpx PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(libspirv-icpx PRIVATE libspirv-images)
libspirv_link_llvm(libspirv-icpx STATIC Object)
libspirv_install_tool(libspirv-icpx icpx)

configure_file(fatbinary "${PROJECT_BINARY_DIR}/libexec/libspirv/fatbinary" COPYONLY)
install(PROGRAMS fatbinary DESTINATION libexec/libspirv)
