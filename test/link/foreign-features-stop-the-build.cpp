// A kernel that uses what its GPU cannot do stops the build, with a message that names both.
// REQUIRES: stage, nvidia, amd
// DEFINE: %{flags} = -w %s -shared -fPIC -o %t.o
// RUN: rm -f %t.o
// RUN: not %{sycl sm_90} -DESIMD %{flags} 2>&1 | FileCheck %s -DFEATURE=ESIMD -DVENDOR=NVIDIA
// RUN: not %{sycl gfx90a} -DPIPE %{flags} 2>&1 | FileCheck %s -DFEATURE='a pipe' -DVENDOR=AMD
// RUN: not %{sycl gfx90a} -DBARRIER -O0 %{flags} 2>&1 | FileCheck %s -DFEATURE=cuda::barrier -DVENDOR=AMD
// RUN: not %{sycl sm_90} -DALLOCA %{flags} 2>&1 | FileCheck %s -DFEATURE=private_alloca -DVENDOR=NVIDIA
// RUN: test ! -e %t.o
// CHECK: error: in the device link: kernel 'Foreign' uses [[FEATURE]], which only {{.*}} have, and it is being built for [[VENDOR]]

#include <sycl/sycl.hpp>

#if defined(ESIMD)
#include <sycl/ext/intel/esimd.hpp>
#elif defined(PIPE)
#include <sycl/ext/intel/fpga_extensions.hpp>
#elif defined(BARRIER)
#include <sycl/ext/oneapi/experimental/cuda/barrier.hpp>
#elif defined(ALLOCA)
#include <sycl/ext/oneapi/experimental/alloca.hpp>
constexpr sycl::specialization_id<int> Size(4);
#endif

class Foreign;

void launch(sycl::handler &handler, int *memory) {
#if defined(ESIMD)
  handler.single_task<Foreign>([=]()
                                   SYCL_ESIMD_KERNEL { sycl::ext::intel::esimd::simd<int, 8>(1, 1).copy_to(memory); });
#elif defined(ALLOCA)
  handler.single_task<Foreign>([=](sycl::kernel_handler constants) {
    auto own = sycl::ext::oneapi::experimental::private_alloca<int, Size, sycl::access::decorated::no>(constants);
    own[memory[0]] = 1;
    *memory = own[memory[1]];
  });
#else
  handler.single_task<Foreign>([=] {
#if defined(PIPE)
    sycl::ext::intel::pipe<Foreign, int>::write(*memory);
#elif defined(BARRIER)
    reinterpret_cast<sycl::ext::oneapi::experimental::cuda::barrier *>(memory)->arrive_and_wait();
#else
    *memory = 0;
#endif
  });
#endif
}
