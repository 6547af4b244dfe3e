// What DPC++'s optimiser may and may not do with image instructions.
//
// REQUIRES: dpcpp, nvidia
// RUN: rm -rf %t && mkdir %t
// RUN: %{icpx-nvidia} -fsycl-targets=nvidia_gpu_sm_90 -fsycl-device-code-split=off -shared -fPIC -save-offload-code=%t %s -o %t/a.so
// RUN: cat %t/*.s | FileCheck %s --implicit-check-not='{{tex|tld4|suld|sust}}.'

#include <sycl/sycl.hpp>

using namespace sycl;
using namespace sycl::ext::oneapi::experimental;

#ifndef __SYCL_DEVICE_ONLY__
void __syncthreads();
#endif

#define KERNEL(name, ...)                                                                                              \
  class name;                                                                                                          \
  void submit_##name(queue &queue, sampled_image_handle texture, unsampled_image_handle surface, float *out, int n) {  \
    queue.single_task<name>([=] { __VA_ARGS__; });                                                                     \
  }

// CHECK-LABEL: .entry _ZTS6Unused(
KERNEL(Unused, {
  sample_image<float>(texture, float2(1, 2));
  sample_mipmap<int4>(texture, 1.f, 2.f);
  gather_image<float4>(texture, float2(1, 2), 3);
  fetch_image<short>(texture, n);
  fetch_image<float4>(surface, n);
})

// CHECK-LABEL: .entry _ZTS18RepeatedOverStores(
// CHECK:       tex.2d
KERNEL(RepeatedOverStores, {
  out[0] = sample_image<float>(texture, float2(1, 2));
  out[n] = 7;
  if (n > 5)
    out[2 * n] = sample_image<float>(texture, float2(1, 2));
})

// CHECK-LABEL: .entry _ZTS13LoopInvariant(
// CHECK-NOT:   $L__BB{{.*}}:
// CHECK:       tex.2d
// CHECK:       [[LOOP:\$L__BB[0-9_]+]]:
// CHECK:       bra{{.*}}[[LOOP]];
KERNEL(LoopInvariant,
       { _Pragma("nounroll") for (int i = 0; i < n; ++i) out[i] += sample_image<float>(texture, float2(1, 2)); })

// CHECK-LABEL: .entry _ZTS13RepeatedFetch(
// CHECK:       suld.b.1d
KERNEL(RepeatedFetch, *out = fetch_image<float>(surface, n) * fetch_image<float>(surface, n))

// CHECK-LABEL: .entry _ZTS13ReadWriteRead(
// CHECK:       suld.b.1d
// CHECK:       sust.b.1d
// CHECK:       suld.b.1d
KERNEL(ReadWriteRead, {
  const float before = fetch_image<float>(surface, n);
  write_image(surface, n, 5.f);
  *out = before + fetch_image<float>(surface, n);
})

// CHECK-LABEL: .entry _ZTS14AroundABarrier(
// CHECK:       suld.b.1d
// CHECK:       sust.b.1d
// CHECK:       sust.b.1d
// CHECK:       bar.sync
// CHECK:       suld.b.1d
// CHECK:       bar.sync
// CHECK:       suld.b.1d
// CHECK:       sust.b.1d
KERNEL(AroundABarrier, {
  float sum = fetch_image<float>(surface, 0);
  write_image(surface, n, 5.f);
  write_image(surface, n, 5.f);
  __syncthreads();
  sum += fetch_image<float>(surface, 0);
  __syncthreads();
  sum += fetch_image<float>(surface, 0);
  write_image(surface, n, 5.f);
  *out = sum;
})
