// On AMD a shuffle whose pattern is known stays in registers, however it is spelt, and a sub-group's id is a scalar.
//
// REQUIRES: adapter, amd
// DEFINE: %{try} = -fsycl-device-code-split=off %s -o %t && libspirv-run %t && %{amd-listing} %t %s \
// DEFINE:   | FileCheck %s --implicit-check-not=ds_ --implicit-check-not=s_cbranch --check-prefixes
// RUN: %{sycl gfx1100} %{try}=CHECK
// RUN: %{sycl gfx90a} %{try}=CHECK,GFX9

#include "check.h"

#include <numeric>

using sycl::sub_group;

class Permuted;
class Selected;
class Migrated;
class Left;
class Right;
class Rotated;
class Fixed;
class Flag;
class Rows;

namespace {

constexpr int Items = 128;

/// `move` takes an item's value. `expected(first, lane, lanes)` takes its sub-group's values, and may give nothing.
template <typename Name, typename Move, typename Expected>
void tryKernel(sycl::queue &queue, Move move, Expected expected) {
  int *in = sycl::malloc_shared<int>(2 * Items, queue), *out = in + Items;
  std::generate_n(in, Items, [i = 0]() mutable { return ++i * 7919 % 1009; });
  queue
      .parallel_for<Name>(sycl::nd_range<1>(Items, Items),
                          [=](sycl::nd_item<1> item) {
                            out[item.get_local_id(0)] = move(item.get_sub_group(), in[item.get_local_id(0)]);
                          })
      .wait();
  const int lanes = int(queue.get_device().get_info<sycl::info::device::sub_group_sizes>()[0]);
  for (int i = 0; i < Items; ++i)
    if (const std::optional<int> value = expected(in + i - i % lanes, i % lanes, lanes))
      check::equal(typeid(Name *).name(), out[i], *value);
  sycl::free(in, queue);
}

/// With no pragma to unroll it.
template <typename Name, typename Exchange> void tryButterfly(sycl::queue &queue, Exchange exchange) {
  tryKernel<Name>(
      queue,
      [=](sub_group lanes, int x) {
        for (unsigned flip = 16; flip > 0; flip /= 2)
          x += exchange(lanes, x, flip);
        return x;
      },
      [](const int *first, int lane, int) { return std::reduce(first + (lane & 32), first + (lane & 32) + 32); });
}

} // namespace

int main() {
  sycl::queue queue;
  // CHECK-LABEL: <_ZTS8Permuted>:
  // GFX9: ds_bpermute
  tryButterfly<Permuted>(
      queue, [](sub_group lanes, int x, unsigned flip) { return sycl::permute_group_by_xor(lanes, x, flip); });
  // CHECK-LABEL: <_ZTS8Selected>:
  // GFX9: ds_bpermute
  tryButterfly<Selected>(queue, [](sub_group lanes, int x, unsigned flip) {
    return sycl::select_from_group(lanes, x, lanes.get_local_id() ^ flip);
  });
  // Within runs of 32, as code that came from CUDA has it.
  // CHECK-LABEL: <_ZTS8Migrated>:
  // GFX9: ds_bpermute
  tryButterfly<Migrated>(queue, [](sub_group lanes, int x, unsigned flip) {
    const unsigned lane = lanes.get_local_linear_id(), other = lane % 32 ^ flip;
    return sycl::select_from_group(lanes, x, other < 32 ? lane / 32 * 32 + other : lane);
  });

  // CHECK-LABEL: <_ZTS4Left>:
  tryKernel<Left>(
      queue, [](sub_group lanes, int x) { return sycl::shift_group_left(lanes, x); },
      [](const int *first, int lane, int lanes) {
        return lane + 1 < lanes ? std::optional(first[lane + 1]) : std::nullopt;
      });
  // CHECK-LABEL: <_ZTS5Right>:
  tryKernel<Right>(
      queue, [](sub_group lanes, int x) { return sycl::shift_group_right(lanes, x); },
      [](const int *first, int lane, int) { return lane > 0 ? std::optional(first[lane - 1]) : std::nullopt; });
  // CHECK-LABEL: <_ZTS7Rotated>:
  tryKernel<Rotated>(
      queue,
      [](sub_group lanes, int x) {
        const int size = int(lanes.get_max_local_range()[0]);
        return sycl::select_from_group(lanes, x, (int(lanes.get_local_linear_id()) + size - 1) % size);
      },
      [](const int *first, int lane, int lanes) { return first[(lane + lanes - 1) % lanes]; });
  // CHECK-LABEL: <_ZTS5Fixed>:
  // CHECK: v_readlane
  tryKernel<Fixed>(
      queue, [](sub_group lanes, int x) { return sycl::select_from_group(lanes, x, 21); },
      [](const int *first, int, int) { return first[21]; });

  // The optimiser narrows this one to a bit.
  // CHECK-LABEL: <_ZTS4Flag>:
  // CHECK: v_readlane
  tryKernel<Flag>(
      queue, [](sub_group lanes, int x) { return sycl::group_broadcast(lanes, x % 3 == 0, 5) ? x : 7; },
      [](const int *first, int lane, int) { return first[5] % 3 == 0 ? first[lane] : 7; });

  // CHECK-LABEL: <_ZTS4Rows>:
  // CHECK: v_readfirstlane
  // CHECK-NOT: global_load
  // CHECK: s_load
  // CHECK-NOT: global_load
  // CHECK: s_endpgm
  int *rows = sycl::malloc_shared<int>(2 * Items, queue);
  std::iota(rows, rows + Items, 5);
  queue
      .parallel_for<Rows>(sycl::nd_range<1>(Items, Items),
                          [=](sycl::nd_item<1> item) {
                            rows[Items + item.get_local_id(0)] = rows[item.get_sub_group().get_group_linear_id()];
                          })
      .wait();
  check::equal("the last item's row", rows[2 * Items - 1],
               4 + Items / queue.get_device().get_info<sycl::info::device::sub_group_sizes>()[0]);
  return check::finish();
}
