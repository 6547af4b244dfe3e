// The CUDA driver API, loaded at run time so that the same program starts on a machine without it.

#pragma once

#include <cuda.h>

namespace libspirv::device::cuda {

/// Throws Unsupported if there is no driver, or no such function in it.
void *findFunction(const char *name);

/// From now on, a thread makes `context` its current one before its first call.
void useInEveryThread(CUcontext context);

/// Throws an Error that names the function and the result, unless that is success.
void check(CUresult result, const char *function);

/// For destructors: prints the error.
void report(CUresult result, const char *function) noexcept;

} // namespace libspirv::device::cuda

// cuda.h maps some names to versioned ones, so the name is expanded before it is quoted.
#define CUDA_QUOTE(name) #name
#define CUDA_FUNCTION(name)                                                                                            \
  reinterpret_cast<decltype(&(name))>(::libspirv::device::cuda::findFunction(CUDA_QUOTE(name)))
#define CUDA_CALL(name, ...) ::libspirv::device::cuda::check(CUDA_FUNCTION(name)(__VA_ARGS__), #name)
#define CUDA_RELEASE(name, ...) ::libspirv::device::cuda::report(CUDA_FUNCTION(name)(__VA_ARGS__), #name)
