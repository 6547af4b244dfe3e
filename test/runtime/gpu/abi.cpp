// The adapters declare the drivers' interfaces themselves. This holds each function, structure and number against cuda.h.
// REQUIRES: nvidia
// RUN: %{python} %S/Inputs/signatures.py %{source}/runtime/vendor cu > %t.inc
// RUN: %{cxx} -std=c++20 -fsyntax-only -w -I%{source} -I%S/Inputs -isystem %{cuda-include} -DSIGNATURES='"'%t.inc'"' %s

#include "runtime/vendor/CudaAbi.h"

#include <cuda.h>

// cuda.h gives the name to a later function, which CUDA 12.0 lacks.
#undef cuEventElapsedTime
extern "C" CUresult cuEventElapsedTime(float *, CUevent, CUevent);

#include "same.h"

using cuda::Attributes;
SAME(cuda::MajorVersion, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)
SAME(cuda::MinorVersion, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)
SAME(Attributes.computeUnits, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)
SAME(Attributes.localBytes, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)
SAME(Attributes.cacheBytes, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE)
SAME(Attributes.kilohertz, CU_DEVICE_ATTRIBUTE_CLOCK_RATE)
SAME(Attributes.registers, CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK)
SAME(Attributes.correctsErrors, CU_DEVICE_ATTRIBUTE_ECC_ENABLED)
SAME(Attributes.launchesCooperatively, CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH)
SAME(Attributes.hasPools, CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED)
SAME(Attributes.hasSharedMemory, CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY)
SAME(Attributes.sharesConcurrently, CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS)
SAME(Attributes.memoryKilohertz, CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE)
SAME(Attributes.busBits, CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH)

SAME(Result::OutOfMemory, CUDA_ERROR_OUT_OF_MEMORY)
SAME(Result::StubLibrary, CUDA_ERROR_STUB_LIBRARY)
SAME(Result::NoDevice, CUDA_ERROR_NO_DEVICE)
SAME(Result::InvalidDevice, CUDA_ERROR_INVALID_DEVICE)
SAME(Result::InvalidImage, CUDA_ERROR_INVALID_IMAGE)
SAME(Result::InvalidContext, CUDA_ERROR_INVALID_CONTEXT)
SAME(Result::NoCodeForGpu, CUDA_ERROR_NO_BINARY_FOR_GPU)
SAME(Result::PtxTooNew, CUDA_ERROR_UNSUPPORTED_PTX_VERSION)
SAME(Result::InvalidHandle, CUDA_ERROR_INVALID_HANDLE)
SAME(Result::NotFound, CUDA_ERROR_NOT_FOUND)
SAME(Result::NotReady, CUDA_ERROR_NOT_READY)
SAME(Result::IllegalAddress, CUDA_ERROR_ILLEGAL_ADDRESS)
SAME(Result::LaunchTimeout, CUDA_ERROR_LAUNCH_TIMEOUT)
SAME(Result::Assert, CUDA_ERROR_ASSERT)
SAME(Result::StackError, CUDA_ERROR_HARDWARE_STACK_ERROR)
SAME(Result::LaunchFailed, CUDA_ERROR_LAUNCH_FAILED)
SAME(Result::CooperativeLaunchTooLarge, CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE)
SAME(Result::NotSupported, CUDA_ERROR_NOT_SUPPORTED)

// The stand-in for the driver is written against cuda.h, and reads the structures and the other numbers. Not these.
SAME(abi::LoadOption::ErrorLog, CU_JIT_ERROR_LOG_BUFFER)
SAME(abi::LoadOption::ErrorLogBytes, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES)
SAME(abi::NonBlockingStream, CU_STREAM_NON_BLOCKING)
SAME(abi::Host, CU_DEVICE_CPU)
SAME(abi::ExactTrilinear, CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION)
SAME(Advice::ReadMostly, CU_MEM_ADVISE_SET_READ_MOSTLY)
SAME(Advice::Preferred, CU_MEM_ADVISE_SET_PREFERRED_LOCATION)
SAME(Advice::NotAccessed, CU_MEM_ADVISE_UNSET_ACCESSED_BY)
