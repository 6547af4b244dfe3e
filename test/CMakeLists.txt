add_subdirectory(device)
if(stand-in IN_LIST libspirv_features AND sanitizers IN_LIST libspirv_features)
  add_subdirectory(runtime/gpu)
endif()

file(GLOB_RECURSE programs CONFIGURE_DEPENDS runtime/*.cpp workitem/ids-under-branches.cpp link/*.cpp machine-code/*.cpp math/defaults.cpp
     math/fast-math-flags.cpp math/Inputs/*.cpp overlay/*.cpp workarounds/Inputs/*headers.cpp speed/*.cpp headers/serve-sycl-kernels.cpp)
list(FILTER programs EXCLUDE REGEX "/gpu/(abi|Inputs/exercise)")
libspirv_lint_sycl(test ${programs})
set_source_files_properties(overlay/complex-products.cpp overlay/complex.cpp PROPERTIES
  COMPILE_OPTIONS "-isystem${dpcpp_root}include/sycl/stl_wrappers")
# These need something before <sycl/sycl.hpp>.
set_source_files_properties(overlay/complex-products.cpp overlay/complex.cpp runtime/gpu/native.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

if(NOT lit IN_LIST libspirv_features)
  return()
endif()

file(CONFIGURE OUTPUT lit.site.cfg.py CONTENT [[
config.build_root = r"@PROJECT_BINARY_DIR@"
lit_config.load_config(config, r"@CMAKE_CURRENT_SOURCE_DIR@/lit.cfg.py")
]] @ONLY)

set(python "${CMAKE_COMMAND}" -E env PYTHONDONTWRITEBYTECODE=1 "PYTHONPATH=${PROJECT_SOURCE_DIR}/harness/python")
set(lit ${python} "${LIBSPIRV_LIT}" --succinct --verbose --show-unsupported "${CMAKE_CURRENT_BINARY_DIR}")
set(checked "${CMAKE_CURRENT_BINARY_DIR}/checked")
set(forget_checked "${CMAKE_COMMAND}" -E rm -rf "${checked}")
set(report_checked ${python} "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/support/coverage.py" "${PROJECT_BINARY_DIR}" "${checked}")

# support/run_tests.py chooses among these.
add_custom_target(libraries DEPENDS ${libspirv_libraries})
add_custom_target(development-libraries)
if(LIBSPIRV_DPCPP_DEVELOPMENT)
  foreach(library IN LISTS libspirv_libraries)
    if(TARGET ${library}-development)
      add_dependencies(development-libraries ${library}-development)
    endif()
  endforeach()
endif()
add_custom_target(test-depends DEPENDS development-libraries device-tests device-test-files libspirv-callers)
foreach(target IN ITEMS libspirv-icpx application-counts runtime small-stage stand-in sanitized command-costs)
  if(TARGET ${target})
    add_dependencies(test-depends ${target})
  endif()
endforeach()
add_custom_target(check COMMAND ${forget_checked} COMMAND ${lit} COMMAND ${report_checked}
  DEPENDS test-depends USES_TERMINAL VERBATIM)
add_custom_target(check-simulator COMMAND ${forget_checked} COMMAND ${lit} --filter=device/simulator/ COMMAND ${report_checked}
  DEPENDS device-tests device-test-files USES_TERMINAL VERBATIM)
add_custom_target(check-gpu COMMAND ${lit} "--filter=device/gpu/|examples/run-"
  DEPENDS device-tests device-test-files USES_TERMINAL VERBATIM)
