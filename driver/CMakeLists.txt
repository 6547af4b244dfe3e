add_subdirectory(icpx)
if(TARGET libspirv-start)
  add_dependencies(libspirv-icpx libspirv-start)
endif()
# The stage writes the bitcode that DPC++ 2025.3 goes on to read, and so must have that compiler's LLVM.
if(LLVM_VERSION_MAJOR EQUAL 21)
  add_subdirectory(link)
  add_dependencies(libspirv-icpx libspirv-device-link)
endif()
