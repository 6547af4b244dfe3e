# LibspirvToolchain.cmake has tried the compiler, for each GPU target.
set(CMAKE_CLC_COMPILER_WORKS 1 CACHE INTERNAL "")
