add_executable(libspirv-check main.cpp Bitcode.cpp Check.cpp Ptx.cpp Upgrade.cpp)
target_include_directories(libspirv-check PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(libspirv-check PRIVATE libspirv-llvm-headers)
# It is installed, and must not need the LLVM that it was built with.
libspirv_link_llvm(libspirv-check STATIC AsmParser BitReader Demangle Object)
libspirv_link_standalone(libspirv-check)
install(TARGETS libspirv-check EXPORT libspirv)
set_target_properties(libspirv-check PROPERTIES EXPORT_NAME check)
add_executable(libspirv::check ALIAS libspirv-check)
