add_executable(libspirv-device-link main.cpp CombineAtomicSums.cpp Files.cpp FullRangeDivision.cpp ImageScopedGlobals.cpp
                                   IntegerVectorArguments.cpp LaunchQueries.cpp LocalAccessors.cpp
                                   NarrowCounters.cpp NarrowOffsets.cpp ReadOnlyLoads.cpp RefuseForeignFeatures.cpp
                                   SharedAddresses.cpp SpecializeLaunches.cpp UnrollLoops.cpp UsualArguments.cpp WideAccesses.cpp)
libspirv_precompile(llvm libspirv-device-link)
libspirv_compile_in_batches(libspirv-device-link)
target_include_directories(libspirv-device-link PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(libspirv-device-link PRIVATE libspirv-ir)
libspirv_link_llvm(libspirv-device-link STATIC BitReader)
libspirv_link_standalone(libspirv-device-link)

set(folder libexec/libspirv/link)
set_target_properties(libspirv-device-link PROPERTIES OUTPUT_NAME sycl-post-link
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}" INSTALL_RPATH "$ORIGIN/../../../lib/libspirv")
install(TARGETS libspirv-device-link DESTINATION ${folder})
libspirv_limit_run_path(${folder}/sycl-post-link "$ORIGIN/../../../lib/libspirv")

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
file(CREATE_LINK sycl-post-link "${PROJECT_BINARY_DIR}/${folder}/clang-offload-wrapper" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/${folder}/clang-offload-wrapper" DESTINATION ${folder})

configure_file(launch_question.h "${PROJECT_BINARY_DIR}/${folder}/launch_question.h" COPYONLY)
install(FILES launch_question.h DESTINATION ${folder})
