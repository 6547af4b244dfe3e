// Each kernel is right in a launch that takes its second entry, and then in one that must not.
//
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx90a} -g -O2 -Wno-deprecated-declarations %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx90a %t
// RUN: rm -rf %t.launches && env STAND_IN_RECORD=%t.launches %{on sm_90} %t
// RUN: cd %t.launches && ls | sort -n | xargs grep -ho '"kernel":"[^"]*"' | FileCheck %s --check-prefixes=CHECK,NVIDIA
// RUN: rm *.json && env STAND_IN_RECORD=. %{on gfx90a} %t && ls | sort -n | xargs grep -ho '"kernel":"[^"]*"' | FileCheck %s --check-prefixes=CHECK,AMD

#include "check.h"

#include <numeric>

constexpr size_t Count = 2048;
using Numbers = std::vector<size_t>;

/// `launch` gets a handler and an accessor to zeros, which must become `expected(index)`.
template <typename Launch, typename Expected>
void expect(sycl::queue &queue, const std::string &what, Launch launch, Expected expected) {
  Numbers results(Count);
  {
    sycl::buffer buffer(results);
    queue.submit([&](sycl::handler &handler) { launch(handler, buffer); });
  }
  for (size_t index = 0; index < Count; ++index)
    check::equal(what + " at " + std::to_string(index), results[index], expected(index));
}

using Buffer = sycl::buffer<size_t>;

// CHECK:      GlobalOffset__specialized"
// CHECK-NEXT: GlobalOffset_with_offset"
void globalOffset(sycl::queue &queue, size_t offset) {
  const auto launch = [&](sycl::handler &handler, Buffer &buffer) {
    const sycl::accessor out(buffer, handler);
    handler.parallel_for<class GlobalOffset>(sycl::nd_range<1>(128, 64, offset), [=](sycl::nd_item<1> item) {
      out[item.get_global_id(0)] = item.get_local_id(0) + 1;
    });
  };
  expect(queue, "offset", launch, [&](size_t index) { return index - offset < 128 ? (index - offset) % 64 + 1 : 0; });
}

// CHECK-NEXT: AccessorOffset__specialized"
// CHECK-NEXT: AccessorOffset"
/// The two accessors overlap.
void accessorOffset(sycl::queue &queue, size_t offset) {
  const auto launch = [&](sycl::handler &handler, Buffer &buffer) {
    const sycl::accessor whole(buffer, handler), part(buffer, handler, sycl::range(64), sycl::id(offset));
    handler.parallel_for<class AccessorOffset>(sycl::range(64), [=](sycl::id<1> id) {
      whole[id + offset] = 1;
      part[id] += 2;
      whole[id + offset] *= 5;
    });
  };
  expect(queue, "accessor", launch, [&](size_t index) { return index - offset < 64 ? 15 : 0; });
}

// CHECK-NEXT: SubGroups__specialized"
// CHECK-NEXT: SubGroups"
void subGroups(sycl::queue &queue, size_t size) {
  const size_t lanes = queue.get_device().get_info<sycl::info::device::sub_group_sizes>().at(0);
  const auto launch = [&](sycl::handler &handler, Buffer &buffer) {
    const sycl::accessor out(buffer, handler);
    handler.parallel_for<class SubGroups>(sycl::nd_range<1>(size, size), [=](sycl::nd_item<1> item) {
      const sycl::sub_group group = item.get_sub_group();
      out[item.get_global_id(0)] = reduce_over_group(group, 1000, sycl::plus<>()) + group.get_local_linear_range();
    });
  };
  expect(queue, "sub-group", launch,
         [&](size_t index) { return index < size ? 1001 * std::min(lanes, size - index / lanes * lanes) : 0; });
}

// CHECK-NEXT: Rows__specialized"
// CHECK-NEXT: Rows"
/// Only the linear id reads the second axis, so the kernel looks like one of a single row.
void rows(sycl::queue &queue, size_t count) {
  const auto launch = [&](sycl::handler &handler, Buffer &buffer) {
    const sycl::accessor out(buffer, handler);
    handler.parallel_for<class Rows>(sycl::nd_range<2>({count, 64}, {count, 64}), [=](sycl::nd_item<2> item) {
      const sycl::sub_group group = item.get_sub_group();
      out[group.get_group_linear_id() * group.get_max_local_range()[0] + group.get_local_linear_id()] =
          reduce_over_group(item.get_group(), 1, sycl::plus<>());
    });
  };
  expect(queue, "rows", launch, [&](size_t index) { return index < 64 * count ? 64 * count : 0; });
}

// CHECK-NEXT: Exchange__specialized"
// CHECK-NEXT: Exchange__specialized"
/// Each round reads what a neighbour wrote before the barrier.
void exchange(sycl::queue &queue, size_t padding, int rounds) {
  const auto launch = [&](sycl::handler &handler, Buffer &buffer) {
    const sycl::accessor out(buffer, handler);
    const sycl::local_accessor<int> a(64 + padding, handler), b(64, handler);
    handler.parallel_for<class Exchange>(sycl::nd_range<1>(64, 64), [=](sycl::nd_item<1> item) {
      const size_t id = item.get_local_id(0), next = (id + 1) % 64;
      a[id] = int(id);
      for (int round = 0; round < rounds; ++round) {
        group_barrier(item.get_group());
        b[id] = a[next];
        group_barrier(item.get_group());
        a[id] = b[next];
      }
      out[id] = a[id];
    });
  };
  expect(queue, "exchange", launch, [&](size_t index) { return index < 64 ? (index + 2 * size_t(rounds)) % 64 : 0; });
}

// CHECK-NEXT: pf_kernel_wrapper{{.*}}Rounded{{.*}}__specialized"
void rounded(sycl::queue &queue, size_t count) {
  const auto launch = [&](sycl::handler &handler, Buffer &buffer) {
    const sycl::accessor out(buffer, handler);
    handler.parallel_for<class Rounded>(sycl::range(count),
                                        [=](sycl::item<1> item) { out[item] += item.get_range(0); });
  };
  expect(queue, "rounded", launch, [&](size_t index) { return index < count ? count : 0; });
}

// CHECK-NEXT: Vectors__specialized"
// NVIDIA-NEXT: Vectors"
// AMD-NEXT: Vectors__specialized"
void vectors(sycl::queue &queue, size_t offset) {
  int *all = sycl::malloc_shared<int>(Count, queue), *numbers = all + offset;
  std::iota(all, all + Count, 0);
  queue
      .parallel_for<class Vectors>(sycl::nd_range<1>(64, 64),
                                   [=](sycl::nd_item<1> item) {
                                     sycl::int4 four;
                                     four.load(item.get_global_id(0), sycl::global_ptr<const int>(numbers));
                                     (four * 3).store(item.get_global_id(0), sycl::global_ptr<int>(numbers));
                                   })
      .wait();
  for (size_t index = 0; index < Count; ++index)
    check::equal("vectors", all[index], int(index - offset < 256 ? 3 * index : index));
  sycl::free(all, queue);
}

int main() {
  sycl::queue queue;
  globalOffset(queue, 0), globalOffset(queue, 100);
  accessorOffset(queue, 0), accessorOffset(queue, 7);
  subGroups(queue, 128), subGroups(queue, 70);
  rows(queue, 1), rows(queue, 3);
  exchange(queue, 0, 5), exchange(queue, 1, 6);
  rounded(queue, 1103);
  vectors(queue, 0), vectors(queue, 1);
  return check::finish();
}
