add_custom_target(examples DEPENDS ${libspirv_libraries})

# Has DPC++ build `name`.cpp with our library, for each of the vendors that follow.
function(add_example name)
  foreach(vendor IN LISTS ARGN)
    if(NOT (dpcpp IN_LIST libspirv_features AND vendor IN_LIST libspirv_features))
      continue()
    endif()
    string(TOUPPER ${vendor} upper)
    set(gpu ${LIBSPIRV_EXAMPLE_${upper}_GPU})
    add_custom_command(OUTPUT ${name}-${gpu}
      COMMAND ${icpx_${vendor}} -fsycl-targets=${vendor}_gpu_${gpu} "-fsycl-libspirv-path=${${vendor}_library}"
              "-Wl,-rpath,${dpcpp_root}lib" "${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp" -o ${name}-${gpu}
      DEPENDS ${name}.cpp "${${vendor}_library}"
      COMMENT "DPC++ builds examples/${name}.cpp for ${gpu}"
      VERBATIM)
    target_sources(examples PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}-${gpu}")
  endforeach()
endfunction()

add_example(work_items nvidia amd)
add_example(prefix_sums nvidia amd)
add_example(failed_assert nvidia amd)
add_example(rotate_image nvidia amd)
