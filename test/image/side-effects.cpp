// What DPC++'s optimiser may and may not do with image instructions.
//
// REQUIRES: dpcpp, nvidia, amd
// RUN: rm -rf %t && mkdir %t
// RUN: %{icpx-nvidia} -fsycl-targets=nvidia_gpu_sm_90 -fsycl-device-code-split=off -fsycl-link -save-offload-code=%t %s -o %t/linked
// RUN: cat %t/*.s | FileCheck %s --check-prefixes=CHECK,PTX --implicit-check-not='{{tex|tld4|suld|sust}}.' -DSAMPLE=tex.2d -DLOAD=suld.b.1d -DSTORE=sust.b.1d -DBARRIER=bar.sync
// RUN: %{icpx-amd} -fsycl-targets=amd_gpu_gfx1100 -fsycl-device-code-split=off -fsycl-link %s -o %t/linked
// RUN: %{amd-listing} %t/linked %s | FileCheck %s --check-prefixes=CHECK,AMD --implicit-check-not='{{image_|buffer_load}}' -DSAMPLE=image_sample_lz -DLOAD=image_load -DSTORE=image_store -DBARRIER=s_barrier

#include <sycl/detail/core.hpp>
#include <sycl/ext/oneapi/bindless_images.hpp>
#include <sycl/ext/oneapi/free_function_queries.hpp>
#include <sycl/group_barrier.hpp>

using namespace sycl;
using namespace sycl::ext::oneapi::experimental;

void barrier() { group_barrier(ext::oneapi::this_work_item::get_work_group<1>()); }

#define KERNEL(name, ...)                                                                                              \
  class name;                                                                                                          \
  void submit_##name(queue &queue, sampled_image_handle texture, unsampled_image_handle surface, float *out, int n) {  \
    queue.single_task<name>([=] { __VA_ARGS__; });                                                                     \
  }

// CHECK-LABEL: {{.entry |<}}_ZTS6Unused{{[(>]}}
KERNEL(Unused, {
  sample_image<float>(texture, float2(1, 2));
  sample_mipmap<int4>(texture, 1.f, 2.f);
  gather_image<float4>(texture, float2(1, 2), 3);
  fetch_image<short>(texture, n);
  fetch_image<float4>(surface, n);
})

// CHECK-LABEL: {{.entry |<}}_ZTS18RepeatedOverStores{{[(>]}}
// CHECK:       [[SAMPLE]]
KERNEL(RepeatedOverStores, {
  out[0] = sample_image<float>(texture, float2(1, 2));
  out[n] = 7;
  if (n > 5)
    out[2 * n] = sample_image<float>(texture, float2(1, 2));
})

// CHECK-LABEL: {{.entry |<}}_ZTS13LoopInvariant{{[(>]}}
// PTX-NOT:     $L__BB{{.*}}:
// AMD-NOT:     <L{{[0-9]+}}>:
// CHECK:       [[SAMPLE]]
// PTX:         [[LOOP:\$L__BB[0-9_]+]]:
// PTX:         bra{{.*}}[[LOOP]];
// AMD:         <[[BACK:L[0-9]+]]>:
// AMD:         s_cbranch{{.*}} [[BACK]]
KERNEL(LoopInvariant,
       { _Pragma("nounroll") for (int i = 0; i < n; ++i) out[i] += sample_image<float>(texture, float2(1, 2)); })

// CHECK-LABEL: {{.entry |<}}_ZTS13RepeatedFetch{{[(>]}}
// CHECK:       [[LOAD]]
KERNEL(RepeatedFetch, *out = fetch_image<float>(surface, n) * fetch_image<float>(surface, n))

// CHECK-LABEL: {{.entry |<}}_ZTS13ReadWriteRead{{[(>]}}
// CHECK:       [[LOAD]]
// CHECK:       [[STORE]]
// CHECK:       [[LOAD]]
KERNEL(ReadWriteRead, {
  const float before = fetch_image<float>(surface, n);
  write_image(surface, n, 5.f);
  *out = before + fetch_image<float>(surface, n);
})

// CHECK-LABEL: {{.entry |<}}_ZTS14AroundABarrier{{[(>]}}
// CHECK:       [[LOAD]]
// CHECK:       [[STORE]]
// CHECK:       [[STORE]]
// CHECK:       [[BARRIER]]
// CHECK:       [[LOAD]]
// CHECK:       [[BARRIER]]
// CHECK:       [[LOAD]]
// CHECK:       [[STORE]]
KERNEL(AroundABarrier, {
  float sum = fetch_image<float>(surface, 0);
  write_image(surface, n, 4.f);
  write_image(surface, n, 5.f);
  barrier();
  sum += fetch_image<float>(surface, 0);
  barrier();
  sum += fetch_image<float>(surface, 0);
  write_image(surface, n, 5.f);
  *out = sum;
})
