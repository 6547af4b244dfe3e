// In a program for several GPUs, every way to a kernel finds the best code for the one that is simulated, also in a
// library. One kernel has an argument that only NVIDIA's code uses, so its images differ in what DPC++ passes.
//
// REQUIRES: adapter, nvidia, amd
// RUN: rm -rf %t && mkdir %t && cd %t
// DEFINE: %{targets} = nvidia_gpu_sm_70,amd_gpu_gfx1100,nvidia_gpu_sm_90a,nvidia_gpu_sm_80,amd_gpu_gfx90a
// DEFINE: %{build-for-all} = libspirv-icpx -fsycl -fsycl-targets=%{targets},spir64 -fsycl-embed-ir -w
// RUN: %{build-for-all} -I%S/../Inputs -fPIC -c %s -o program.o

// RUN: %{build-for-all} program.o -o program
// RUN: libspirv-run --gpu=sm_70 ./program 70 && libspirv-run --gpu=sm_86 ./program 80
// RUN: libspirv-run --gpu=sm_90 ./program 90 && libspirv-run --gpu=sm_100 ./program 80
// RUN: libspirv-run --gpu=gfx90a ./program 9010 && libspirv-run --gpu=gfx1100 ./program 11000

// RUN: not libspirv-run --gpu=gfx942 ./program 2>&1 | FileCheck %s --check-prefix=UNFIT
// RUN: not libspirv-run --gpu=sm_60 ./program 2>&1 | FileCheck %s --check-prefix=UNFIT
// RUN: not libspirv-run --gpu=sm_60 sh -c './program 0; exit 1' 2>&1 | FileCheck %s --check-prefix=UNFIT
// UNFIT: was built for {{((sm_|gfx)[0-9a]+( and )?)+}}, not for {{gfx942|sm_60}}
// RUN: not libspirv-run --gpu=sm_90 sh -c 'LD_PRELOAD= ./program 90; exit 1' 2>&1 | grep 'needs the LD_PRELOAD'

// Compressed, in a library that a host program opens for itself.
// RUN: %{build-for-all} --offload-compress -shared program.o -o libprogram.so
// RUN: %{clang} %S/Inputs/open.c -ldl -o open
// RUN: libspirv-run --gpu=sm_90 ./open ./libprogram.so 90 && libspirv-run --gpu=sm_80 ./open ./libprogram.so 80
// RUN: libspirv-run --gpu=gfx90a ./open ./libprogram.so 9010
// RUN: not libspirv-run --gpu=gfx942 ./libprogram.so 2>&1 | FileCheck %s --check-prefix=UNFIT

#include "check.h"

namespace ext = sycl::ext::oneapi::experimental;

class Launched;
class Bundled;

ext::device_global<int> offset;
ext::device_global<int, decltype(ext::properties(ext::device_image_scope))> factor;

namespace {

int target([[maybe_unused]] int one) {
#if defined(__SYCL_CUDA_ARCH__)
  return __SYCL_CUDA_ARCH__ / 10 * one;
#elif defined(__gfx90a__)
  return 9010;
#else
  return 11000;
#endif
}

} // namespace

int main(int argc, char **argv) {
  sycl::queue queue{sycl::property::queue::in_order()};
  const int expected = std::stoi(argv[1]), one = argc - 1, hundred = 100, two = 2;
  int *seen = sycl::malloc_shared<int>(2, queue);

  queue.memcpy(offset, &hundred);
  queue.memcpy(factor, &two);
  queue.single_task<Launched>([=] { seen[0] = offset + factor * target(one); }).wait_and_throw();
  check::equal("with device globals", seen[0], hundred + two * expected);

  const auto bundle = sycl::get_kernel_bundle<Bundled, sycl::bundle_state::executable>(queue.get_context());
  queue.submit([&](sycl::handler &handler) {
    handler.use_kernel_bundle(bundle);
    handler.single_task<Bundled>([=] { seen[1] = target(one); });
  });
  queue.wait_and_throw();
  check::equal("from a bundle", seen[1], expected);

  sycl::free(seen, queue);
  return check::finish();
}
