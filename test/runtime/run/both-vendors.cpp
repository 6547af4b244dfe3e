// In a program for both vendors, every way to a kernel finds the code for the GPU that is simulated, also in a library.
// One kernel has an argument that only NVIDIA's code uses, so its images differ in what DPC++ passes.
//
// REQUIRES: adapter, nvidia, amd
// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{build-for-both} = libspirv-icpx -fsycl -fsycl-targets=amd_gpu_gfx1100,nvidia_gpu_sm_90 -fsycl-embed-ir
// RUN: %{build-for-both} -fsycl-device-code-split=per_kernel -I%S/../Inputs -fPIC -shared %s -o libprogram.so
// RUN: %{build-for-both} libprogram.so -Wl,-rpath,%t -o program
// RUN: libspirv-run --gpu=sm_90 ./program && libspirv-run --gpu=gfx1100 ./program

#include "check.h"

#include <sycl/ext/oneapi/device_global/device_global.hpp>
#include <sycl/kernel_bundle.hpp>

class Launched;
class Bundled;

sycl::ext::oneapi::experimental::device_global<int> offset;

namespace {

int forVendor([[maybe_unused]] int nvidia) {
#ifdef __NVPTX__
  return nvidia;
#else
  return -1;
#endif
}

} // namespace

int main(int argc, char **) {
  sycl::queue queue{sycl::property::queue::in_order()};
  const int own = queue.get_backend() == sycl::backend::ext_oneapi_cuda ? argc : -1, hundred = 100;
  int *seen = sycl::malloc_shared<int>(2, queue);

  queue.memcpy(offset, &hundred);
  queue.single_task<Launched>([=] { seen[0] = offset + forVendor(argc); }).wait_and_throw();
  check::equal("with a device global", seen[0], hundred + own);

  const auto bundle = sycl::get_kernel_bundle<Bundled, sycl::bundle_state::executable>(queue.get_context());
  queue.submit([&](sycl::handler &handler) {
    handler.use_kernel_bundle(bundle);
    handler.single_task<Bundled>([=] { seen[1] = forVendor(argc); });
  });
  queue.wait_and_throw();
  check::equal("from a bundle", seen[1], own);

  sycl::free(seen, queue);
  return check::finish();
}
