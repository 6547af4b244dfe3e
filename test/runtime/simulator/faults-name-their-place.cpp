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

template <typename Action> void show(const Action &action) {
  try {
    action();
    std::cout << "no fault\n";
  } catch (const sycl::exception &error) {
    std::cout << error.what() << '\n';
  }
}

/// Only item 37 of the second work-group runs `body`.
template <int Number, typename Body> void provoke(sycl::queue &queue, const Body &body) {
  queue.parallel_for<faults::Kernel<Number>>(sycl::nd_range<1>(128, 64), [=](sycl::nd_item<1> item) {
    if (item.get_global_id(0) == 101)
      body();
  });
  show([&] { queue.wait_and_throw(); });
}

/// DPC++ waits for these kernels itself, before the program does.
void behindOtherWaits(sycl::queue &queue, int *nowhere) {
  int value = 0;
  {
    sycl::buffer<int> buffer(&value, 1);
    queue.submit([&](sycl::handler &handler) {
      sycl::accessor result(buffer, handler);
      handler.single_task<faults::Kernel<8>>([=] { result[0] = *nowhere; });
    });
  }
  show([&] { queue.wait_and_throw(); });

  const sycl::event kernel = queue.single_task<faults::Kernel<9>>([=] { *nowhere = 1; });
  queue.submit([&](sycl::handler &handler) {
    handler.depends_on(kernel);
    handler.host_task([] {});
  });
  show([&] { queue.wait_and_throw(); });
}

struct AtExit {
  sycl::queue queue;

  ~AtExit() {
    provoke<10>(queue, [] { __builtin_trap(); });
  }
};

} // namespace

int main() {
  static AtExit atExit;
  sycl::queue &queue = atExit.queue;
  int *zeros = sycl::malloc_shared<int>(2, queue);
  zeros[0] = zeros[1] = 0;

  // CHECK: kernel 'faults::Kernel<1>', global id (101,0,0), group (1,0,0), local id (37,0,0), lane [[#LANE]], at {{.*}}faults-name-their-place.cpp:[[#@LINE+1]]: trap
  provoke<1>(queue, [] { __builtin_trap(); });

  // STDERR: faults-name-their-place.cpp:[[#@LINE+3]]: {{.*}}[37,0,0] Assertion `*zeros % 100 == 1` failed.
  // STDERR: libspirv-run: error: kernel 'faults::Kernel<2>'
  // CHECK: 'faults::Kernel<2>', global id (101,0,0), {{.*}}faults-name-their-place.cpp:[[#@LINE+1]]: trap, after: {{.*}} Assertion `*zeros % 100 == 1` failed.
  provoke<2>(queue, [=] { assert(*zeros % 100 == 1); });

  int *nowhere = reinterpret_cast<int *>(0x40);
  // CHECK: 'faults::Kernel<3>', global id (101,0,0), {{.*}}faults-name-their-place.cpp:[[#@LINE+1]]: bad address 0x44
  provoke<3>(queue, [=] { nowhere[1] = 1; });

  // The line is the user's, though the access is in SYCL's headers and in the library.
  // CHECK: 'faults::Kernel<4>', global id (101,0,0), {{.*}}faults-name-their-place.cpp:[[#@LINE+1]]: bad address 0x40
  provoke<4>(queue, [=] { *zeros = Flag(*nowhere).fetch_add(1); });

  provoke<5>(queue, [=] {
    // CHECK: 'faults::Kernel<5>', global id (101,0,0), {{.*}}faults-name-their-place.cpp:[[#@LINE+1]]: deadlock: it waits for memory that no resident work-item changes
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
  // CHECK: 'faults::Kernel<6>', global id (101,0,0), {{.*}}faults-name-their-place.cpp:{{[0-9]+}}: unknown instruction '{{pmevent|llvm.amdgcn.s.incperflevel}}'

  // A GPU does not trap here, as the host would.
  // CHECK: no fault
  provoke<7>(queue, [=] { zeros[1] = 7 / *zeros + INT_MIN % (*zeros - 1); });

  // CHECK: 'faults::Kernel<8>', {{.*}}: bad address 0x40
  // CHECK: 'faults::Kernel<9>', {{.*}}: bad address 0x40
  behindOtherWaits(queue, nowhere);

  // CHECK: bad address 0x40 in a copy or fill of 8 bytes
  show([&] { queue.copy(nowhere, zeros, 2).wait(); });

  // A grid has at most 65,535 work-groups along y.
  const auto launchTall = [&](size_t rows, size_t columns) {
    queue.parallel_for<faults::Kernel<11>>(sycl::range<3>(1, rows, columns), [=](sycl::id<3> id) { *zeros = id[1]; })
        .wait();
  };
  // CHECK: no fault
  // CHECK: no work-group divides a range of 1x70001x1
  show([&] { launchTall(65536, 256); });
  show([&] { launchTall(70001, 1); });

  // CHECK: urBindlessImagesImportExternalMemoryExp is not supported by libspirv's runtime
  show([&] {
    namespace ext = sycl::ext::oneapi::experimental;
    ext::import_external_memory(
        ext::external_mem_descriptor<ext::resource_fd>{{-1}, ext::external_mem_handle_type::opaque_fd, 16}, queue);
  });
  sycl::free(zeros, queue);
  // CHECK: 'faults::Kernel<10>', {{.*}}: trap
}
