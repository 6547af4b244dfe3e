# The CMake package, and the tarball that `cpack` makes of an installation. Both can be moved.

include(CMakePackageConfigHelpers)
write_basic_package_version_file(libspirvConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/libspirvConfigVersion.cmake" DESTINATION lib/cmake/libspirv)
install(EXPORT libspirv NAMESPACE libspirv:: FILE libspirvConfig.cmake DESTINATION lib/cmake/libspirv)
install(FILES README.md DESTINATION share/doc/libspirv)
install(DIRECTORY docs DESTINATION share/doc/libspirv)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME libspirv-${PROJECT_VERSION}-llvm${LLVM_VERSION_MAJOR})
  include(CPack)
endif()
