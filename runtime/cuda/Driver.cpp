#include "runtime/cuda/Driver.h"

#include "runtime/device/Error.h"

#include <atomic>
#include <dlfcn.h>
#include <iostream>
#include <utility>

namespace libspirv::device::cuda {
namespace {

std::atomic<CUcontext> sharedContext = nullptr;

std::string describe(CUresult result, const char *function) {
  const char *name = nullptr;
  const bool known = CUDA_FUNCTION(cuGetErrorName)(result, &name) == CUDA_SUCCESS;
  return text(function, " failed: ", known ? name : text("error ", result));
}

void *lookUp(const char *name) {
  static void *const Driver = dlopen("libcuda.so.1", RTLD_NOW);
  if (!Driver)
    throw Unsupported("no NVIDIA driver: libcuda.so.1 cannot be loaded");
  if (void *function = dlsym(Driver, name))
    return function;
  throw Unsupported("the NVIDIA driver is too old: it has no ", name);
}

} // namespace

void *findFunction(const char *name) {
  thread_local CUcontext current = nullptr;
  if (CUcontext wanted = sharedContext; std::exchange(current, wanted) != wanted)
    CUDA_CALL(cuCtxSetCurrent, wanted);
  return lookUp(name);
}

void useInEveryThread(CUcontext context) { sharedContext = context; }

void check(CUresult result, const char *function) {
  if (result == CUDA_ERROR_NO_DEVICE || result == CUDA_ERROR_STUB_LIBRARY)
    throw Unsupported("no NVIDIA GPU: ", describe(result, function));
  if (result == CUDA_ERROR_OUT_OF_MEMORY)
    throw OutOfMemory(describe(result, function));
  if (result != CUDA_SUCCESS)
    throw Error(describe(result, function));
}

void report(CUresult result, const char *function) noexcept {
  // At exit the driver may be gone before the program's own objects are.
  if (result != CUDA_SUCCESS && result != CUDA_ERROR_DEINITIALIZED)
    std::cerr << "warning: " << describe(result, function) << '\n';
}

} // namespace libspirv::device::cuda
