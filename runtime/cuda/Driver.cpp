#include "runtime/cuda/Driver.h"

#include "runtime/device/Error.h"

#include <dlfcn.h>
#include <iostream>

namespace libspirv::device::cuda {
namespace {

std::string describe(CUresult result, const char *function) {
  const char *name = nullptr;
  const bool known = CUDA_FUNCTION(cuGetErrorName)(result, &name) == CUDA_SUCCESS;
  return text(function, " failed: ", known ? name : text("error ", result));
}

} // namespace

void *findFunction(const char *name) {
  static void *const Driver = dlopen("libcuda.so.1", RTLD_NOW);
  if (!Driver)
    throw Unsupported("no NVIDIA driver: libcuda.so.1 cannot be loaded");
  if (void *function = dlsym(Driver, name))
    return function;
  throw Unsupported("the NVIDIA driver is too old: it has no ", name);
}

void check(CUresult result, const char *function) {
  if (result == CUDA_ERROR_NO_DEVICE || result == CUDA_ERROR_STUB_LIBRARY)
    throw Unsupported("no NVIDIA GPU: ", describe(result, function));
  if (result != CUDA_SUCCESS)
    throw Error(describe(result, function));
}

void report(CUresult result, const char *function) noexcept {
  if (result != CUDA_SUCCESS)
    std::cerr << "warning: " << describe(result, function) << '\n';
}

} // namespace libspirv::device::cuda
