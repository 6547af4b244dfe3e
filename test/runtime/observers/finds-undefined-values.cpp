// Each kernel misuses a value, an address or a collective, unless the program is told to mend it.
//
// REQUIRES: adapter, nvidia, amd
// DEFINE: %{try} = libspirv-run --check %t mend 2>&1 | count 0 && \
// DEFINE:   not libspirv-run --check %t 2>&1 | FileCheck %s --implicit-check-not=error --check-prefixes
// RUN: cd %S && %{sycl sm_90} -O2 -g finds-undefined-values.cpp -o %t && %{try}=CHECK
// RUN: %{sycl gfx1100} -O2 -g finds-undefined-values.cpp -o %t && %{try}=CHECK
// RUN: %{sycl gfx1100} -O0 -g finds-undefined-values.cpp -o %t && %{try}=CHECK

#include <sycl/sycl.hpp>

class Sum;
class Index;
class Counter;
class Tile;
class Reduced;
class Vector;
class Arrays;
class Returning;
class Broadcast;
class Distance;
class Diverged;
class Absent;
class Beyond;

using Item = sycl::nd_item<1>;

int main(int argc, char **) {
  const bool errs = argc == 1;
  sycl::queue queue{sycl::property::queue::in_order()};
  const sycl::nd_range<1> wave(32, 32);
  int *out = sycl::malloc_device<int>(64, queue);
  const auto fresh = [&] {
    int *data = sycl::malloc_shared<int>(32, queue);
    std::fill_n(data, 32 - errs, 0);
    return data;
  };

  float *sums = sycl::malloc_device<float>(32, queue);
  queue.fill(sums, 0.0F, 32 - errs);
  // CHECK:      error: kernel 'Sum': uninitialized: a value comes from memory that was never written
  // CHECK-NEXT: global id (31,0,0) reads it at finds-undefined-values.cpp:[[@LINE+4]]
  // CHECK-NEXT: global id (31,0,0) stores it in global memory at finds-undefined-values.cpp:[[@LINE+4]]
  // CHECK-NEXT: offset 124 of allocation 2 (128 bytes of device memory), allocated at finds-undefined-values.cpp:[[@LINE-5]]
  queue.parallel_for<Sum>(wave, [=](Item item) {
    const float before = sums[item.get_global_id(0)];
    sums[item.get_global_id(0)] = before + 1;
  });

  // CHECK: error: kernel 'Index': uninitialized:
  // CHECK: uses it in an address
  queue.single_task<Index>([=, keys = fresh()] { out[unsigned(keys[31]) % 7] = 1; });

  // CHECK: error: kernel 'Counter': uninitialized:
  // CHECK: uses it in an atomic operation
  queue.single_task<Counter>([count = fresh() + 31] {
    ++sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::device>(*count);
  });

  // CHECK: error: kernel 'Tile': uninitialized:
  // CHECK: branches on it
  // CHECK: offset 128 of local accessor 1 (132 bytes)
  queue.submit([&](sycl::handler &handler) {
    const sycl::local_accessor<int> tile(33, handler);
    handler.parallel_for<Tile>(wave, [=](Item item) {
      const size_t id = item.get_local_id(0);
      tile[id] = int(id);
      group_barrier(item.get_group());
      if (tile[id + errs] > 3)
        out[id] = 1;
    });
  });

  // It crosses the lanes before it is used.
  // CHECK: error: kernel 'Reduced': uninitialized:
  // CHECK-NEXT: global id (31,0,0) reads it
  // CHECK-NEXT: global id (0,0,0) stores it
  queue.parallel_for<Reduced>(wave, [=, data = fresh()](Item item) {
    const int last = select_from_group(item.get_sub_group(), data[item.get_global_id(0)] + 1, 31);
    out[item.get_global_id(0)] = last * 3;
  });

  // CHECK:      error: kernel 'Vector': misaligned: the address is not a multiple of 16
  // CHECK-NEXT: writes at finds-undefined-values.cpp:[[@LINE+2]]
  // CHECK-NEXT: {{4|16}} bytes at offset 4 of allocation 1
  queue.single_task<Vector>([=] { *reinterpret_cast<sycl::int4 *>(out + errs) = sycl::int4(argc); });

  // CHECK: error: kernel 'Arrays': outside:
  // CHECK: 4 bytes at offset 128 of local variable {{[12]}} (128 bytes)
  queue.parallel_for<Arrays>(wave, [=](Item item) {
    auto &first = *sycl::ext::oneapi::group_local_memory<int[32]>(item.get_group());
    auto &second = *sycl::ext::oneapi::group_local_memory<int[32]>(item.get_group());
    const size_t id = item.get_local_id(0);
    first[id + errs] = second[id] = argc;
    group_barrier(item.get_group());
    out[id] = first[31 - id] + second[31 - id];
  });

  // CHECK:      error: kernel 'Returning': collective: only 30 of the sub-group's 32 work-items reach it
  // CHECK-NEXT: global id (0,0,0) reaches it at finds-undefined-values.cpp:[[@LINE+4]]
  // CHECK-NEXT: global id (30,0,0) does not
  queue.parallel_for<Returning>(wave, [=](Item item) {
    if (!errs || item.get_global_id(0) < 30)
      out[item.get_global_id(0)] = any_of_group(item.get_sub_group(), item.get_global_id(0) == 3);
  });

  // CHECK:      error: kernel 'Broadcast': collective: the work-items of a group must pass the same id or distance
  // CHECK-NEXT: global id (0,0,0) passes 0
  // CHECK-NEXT: global id (16,0,0) passes 1
  queue.parallel_for<Broadcast>(wave, [=](Item item) {
    const unsigned id = item.get_local_id(0);
    out[id] = int(group_broadcast(item.get_sub_group(), id, errs * id / 16));
  });

  // CHECK: error: kernel 'Distance': collective: the work-items of a group must pass the same id or distance
  queue.parallel_for<Distance>(wave, [=](Item item) {
    const unsigned id = item.get_local_id(0);
    out[id] = int(permute_group_by_xor(item.get_sub_group(), id, 1 + errs * id / 16));
  });

  // CHECK: error: kernel 'Diverged': collective: only 16 of the sub-group's 32 work-items reach it
  queue.parallel_for<Diverged>(wave, [=](Item item) {
    const unsigned id = item.get_local_id(0);
    if (!errs || id < 16)
      out[id] = int(permute_group_by_xor(item.get_sub_group(), id, 1));
  });

  // The sub-group is short. What its last lane gets is no mistake until it is used.
  // CHECK:      error: kernel 'Absent': shuffle: a value comes from a work-item that took no part in the shuffle
  // CHECK-NEXT: global id (19,0,0) receives it at finds-undefined-values.cpp:[[@LINE+3]]
  queue.parallel_for<Absent>(sycl::nd_range<1>(20, 20), [=](Item item) {
    const sycl::sub_group group = item.get_sub_group();
    const int next = shift_group_left(group, int(item.get_global_id(0)), 1);
    out[item.get_global_id(0)] =
        errs || group.get_local_linear_id() + 1 < group.get_local_linear_range() ? next + 1 : 0;
  });

  // NVIDIA gives the first work-item its own value, and AMD that of the last.
  // CHECK:      error: kernel 'Beyond': shuffle: a value comes from a work-item that took no part in the shuffle
  // CHECK-NEXT: global id (0,0,0) receives it at finds-undefined-values.cpp:[[@LINE+3]]
  queue.parallel_for<Beyond>(wave, [=](Item item) {
    const int id = int(item.get_local_id(0)), square = id * id;
    const int previous = shift_group_right(item.get_sub_group(), square, 1);
    out[id] = errs || id > 0 ? square - previous : 0;
  });
  queue.wait_and_throw();
}
