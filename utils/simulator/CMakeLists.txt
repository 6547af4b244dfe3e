add_library(libspirv-simulator STATIC
  Decoder.cpp Fiber.cpp FloatingPoint.cpp Format.cpp HostImage.cpp Lane.cpp Lowering.cpp Scheduler.cpp Simulator.cpp
  Sites.cpp TextureUnit.cpp UndefinedResults.cpp
  amdgcn/Arithmetic.cpp amdgcn/Descriptors.cpp amdgcn/Dispatch.cpp amdgcn/Images.cpp amdgcn/Lanes.cpp
  amdgcn/Printf.cpp amdgcn/Synchronization.cpp
  ptx/Atomics.cpp ptx/Barriers.cpp ptx/FloatArithmetic.cpp ptx/IntegerArithmetic.cpp ptx/Intrinsics.cpp ptx/Lanes.cpp
  ptx/Printf.cpp ptx/Registers.cpp ptx/Surface.cpp ptx/Texture.cpp)
target_link_libraries(libspirv-simulator PUBLIC libspirv-device)
# Half of all floats are outside the domain of a square root, and setting errno takes longer than a model.
target_compile_options(libspirv-simulator PRIVATE -fno-math-errno)
target_compile_definitions(libspirv-simulator INTERFACE LIBSPIRV_HAS_SIMULATOR)

# Links an executable with every back end that this build has.
function(libspirv_link_back_ends target)
  if(simulator IN_LIST libspirv_features)
    target_link_libraries(${target} PRIVATE libspirv-simulator)
  endif()
  target_link_libraries(${target} PRIVATE libspirv-device $<TARGET_NAME_IF_EXISTS:libspirv-cuda>)
  libspirv_link_llvm(${target} Linker OrcJIT ${LLVM_TARGETS_TO_BUILD})
endfunction()
