// Each fault names its kernel, item and line, reaches the program as an exception, and leaves the queue usable.
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_90} -g -O2 %s -o %t && libspirv-run %t 2> %t.err | FileCheck %s -D#LANE=5
// RUN: FileCheck %s --check-prefix=STDERR < %t.err
// RUN: %{sycl gfx90a} -g -O0 %s -o %t && libspirv-run %t 2> %t.err | FileCheck %s -D#LANE=37
// RUN: FileCheck %s --check-prefix=STDERR < %t.err

#include <sycl/sycl.hpp>

#include <cassert>
#include <iostream>

namespace faults {
template <int> class Kernel;
} // namespace faults

namespace {

using Flag = sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::device>;

/// Only item 37 of the second work-group runs `body`.
template <int Number, typename Body> void provoke(sycl::queue &queue, const Body &body) {
  queue.parallel_for<faults::Kernel<Number>>(sycl::nd_range<1>(128, 64), [=](sycl::nd_item<1> item) {
    if (item.get_global_id(0) == 101)
      body();
  });
  try {
    queue.wait_and_throw();
    std::cout << "no fault\n";
  } catch (const sycl::exception &error) {
    std::cout << error.what() << '\n';
  }
}

} // namespace

int main() {
  sycl::queue queue;
  int *zeros = sycl::malloc_shared<int>(2, queue);
  zeros[0] = zeros[1] = 0;

  // CHECK: kernel 'faults::Kernel<1>', global id (101,0,0), group (1,0,0), item (37,0,0), lane [[#LANE]], at {{.*}}faults.cpp:[[#@LINE+1]]: trap
  provoke<1>(queue, [] { __builtin_trap(); });

  // STDERR: faults.cpp:[[#@LINE+3]]: {{.*}}[37,0,0] Assertion `*zeros % 100 == 1` failed.
  // STDERR: libspirv-run: error: kernel 'faults::Kernel<2>'
  // CHECK: 'faults::Kernel<2>', global id (101,0,0), {{.*}}faults.cpp:[[#@LINE+1]]: trap, after: {{.*}} Assertion `*zeros % 100 == 1` failed.
  provoke<2>(queue, [=] { assert(*zeros % 100 == 1); });

  int *nowhere = reinterpret_cast<int *>(0x40);
  // CHECK: 'faults::Kernel<3>', global id (101,0,0), {{.*}}faults.cpp:[[#@LINE+1]]: bad address 0x44
  provoke<3>(queue, [=] { nowhere[1] = 1; });

  // The line is the user's, though the access is in SYCL's headers and in the library.
  // CHECK: 'faults::Kernel<4>', global id (101,0,0), {{.*}}faults.cpp:[[#@LINE+1]]: bad address 0x40
  provoke<4>(queue, [=] { *zeros = Flag(*nowhere).fetch_add(1); });

  provoke<5>(queue, [=] {
    // CHECK: 'faults::Kernel<5>', global id (101,0,0), {{.*}}faults.cpp:[[#@LINE+1]]: deadlock: it waits for memory that no resident item changes
    while (Flag(*zeros).load() == 0)
      ;
  });

  provoke<6>(queue, [] {
#if defined(__NVPTX__)
    asm volatile("pmevent 1;");
#elif defined(__AMDGCN__)
    __builtin_amdgcn_s_incperflevel(1);
#endif
  });
  // CHECK: 'faults::Kernel<6>', global id (101,0,0), {{.*}}faults.cpp:{{[0-9]+}}: unknown instruction '{{pmevent|llvm.amdgcn.s.incperflevel}}'

  // A GPU does not trap here, as the host would.
  // CHECK: no fault
  provoke<7>(queue, [=] { zeros[1] = 7 / *zeros + INT_MIN % (*zeros - 1); });

  // CHECK: urBindlessImagesImportExternalMemoryExp is not supported by libspirv's runtime
  try {
    namespace ext = sycl::ext::oneapi::experimental;
    ext::import_external_memory(
        ext::external_mem_descriptor<ext::resource_fd>{{-1}, ext::external_mem_handle_type::opaque_fd, 16}, queue);
  } catch (const sycl::exception &error) {
    std::cout << error.what() << '\n';
  }
  sycl::free(zeros, queue);
}
