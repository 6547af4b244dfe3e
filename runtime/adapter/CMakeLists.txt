# DPC++'s include folder holds much else, so its three headers are taken out of it.
find_file(LIBSPIRV_ARCHITECTURES device_architecture.def HINTS "${LIBSPIRV_UR_INCLUDE}" "${LIBSPIRV_UR_INCLUDE}/.."
          PATH_SUFFIXES sycl/ext/oneapi/experimental NO_DEFAULT_PATH REQUIRED)
file(COPY "${LIBSPIRV_UR_INCLUDE}/ur_api.h" "${LIBSPIRV_UR_INCLUDE}/ur_api_funcs.def" "${LIBSPIRV_ARCHITECTURES}"
     DESTINATION include)
add_library(libspirv-ur-headers INTERFACE)
target_include_directories(libspirv-ur-headers SYSTEM INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/include")

add_library(libspirv-adapter OBJECT EXCLUDE_FROM_ALL AccessorImage.cpp Arguments.cpp BindlessImages.cpp Buffer.cpp Command.cpp
  CommandBuffer.cpp Context.cpp DeviceInfo.cpp Event.cpp Faults.cpp Image.cpp ImageFormat.cpp Kernel.cpp Launch.cpp Loader.cpp Native.cpp
  Peer.cpp Platform.cpp Pool.cpp Program.cpp Queue.cpp Reports.cpp Sampler.cpp Storage.cpp Tables.cpp Usm.cpp)
add_library(libspirv-adapter-gpu OBJECT EXCLUDE_FROM_ALL gpu/BackEnd.cpp gpu/ImageTarget.cpp gpu/ListCopy.cpp gpu/Registry.cpp)
foreach(target IN ITEMS libspirv-adapter libspirv-adapter-gpu)
  libspirv_precompile(standard ${target})
  libspirv_compile_in_batches(${target})
  target_link_libraries(${target} PUBLIC libspirv-device libspirv-ur-headers)
endforeach()
# GCC crashes on a weak declaration of an entry point beside its definition.
set_source_files_properties(Tables.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(libspirv-adapter PUBLIC LIBSPIRV_VERSION="${PROJECT_VERSION}")

set(folder "${PROJECT_BINARY_DIR}/lib/libspirv")

# lib/libspirv/<file>.so, which holds its own C++ library, and the simulator's its own LLVM.
function(add_adapter back_end file run_path)
  set(target libspirv-adapter-${back_end})
  set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  cmake_path(GET file FILENAME name)
  cmake_path(GET file PARENT_PATH below)
  add_library(${target} MODULE ${ARGN})
  libspirv_precompile(standard ${target})
  target_link_libraries(${target} PRIVATE libspirv-adapter ${CMAKE_DL_LIBS})
  target_link_options(${target} PRIVATE -static-libstdc++ $<$<CONFIG:Release>:-s> "LINKER:--version-script=${exports}"
                      LINKER:--gc-sections,--as-needed,--no-undefined,--wrap=__cxa_atexit,-z,nodelete)
  set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${folder}/${below}"
                        LINK_DEPENDS "${exports}" INSTALL_RPATH "${run_path}" BUILD_WITH_INSTALL_RPATH ON)
  install(TARGETS ${target} RUNTIME_DEPENDENCY_SET adapters DESTINATION lib/libspirv/${below})
  libspirv_limit_run_path(lib/libspirv/${file}.so "${run_path}")
  add_dependencies(runtime ${target})
endfunction()

# The name by which DPC++'s loader looks for the adapter of `api`, in a folder for UR_ADAPTERS_SEARCH_PATH.
function(add_loader_name below api file)
  set(link "${folder}/${below}/libur_adapter_${api}.so.0")
  file(MAKE_DIRECTORY "${folder}/${below}")
  file(CREATE_LINK "${file}" "${link}" SYMBOLIC)
  install(FILES "${link}" DESTINATION lib/libspirv/${below})
endfunction()

set(apis cuda hip)
set(vendors Nvidia Amd)
foreach(api vendor IN ZIP_LISTS apis vendors)
  add_adapter(${api} gpu/libspirv-${api} "$ORIGIN/.." gpu/Vendor.cpp)
  target_compile_definitions(libspirv-adapter-${api} PRIVATE LIBSPIRV_VENDOR=${vendor})
  target_link_libraries(libspirv-adapter-${api} PRIVATE libspirv-adapter-gpu libspirv-vendor)
  target_link_options(libspirv-adapter-${api} PRIVATE LINKER:-soname,libur_adapter_${api}.so.0)
  add_loader_name("" ${api} gpu/libspirv-${api}.so)
endforeach()

if(TARGET libspirv-simulator)
  add_adapter(simulator adapter-simulator "$ORIGIN" simulator/BackEnd.cpp simulator/ImageChoice.cpp simulator/Observing.cpp)
  target_link_libraries(libspirv-adapter-simulator PRIVATE libspirv-simulator)
  foreach(api IN LISTS apis)
    add_loader_name(simulated ${api} ../adapter-simulator.so)
  endforeach()
  libspirv_link_llvm(libspirv-adapter-simulator STATIC DebugInfoDWARF Linker Object OrcJIT X86)

  add_library(libspirv-preload MODULE simulator/Preload.cpp)
  target_include_directories(libspirv-preload PRIVATE "${PROJECT_SOURCE_DIR}")
  target_compile_options(libspirv-preload PRIVATE -fno-exceptions)
  target_link_libraries(libspirv-preload PRIVATE ${CMAKE_DL_LIBS})
  target_link_options(libspirv-preload PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--no-undefined)
  set_target_properties(libspirv-preload PROPERTIES PREFIX "" OUTPUT_NAME preload LIBRARY_OUTPUT_DIRECTORY "${folder}"
                        INSTALL_RPATH "$ORIGIN" BUILD_WITH_INSTALL_RPATH ON)
  install(TARGETS libspirv-preload DESTINATION lib/libspirv)
  libspirv_limit_run_path(lib/libspirv/preload.so "$ORIGIN")
  add_dependencies(libspirv-adapter-simulator libspirv-preload)

  if(LIBSPIRV_ROCM_BITCODE)
    foreach(name IN ITEMS ocml ockl)
      configure_file("${LIBSPIRV_ROCM_BITCODE}/${name}.bc" "${folder}/${name}.bc" COPYONLY)
      install(FILES "${folder}/${name}.bc" DESTINATION lib/libspirv)
    endforeach()
  endif()
endif()

# LLVM's JIT needs these two, and a machine may lack them.
if(TARGET libspirv-simulator)
  install(RUNTIME_DEPENDENCY_SET adapters DESTINATION lib/libspirv PRE_INCLUDE_REGEXES "^libz(std)?[.]" PRE_EXCLUDE_REGEXES ".")
endif()
