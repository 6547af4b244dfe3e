// Programs that synchronise in subtle ways, and rightly. Any report would be a false alarm, and fail the run.
//
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_60 gfx90a} %s -o %t
// RUN: libspirv-run --check --gpu=sm_60 %t && libspirv-run --check --gpu=sm_60 --reverse %t
// RUN: libspirv-run --check --gpu=gfx90a %t && libspirv-run --check --gpu=gfx90a --reverse %t
// RUN: %{sycl gfx1100} -O0 %s -o %t && libspirv-run --check %t

#include "check.h"

#include <sycl/sycl.hpp>

#include <numeric>

using Order = sycl::memory_order;
using Flag = sycl::atomic_ref<int, Order::relaxed, sycl::memory_scope::device>;

namespace {

constexpr int GroupSize = 96, Groups = 200, Count = GroupSize * Groups;

void reduce(sycl::queue &queue, const int *values) {
  auto *results = sycl::malloc_shared<int>(2, queue);
  auto *sum = sycl::malloc_shared<double>(1, queue);
  results[0] = results[1] = 0;
  *sum = 0;
  queue.parallel_for(sycl::range<1>(Count), sycl::reduction(sum, sycl::plus<>()),
                     [=](sycl::id<1> i, auto &total) { total += values[i]; });
  queue.parallel_for(sycl::nd_range<1>(Count, GroupSize), sycl::reduction(results, sycl::maximum<>()),
                     sycl::reduction(results + 1, 0, [](int a, int b) { return a + b; }),
                     [=](sycl::nd_item<1> item, auto &most, auto &total) {
                       most.combine(values[item.get_global_id(0)]);
                       total.combine(1);
                     });
  queue.wait_and_throw();
  check::equal("the sum", *sum, std::accumulate(values, values + Count, 0));
  check::equal("the maximum", results[0], Count - 1);
  check::equal("the count", results[1], Count);
  sycl::free(results, queue);
  sycl::free(sum, queue);
}

/// Each work-group waits for the one that started before it, and so comes after all of them.
void scanInChain(sycl::queue &queue, const int *values) {
  int *scanned = sycl::malloc_shared<int>(Count, queue), *flags = sycl::malloc_shared<int>(Groups + 1, queue);
  std::fill_n(flags, Groups + 1, 0);
  queue.parallel_for(sycl::nd_range<1>(Count, GroupSize), [=](sycl::nd_item<1> item) {
    const sycl::group<1> group = item.get_group();
    const int turn = sycl::group_broadcast(group, group.leader() ? Flag(flags[Groups]).fetch_add(1) : 0);
    const int first = turn * GroupSize, index = first + int(item.get_local_id(0));
    const int within = sycl::inclusive_scan_over_group(group, values[index], sycl::plus<>());
    while (group.leader() && turn != 0 && Flag(flags[turn - 1]).load(Order::acquire) == 0)
      ;
    sycl::group_barrier(group);
    // The first element, which is zero, is known only through every work-group between.
    scanned[index] = within + (turn == 0 ? 0 : scanned[first - 1] + scanned[0]);
    sycl::group_barrier(group);
    if (group.leader())
      Flag(flags[turn]).store(1, Order::release);
  });
  queue.wait_and_throw();
  for (int index = 0, sum = 0; index < Count; ++index)
    check::equal("a prefix sum", scanned[index], sum += values[index]);
  sycl::free(scanned, queue);
  sycl::free(flags, queue);
}

/// The last item to count itself reads what all have written, through a sequence of relaxed updates between fences.
void finishInLast(sycl::queue &queue, const int *values) {
  int *data = sycl::malloc_shared<int>(Count + 2, queue);
  data[Count] = data[Count + 1] = 0;
  queue.parallel_for(sycl::range<1>(Count), [=](sycl::id<1> i) {
    data[i] = values[i];
    sycl::atomic_fence(Order::release, sycl::memory_scope::device);
    if (Flag(data[Count]).fetch_add(1) != Count - 1)
      return;
    sycl::atomic_fence(Order::acquire, sycl::memory_scope::device);
    data[Count + 1] = std::accumulate(data, data + Count, 0);
  });
  queue.wait_and_throw();
  check::equal("the last item's sum", data[Count + 1], std::accumulate(values, values + Count, 0));
  sycl::free(data, queue);
}

/// As in C++17 and PTX, the releasing item's own later store continues its release sequence.
void storeTwice(sycl::queue &queue) {
  int *data = sycl::malloc_shared<int>(3, queue);
  std::fill_n(data, 3, 0);
  queue.parallel_for(sycl::nd_range<1>(2, 1), [=](sycl::nd_item<1> item) {
    const Flag flag(data[0]);
    if (item.get_group(0) == 0) {
      data[1] = 42;
      flag.store(1, Order::release);
      flag.store(2);
      return;
    }
    while (flag.load() != 2)
      ;
    if (flag.load(Order::acquire) == 2)
      data[2] = data[1];
  });
  queue.wait_and_throw();
  check::equal("the message", data[2], 42);
  sycl::free(data, queue);
}

/// The optimiser loads the variables in all items, also in those that the barrier does not order.
void readInFirstSubGroup(sycl::queue &queue, const int *values) {
  int *results = sycl::malloc_shared<int>(GroupSize, queue);
  queue.parallel_for(sycl::nd_range<1>(GroupSize, GroupSize), [=](sycl::nd_item<1> item) {
    auto &pair = *sycl::ext::oneapi::group_local_memory_for_overwrite<int[2]>(item.get_group());
    const size_t id = item.get_local_id(0);
    if (id == 0)
      std::copy_n(values + 5, 2, pair);
    sycl::group_barrier(item.get_sub_group());
    results[id] = id < 16 ? pair[0] : 0;
    results[id] += id >= 8 ? 0 : pair[1] * 2;
  });
  queue.wait_and_throw();
  for (int id = 0; id < GroupSize; ++id)
    check::equal("what was read", results[id], id < 8 ? 17 : id < 16 ? 5 : 0);
  sycl::free(results, queue);
}

/// DPC++ keeps the work-group's variables in local memory, and has every work-item write the function object there.
void useHierarchy(sycl::queue &queue, const int *values) {
  int *sums = sycl::malloc_shared<int>(4, queue);
  queue.submit([&](sycl::handler &handler) {
    const sycl::local_accessor<int> parts(GroupSize, handler);
    handler.parallel_for_work_group(sycl::range<1>(4), sycl::range<1>(GroupSize), [=](sycl::group<1> group) {
      int offset = 1;
      sycl::private_memory<int> own(group);
      for (int round = 0; round < 2; ++round, ++offset) {
        group.parallel_for_work_item([&](sycl::h_item<1> item) { own(item) = values[item.get_global_id(0)] + offset; });
        group.parallel_for_work_item([&](sycl::h_item<1> item) { parts[item.get_local_id(0)] = own(item); });
      }
      sums[group.get_group_id(0)] = std::accumulate(parts.begin(), parts.end(), 0);
    });
  });
  queue.wait_and_throw();
  check::equal("the first group's sum", sums[0], std::accumulate(values, values + GroupSize, 2 * GroupSize));
  sycl::free(sums, queue);
}

/// Padding, a member, a bit-field's neighbours and a vector's fourth element are never written, and one value is the marker's.
void copyUnwritten(sycl::queue &queue) {
  struct Record {
    double weight;
    alignas(8) uint8_t tag;
    alignas(8) char other;
    unsigned flag : 3;
    alignas(16) sycl::float3 place;
    int key;
    float unset;
  };
  auto *records = sycl::malloc_device<Record>(2, queue);
  int *result = sycl::malloc_shared<int>(1, queue);
  constexpr int MarkersValue = 0x7BADBAD5;
  queue.single_task([=] {
    records->weight = 1, records->tag = uint8_t(MarkersValue), records->flag = 2, records->key = 9,
    *result = MarkersValue;
    records->place.x() = records->place.y() = records->place.z() = 3;
  });
  queue.single_task([=] {
    Record copy = records[0];
    copy.place *= 2, copy.weight += 1;
    records[1] = copy;
  });
  queue
      .single_task(
          [=] { *result += records[1].key - int(records[1].flag + records[1].place.z()) + records[0].tag / 2; })
      .wait();
  check::equal("what was copied", *result, MarkersValue + 1 + 0xD5 / 2);
  sycl::free(records, queue), sycl::free(result, queue);
}

/// The upper work-items compare what a shift gives from beyond the sub-group, but only the first one's result is used.
void findLargest(sycl::queue &queue, const int *values) {
  auto *place = sycl::malloc_shared<sycl::float3>(1, queue);
  queue
      .parallel_for(sycl::nd_range<1>(32, 32),
                    [=](sycl::nd_item<1> item) {
                      const size_t id = item.get_local_id(0);
                      int largest = values[id] * 7 % 32;
                      sycl::float3 where(float(id), 1, 2);
                      for (unsigned distance = 16; distance != 0; distance /= 2) {
                        const int other = shift_group_left(item.get_sub_group(), largest, distance);
                        const sycl::float3 elsewhere = shift_group_left(item.get_sub_group(), where, distance);
                        if (other > largest)
                          largest = other, where = elsewhere;
                      }
                      if (id == 0)
                        *place = where;
                    })
      .wait();
  check::equal("the place of the largest", place->x() + place->z(), 9 + 2);
}

} // namespace

int main() {
  sycl::queue queue{sycl::property::queue::in_order()};
  int *values = sycl::malloc_shared<int>(Count, queue);
  std::iota(values, values + Count, 0);
  reduce(queue, values);
  scanInChain(queue, values);
  finishInLast(queue, values);
  storeTwice(queue);
  readInFirstSubGroup(queue, values);
  useHierarchy(queue, values);
  copyUnwritten(queue);
  findLargest(queue, values);
  sycl::free(values, queue);
  return check::finish();
}
