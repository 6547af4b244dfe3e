add_library(libspirv-device STATIC device/Gpu.cpp ir/Compiler.cpp)
target_link_libraries(libspirv-device PUBLIC libspirv-ir)

if(nvidia IN_LIST libspirv_features)
  add_library(libspirv-cuda STATIC cuda/CudaDevice.cpp cuda/CudaImage.cpp cuda/Driver.cpp cuda/Runtime.cpp)
  target_include_directories(libspirv-cuda SYSTEM PUBLIC "${LIBSPIRV_CUDA_INCLUDE}")
  target_compile_definitions(libspirv-cuda INTERFACE LIBSPIRV_HAS_CUDA)
  target_link_libraries(libspirv-cuda PUBLIC libspirv-test-library ${CMAKE_DL_LIBS})
endif()

add_subdirectory(simulator)
