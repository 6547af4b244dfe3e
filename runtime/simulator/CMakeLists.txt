add_library(libspirv-simulator STATIC Simulator.cpp
  images/HostImage.cpp images/TextureUnit.cpp
  lowering/Lowering.cpp lowering/Sites.cpp lowering/UndefinedResults.cpp
  models/Decoder.cpp models/FloatingPoint.cpp models/Format.cpp models/Scalars.cpp
  models/amdgcn/Arithmetic.cpp models/amdgcn/Descriptors.cpp models/amdgcn/Dispatch.cpp models/amdgcn/Images.cpp
  models/amdgcn/Lanes.cpp models/amdgcn/Printf.cpp models/amdgcn/Synchronization.cpp
  models/ptx/Atomics.cpp models/ptx/Barriers.cpp models/ptx/FloatArithmetic.cpp models/ptx/IntegerArithmetic.cpp
  models/ptx/Intrinsics.cpp models/ptx/Lanes.cpp models/ptx/Printf.cpp models/ptx/Registers.cpp models/ptx/Surface.cpp
  models/ptx/Texture.cpp
  scheduler/Fiber.cpp scheduler/Lane.cpp scheduler/Scheduler.cpp)
target_link_libraries(libspirv-simulator PUBLIC libspirv-device)
# Half of all floats are outside the domain of a square root, and setting errno takes longer than a model.
target_compile_options(libspirv-simulator PRIVATE -fno-math-errno)
target_compile_definitions(libspirv-simulator INTERFACE LIBSPIRV_HAS_SIMULATOR)

# Links an executable with every back end that this build has.
function(libspirv_link_back_ends target)
  if(simulator IN_LIST libspirv_features)
    target_link_libraries(${target} PRIVATE libspirv-simulator)
  endif()
  target_link_libraries(${target} PRIVATE libspirv-test-library $<TARGET_NAME_IF_EXISTS:libspirv-cuda>)
  libspirv_link_llvm(${target} Linker OrcJIT ${LLVM_TARGETS_TO_BUILD})
endfunction()
