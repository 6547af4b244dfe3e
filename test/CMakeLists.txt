if(NOT lit IN_LIST libspirv_features)
  return()
endif()

file(CONFIGURE OUTPUT lit.site.cfg.py CONTENT [[
config.build_root = r"@PROJECT_BINARY_DIR@"
lit_config.load_config(config, r"@CMAKE_CURRENT_SOURCE_DIR@/lit.cfg.py")
]] @ONLY)

set(lit "${LIBSPIRV_LIT}" --verbose --show-unsupported)
add_custom_target(check
  COMMAND ${lit} "${CMAKE_CURRENT_BINARY_DIR}"
  DEPENDS ${libspirv_libraries} libspirv-check
  USES_TERMINAL VERBATIM)
