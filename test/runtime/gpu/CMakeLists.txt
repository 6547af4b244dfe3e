# The adapters for real GPUs once more for each sanitizer, in sanitized/<kind>/, with the program that exercises them.

set(sources "")
foreach(part IN ITEMS libspirv-adapter libspirv-adapter-gpu libspirv-vendor libspirv-device)
  get_target_property(folder ${part} SOURCE_DIR)
  get_target_property(files ${part} SOURCES)
  list(TRANSFORM files PREPEND "${folder}/")
  list(APPEND sources ${files})
endforeach()
set(adapter "${PROJECT_SOURCE_DIR}/runtime/adapter")
set_source_files_properties("${adapter}/Tables.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_custom_target(sanitized)
foreach(kind IN ITEMS thread address)
  set(folder "${PROJECT_BINARY_DIR}/sanitized/${kind}")
  add_library(${kind}-sanitizer INTERFACE)
  target_compile_options(${kind}-sanitizer INTERFACE -fsanitize=${kind} -O1 -gline-tables-only)
  target_link_options(${kind}-sanitizer INTERFACE -fsanitize=${kind})
  target_include_directories(${kind}-sanitizer INTERFACE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${kind}-sanitizer INTERFACE libspirv-ur-headers ${CMAKE_DL_LIBS})

  add_library(adapter-${kind} OBJECT ${sources})
  libspirv_compile_in_batches(adapter-${kind})
  target_compile_definitions(adapter-${kind} PRIVATE LIBSPIRV_VERSION="${PROJECT_VERSION}")
  target_link_libraries(adapter-${kind} PUBLIC ${kind}-sanitizer PRIVATE libspirv-llvm-headers)
  # clang-tidy reads these files as the product.
  set_target_properties(adapter-${kind} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

  set(apis cuda hip)
  set(vendors Nvidia Amd)
  foreach(api vendor IN ZIP_LISTS apis vendors)
    add_library(${api}-${kind} MODULE "${adapter}/gpu/Vendor.cpp")
    target_compile_definitions(${api}-${kind} PRIVATE LIBSPIRV_VENDOR=${vendor})
    target_link_libraries(${api}-${kind} PRIVATE adapter-${kind})
    target_link_options(${api}-${kind} PRIVATE "LINKER:--version-script=${adapter}/exports.map"
                        LINKER:--gc-sections,--wrap=__cxa_atexit,-z,nodelete)
    set_target_properties(${api}-${kind} PROPERTIES PREFIX "" OUTPUT_NAME ${api} LIBRARY_OUTPUT_DIRECTORY "${folder}"
                          EXPORT_COMPILE_COMMANDS OFF)
    add_dependencies(sanitized ${api}-${kind})
  endforeach()

  add_executable(exercise-${kind} Inputs/exercise.cpp)
  target_link_libraries(exercise-${kind} PRIVATE ${kind}-sanitizer libspirv-ur-loader -pthread)
  set_target_properties(exercise-${kind} PROPERTIES OUTPUT_NAME exercise RUNTIME_OUTPUT_DIRECTORY "${folder}")
  add_dependencies(sanitized exercise-${kind})
endforeach()
