add_library(libspirv-simulator STATIC
  Jit.cpp JitProgram.cpp Separation.cpp Simulator.cpp Streams.cpp
  commands/ClosedPages.cpp commands/CommandChecks.cpp commands/PendingUses.cpp commands/Timeline.cpp
  commands/WithheldCopies.cpp
  findings/Filter.cpp findings/Finding.cpp findings/Findings.cpp
  images/HostImage.cpp images/TextureUnit.cpp
  lowering/Debugging.cpp lowering/Decoder.cpp lowering/Extraction.cpp lowering/InstrumentedIr.cpp
  lowering/InstrumentedModels.cpp lowering/Locations.cpp lowering/Lowering.cpp lowering/Marks.cpp
  lowering/NarrowPointers.cpp lowering/Pointers.cpp lowering/PrivateAddresses.cpp lowering/RelaxedArithmetic.cpp
  lowering/Sites.cpp lowering/Speculation.cpp lowering/UndefinedResults.cpp lowering/UndefinedValues.cpp
  models/FloatingPoint.cpp models/Format.cpp models/MatrixProduct.cpp models/Packed.cpp models/Pattern.cpp
  models/Scalars.cpp models/Services.cpp
  models/amdgcn/Arithmetic.cpp models/amdgcn/Descriptors.cpp models/amdgcn/Dispatch.cpp models/amdgcn/Hostcall.cpp
  models/amdgcn/Images.cpp models/amdgcn/Lanes.cpp models/amdgcn/Matrices.cpp models/amdgcn/Synchronization.cpp
  models/ptx/Assembly.cpp models/ptx/Atomics.cpp models/ptx/Barriers.cpp models/ptx/FloatArithmetic.cpp
  models/ptx/IntegerArithmetic.cpp models/ptx/Intrinsics.cpp models/ptx/Lanes.cpp models/ptx/Logic.cpp
  models/ptx/Matrices.cpp models/ptx/Printf.cpp models/ptx/Registers.cpp models/ptx/Surface.cpp models/ptx/Texture.cpp
  observation/CallStack.cpp observation/Observation.cpp observation/Regions.cpp
  observers/Barriers.cpp observers/Bounds.cpp observers/Clock.cpp observers/Collectives.cpp observers/CountTable.cpp
  observers/Counts.cpp observers/Definedness.cpp observers/HostMemory.cpp observers/Ordering.cpp observers/Races.cpp
  scheduler/Aperture.cpp scheduler/GlobalMemory.cpp scheduler/Guest.cpp scheduler/Lane.cpp scheduler/Scheduler.cpp)
libspirv_precompile(llvm libspirv-simulator)
libspirv_compile_in_batches(libspirv-simulator)
target_link_libraries(libspirv-simulator PUBLIC libspirv-device-ir -pthread ${CMAKE_DL_LIBS})
target_compile_definitions(libspirv-simulator INTERFACE LIBSPIRV_HAS_SIMULATOR)
