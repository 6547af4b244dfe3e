// Stream-ordered allocation.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx90a} %s -o %t && libspirv-run --check --gpu=sm_90 %t
// RUN: %{on sm_90} %t && %{on gfx90a} %t
// RUN: not libspirv-run --check --gpu=gfx90a %t late 2>&1 | grep "kernel .*: after free:"

#include "check.h"

#include <sycl/ext/oneapi/experimental/async_alloc/async_alloc.hpp>
#include <sycl/ext/oneapi/experimental/async_alloc/memory_pool.hpp>

namespace ext = sycl::ext::oneapi::experimental;
constexpr sycl::usm::alloc onDevice = sycl::usm::alloc::device;

void square(sycl::queue &queue, int *values, const sycl::event &after = {}) {
  queue.parallel_for(64, after, [=](size_t index) { values[index] = index * index; });
}

void inOrder(sycl::queue &queue) {
  int last = 0;
  auto *values = static_cast<int *>(ext::async_malloc(queue, onDevice, 64 * sizeof(int)));
  check::that("it is device memory", sycl::get_pointer_type(values + 1, queue.get_context()) == onDevice);
  square(queue, values);
  queue.copy(values + 63, &last, 1);
  ext::async_free(queue, values);
  queue.wait();
  check::equal("a value in memory that was freed in order", last, 63 * 63);
}

void outOfOrder() {
  sycl::queue queue;
  int *values = nullptr, last = 0;
  const sycl::event allocated = queue.submit(
      [&](sycl::handler &handler) { values = static_cast<int *>(ext::async_malloc(handler, onDevice, 256)); });
  const sycl::event copied = queue.copy(values + 63, &last, 1, queue.fill(values, 9, 64, allocated));
  queue.submit([&](sycl::handler &handler) { handler.depends_on(copied), ext::async_free(handler, values); }).wait();
  check::equal("a value in an out-of-order queue", last, 9);
}

void ownPool(sycl::queue &queue) {
  constexpr size_t most = 32 << 20;
  ext::memory_pool pool(queue, onDevice,
                        ext::properties{ext::initial_threshold(4096), ext::maximum_size(most), ext::zero_init()});
  check::equal("the threshold", pool.get_threshold(), 4096);
  pool.increase_threshold_to(8192);
  check::equal("the raised threshold", pool.get_threshold(), 8192);
  std::array<int, 64> copy{1};
  auto *values = static_cast<int *>(ext::async_malloc_from_pool(queue, sizeof copy, pool));
  queue.copy(values, copy.data(), copy.size()).wait();
  check::that("the memory is zeroed", copy == std::array<int, 64>{});
  check::equal("what the pool has in use", pool.get_used_size_current(), sizeof copy);
  check::that("it has reserved that", pool.get_reserved_size_current() >= sizeof copy);
  ext::async_free(queue, values);
  queue.wait();
  check::equal("what it has in use at the end", pool.get_used_size_current(), 0);
  check::throws("OUT_OF_DEVICE_MEMORY", [&] { ext::async_malloc_from_pool(queue, 2 * most, pool); });

  const ext::memory_pool usual = queue.get_context().ext_oneapi_get_default_memory_pool(queue.get_device(), onDevice);
  void *other = ext::async_malloc_from_pool(queue, 100, usual);
  queue.wait();
  sycl::free(other, queue);
}

int main(int argc, char **) {
  sycl::queue queue(sycl::property::queue::in_order{});
  check::that("the device has pools", queue.get_device().has(sycl::aspect::ext_oneapi_async_memory_alloc));
  if (argc > 1) {
    auto *values = static_cast<int *>(ext::async_malloc(queue, onDevice, 256));
    ext::async_free(queue, values);
    square(queue, values);
  }
  inOrder(queue);
  outOfOrder();
  ownPool(queue);
  return check::finish();
}
