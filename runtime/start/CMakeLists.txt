# libspirv-icpx links this object into programs.
add_library(libspirv-start-object OBJECT Start.cpp)
target_include_directories(libspirv-start-object PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_options(libspirv-start-object PRIVATE -fno-exceptions -fno-lto -g0)

set(file "${PROJECT_BINARY_DIR}/libexec/libspirv/start.o")
add_custom_command(OUTPUT "${file}" COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_OBJECTS:libspirv-start-object> "${file}"
                   DEPENDS libspirv-start-object $<TARGET_OBJECTS:libspirv-start-object> VERBATIM)
add_custom_target(libspirv-start ALL DEPENDS "${file}")
add_dependencies(libspirv-start libspirv-adapter-cuda libspirv-adapter-hip)
install(FILES "${file}" DESTINATION libexec/libspirv)
