add_subdirectory(mangling)
add_subdirectory(export)
add_subdirectory(check)
