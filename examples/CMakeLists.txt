add_custom_target(examples DEPENDS ${libspirv_libraries})
if(NOT driver IN_LIST libspirv_features)
  return()
endif()

list(TRANSFORM libspirv_examples APPEND .cpp OUTPUT_VARIABLE sources)
libspirv_lint_sycl(examples ${sources})

set(runs "")
foreach(vendor IN ITEMS nvidia amd)
  if(NOT vendor IN_LIST libspirv_features)
    continue()
  endif()
  string(TOUPPER ${vendor} upper)
  set(gpu ${LIBSPIRV_EXAMPLE_${upper}_GPU})
  foreach(name IN LISTS libspirv_examples)
    set(program "${CMAKE_CURRENT_BINARY_DIR}/${name}-${gpu}")
    libspirv_add_sycl_program("${program}" ${name}.cpp ${vendor} ${gpu} "${${vendor}_library}" -fsycl-embed-ir
                              "-Wl,-rpath,${dpcpp_root}lib")
    target_sources(examples PRIVATE "${program}")
    list(APPEND runs COMMAND "${CMAKE_COMMAND}" -E echo "== libspirv-run examples/${name}-${gpu}"
                     COMMAND libspirv-run "${program}")
  endforeach()
endforeach()

if(adapter IN_LIST libspirv_features)
  add_custom_target(run-examples ${runs} DEPENDS examples runtime WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" USES_TERMINAL VERBATIM)
endif()
