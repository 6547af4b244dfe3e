// Each kernel makes one mistake, unless the program is told to mend it.
//
// REQUIRES: adapter, nvidia, amd
// DEFINE: %{try} = libspirv-run --check %t mend 2>&1 | count 0 && \
// DEFINE:   not libspirv-run --check %t 2>&1 | FileCheck %s --implicit-check-not=error
// RUN: %{sycl sm_90} -O0 -g %s -o %t && %{try}
// RUN: %{sycl gfx90a} -O2 -g %s -o %t && %{try}

#include <sycl/sycl.hpp>

#include <iostream>

class After;
class Before;
class Straddling;
class Buffer;
class Local;
class Freed;
class Aligned;
class Atomic;
class Returning;
class Branching;

using Counter = sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::device>;

int main(int argc, char **) {
  const int error = argc > 1 ? 0 : 1;
  sycl::queue queue{sycl::property::queue::in_order()};
  char *bytes = sycl::malloc_device<char>(1001, queue);
  int *words = sycl::malloc_host<int>(64, queue);
  std::fill_n(words, 64, 0);
  queue.memset(bytes, 0, 1001);

  // CHECK:      error: kernel 'After': outside:
  // CHECK-NEXT: global id (1000,0,0) writes at {{.*}}finds-overruns.cpp:[[@LINE+2]]
  // CHECK-NEXT: 1 byte at offset 1001 of allocation 1 (1001 bytes of device memory)
  queue.parallel_for<After>(sycl::nd_range<1>(1001, 143), [=](auto item) { bytes[item.get_global_id(0) + error] = 1; });

  // CHECK:      error: kernel 'Before': outside:
  // CHECK-NEXT: reads
  // CHECK-NEXT: 4 bytes at offset -4 of allocation 2 (256 bytes of host memory)
  queue.single_task<Before>([=] { words[1] = words[-error]; });

  // CHECK:      error: kernel 'Straddling': outside:
  // CHECK-NEXT: reads
  // CHECK-NEXT: 2 bytes at offset 1000 of allocation 1
  queue.single_task<Straddling>([=] { words[0] = reinterpret_cast<short *>(bytes)[499 + error]; });

  // CHECK:      error: kernel 'Buffer': outside:
  // CHECK-NEXT: global id (9,0,0) writes
  // CHECK-NEXT: 4 bytes at offset 40 of allocation 3 (40 bytes
  sycl::buffer<float> buffer(10);
  queue.submit([&](sycl::handler &handler) {
    const sycl::accessor floats(buffer, handler, sycl::write_only);
    handler.parallel_for<Buffer>(sycl::nd_range<1>(10, 10),
                                 [=](auto item) { floats[item.get_global_id(0) + error] = 1; });
  });

  // On a GPU this would be the first element of the second.
  // CHECK:      error: kernel 'Local': outside:
  // CHECK-NEXT: global id (15,0,0) writes
  // CHECK-NEXT: 4 bytes at offset 64 of local accessor {{[12]}} (64 bytes)
  // CHECK:      error: kernel 'Local': uninitialized:
  queue.submit([&](sycl::handler &handler) {
    const sycl::local_accessor<int> first(16, handler), second(32, handler);
    handler.parallel_for<Local>(sycl::nd_range<1>(16, 16), [=](sycl::nd_item<1> item) {
      const size_t id = item.get_local_id(0);
      first[id + error] = second[id] = 3;
      sycl::group_barrier(item.get_group());
      words[id] = first[15 - id] + second[15 - id];
    });
  });

  // Another allocation does not take its place, however large it was.
  // CHECK:      error: kernel 'Freed': after free:
  // CHECK-NEXT: global id (0,0,0) reads
  // CHECK-NEXT: 4 bytes at offset 8 of allocation 4 (1073741824 bytes of shared memory)
  int *freed = sycl::malloc_shared<int>(1 << 28, queue);
  sycl::free(freed, queue);
  int *next = sycl::malloc_shared<int>(1 << 28, queue);
  next[2] = 0;
  queue.single_task<Freed>([=, source = error ? freed : next] { words[0] = source[2]; });

  // CHECK:      error: kernel 'Aligned': outside:
  // CHECK:      1 byte at offset 100 of allocation 6 (100 bytes of device memory)
  char *aligned = sycl::aligned_alloc_device<char>(1 << 16, 100, queue);
  queue.single_task<Aligned>([=] { aligned[99 + error] = 1; });

  // CHECK:      error: kernel 'Atomic': outside:
  // CHECK-NEXT: atomically
  // CHECK-NEXT: 4 bytes at offset 1000 of allocation 1
  queue.single_task<Atomic>([=] { ++Counter(reinterpret_cast<int *>(bytes)[249 + error]); });

  // CHECK: error: kernel 'Returning': barrier: only 63 of the work-group's 64 work-items reach it
  // CHECK-NEXT: global id (0,0,0) waits at {{.*}}finds-overruns.cpp:[[@LINE+5]]
  // CHECK-NEXT: global id (40,0,0) does not
  queue.parallel_for<Returning>(sycl::nd_range<1>(64, 64), [=](sycl::nd_item<1> item) {
    if (error && item.get_global_id(0) == 40)
      return;
    sycl::group_barrier(item.get_group());
  });

  // CHECK: error: kernel 'Branching': barrier: only 64 of the work-group's 128 work-items reach it
  queue.parallel_for<Branching>(sycl::nd_range<1>(128, 128), [=](sycl::nd_item<1> item) {
    const size_t id = item.get_global_id(0);
    if (error && id >= 64) {
      bytes[id] = 1;
      sycl::group_barrier(item.get_group(), sycl::memory_scope::device);
      bytes[id] = 2;
    } else {
      sycl::group_barrier(item.get_group());
    }
  });

  queue.wait_and_throw();
  for (void *memory : std::initializer_list<void *>{bytes, words, next, aligned})
    sycl::free(memory, queue);

  // CHECK: what is still in the program's buffer
  std::ios::sync_with_stdio(false);
  std::cout << (error ? "what is still in the program's buffer\n" : "");
}
