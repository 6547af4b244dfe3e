// Atomics that contend for one word: few are issued, and on AMD no loop goes over the lanes.
//
// REQUIRES: adapter, nvidia, amd
// DEFINE: %{try} = --check --stats=%t.json %t && %{python} %S/Inputs/atomics.py %t.json
// DEFINE: %{maxima} = MaxFloat=1600 MaxInt=1600 MinLocal=1600
// RUN: %{sycl sm_90 gfx1100} %s -o %t
// RUN: libspirv-run --gpu=sm_90 %{try} %{maxima}
// RUN: libspirv-run --gpu=gfx1100 %{try} %{maxima} AddFloat=500 AddDouble=500 AddLocal=500 AddSome=500 AddByKey=16500 Publish=20
// RUN: %{sycl gfx90a} %s -o %t
// RUN: libspirv-run %{try} %{maxima} AddFloat=250 AddDouble=250 AddLocal=250 AddSome=250 AddByKey=16250 Publish=10
//
// LLVM's own loop finds the next lane with this instruction.
// RUN: rm -rf %t.code && %{device-code} %t %t.code && llvm-objdump -d %t.code/*.o > %t.isa
// RUN: awk '/^0.*</ { shown = /Add/ } shown' %t.isa | FileCheck %s --implicit-check-not=s_ff1
// CHECK: AddLocal
// CHECK: ds_add_rtn_f32
//
// Lanes that do not contend never compare their addresses.
// RUN: FileCheck %s --check-prefix=KEYS < %t.isa
// KEYS:     AddByKey__specialized
// KEYS-NOT: v_readfirstlane
// KEYS:     global_atomic_cmpswap

#include "check.h"

#include <numeric>
#include <random>

using sycl::memory_order;
using sycl::memory_scope;
using Item = sycl::nd_item<1>;

class MaxFloat;
class MaxInt;
class MinLocal;
class AddFloat;
class AddDouble;
class AddLocal;
class AddSome;
class AddByKey;
class AddApart;
class Publish;

namespace {

constexpr size_t Items = 16000, GroupSize = 320;
const sycl::nd_range<1> Range(Items, GroupSize);

template <typename T> auto atomic(T &word) {
  return sycl::atomic_ref<T, memory_order::relaxed, memory_scope::device>(word);
}

template <typename T> T *zeros(sycl::queue &queue, size_t count) {
  T *memory = sycl::malloc_shared<T>(count, queue);
  std::fill_n(memory, count, 0);
  return memory;
}

/// Each value was added to what the one before it left. The values are small and whole, so every sum is exact.
template <typename T> void checkSerial(const char *what, const int *values, const T *seen, size_t count, T total) {
  std::vector<std::pair<T, T>> steps;
  for (size_t i = 0; i < count; ++i)
    if (values[i] != 0)
      steps.emplace_back(seen[i], values[i]);
  std::sort(steps.begin(), steps.end());
  T sum = 0;
  for (const auto &[before, value] : steps)
    check::equal(what, before, std::exchange(sum, sum + value));
  check::equal(what, total, sum);
}

template <typename Name, typename T> void add(sycl::queue &queue, const int *values) {
  T *seen = zeros<T>(queue, Items), *totals = zeros<T>(queue, 1);
  queue
      .parallel_for<Name>(Range,
                          [=](Item item) {
                            const size_t i = item.get_global_id(0);
                            if (values[i] != 0)
                              seen[i] = atomic(*totals).fetch_add(T(values[i]));
                          })
      .wait();
  checkSerial(typeid(Name *).name(), values, seen, Items, *totals);
}

void findExtremes(sycl::queue &queue, const int *values) {
  auto *highestFloat = zeros<float>(queue, 1);
  int *highest = zeros<int>(queue, 1), *lowest = zeros<int>(queue, 1);
  queue.parallel_for<MaxFloat>(
      Range, [=](Item item) { atomic(*highestFloat).fetch_max(float(values[item.get_global_id(0)])); });
  queue.parallel_for<MaxInt>(Range, [=](Item item) { atomic(*highest).fetch_max(values[item.get_global_id(0)]); });
  queue
      .parallel_for<MinLocal>(sycl::nd_range<1>(64, 64),
                              [=](Item item) {
                                int &least = *sycl::ext::oneapi::group_local_memory<int>(item.get_group(), INT_MAX);
                                for (size_t i = item.get_local_id(0); i < Items; i += 64)
                                  atomic(least).fetch_min(values[i]);
                                sycl::group_barrier(item.get_group());
                                *lowest = least;
                              })
      .wait();
  check::equal("the highest float", *highestFloat, *std::max_element(values, values + Items));
  check::equal("the highest", *highest, *std::max_element(values, values + Items));
  check::equal("the lowest", *lowest, *std::min_element(values, values + Items));
}

void addLocally(sycl::queue &queue, const int *values) {
  float *seen = zeros<float>(queue, Items), *totals = zeros<float>(queue, Items / GroupSize);
  queue
      .submit([&](sycl::handler &handler) {
        const sycl::local_accessor<float> sum(1, handler);
        handler.parallel_for<AddLocal>(Range, [=](Item item) {
          sum[0] = 0;
          sycl::group_barrier(item.get_group());
          seen[item.get_global_id(0)] = atomic(sum[0]).fetch_add(float(values[item.get_global_id(0)]));
          sycl::group_barrier(item.get_group());
          totals[item.get_group(0)] = sum[0];
        });
      })
      .wait();
  for (size_t first = 0; first < Items; first += GroupSize)
    checkSerial("a local sum", values + first, seen + first, GroupSize, totals[first / GroupSize]);
}

/// Only the run shows that the lanes share an address. Each tries once, and those that fail then add together.
void addByKey(sycl::queue &queue, const int *values) {
  float *seen = zeros<float>(queue, Items), *totals = zeros<float>(queue, 1);
  const int *keys = zeros<int>(queue, Items);
  queue
      .parallel_for<AddByKey>(Range,
                              [=](Item item) {
                                const size_t i = item.get_global_id(0);
                                seen[i] = atomic(totals[keys[i]]).fetch_add(float(values[i]));
                              })
      .wait();
  checkSerial("a sum by key", values, seen, Items, *totals);
}

/// Addresses that differ only in the high word are not one.
void addApart(sycl::queue &queue) {
  constexpr size_t Far = size_t{1} << 30;
  auto *sums = sycl::malloc_shared<float>(Far + 1, queue);
  sums[0] = sums[Far] = 0;
  queue
      .parallel_for<AddApart>(sycl::nd_range<1>(64, 64),
                              [=](Item item) { atomic(sums[item.get_local_id(0) / 3 % 2 * Far]) += 1; })
      .wait();
  check::equal("the near sum", sums[0], 33);
  check::equal("the far sum", sums[Far], 31);
}

/// The item that arrives last reads what all have written, which is a race unless every addition orders memory.
void publish(sycl::queue &queue, const int *values) {
  int *copies = zeros<int>(queue, Items), *total = zeros<int>(queue, 1);
  auto *arrived = zeros<float>(queue, 1);
  queue
      .parallel_for<Publish>(sycl::nd_range<1>(640, GroupSize),
                             [=](Item item) {
                               const size_t i = item.get_global_id(0);
                               copies[i] = values[i];
                               if (atomic(*arrived).fetch_add(1, memory_order::acq_rel) == 639)
                                 *total = std::accumulate(copies, copies + 640, 0);
                             })
      .wait();
  check::equal("what was published", *total, std::accumulate(values, values + 640, 0));
}

} // namespace

int main() {
  sycl::queue queue{sycl::property::queue::in_order()};
  std::mt19937 random;
  int *values = zeros<int>(queue, Items);
  std::generate_n(values, Items, [&] { return int(random() % 1'000'000); });
  findExtremes(queue, values);
  std::generate_n(values, Items, [&] { return int(1 + random() % 500); });
  add<AddFloat, float>(queue, values);
  add<AddDouble, double>(queue, values);
  addLocally(queue, values);
  addByKey(queue, values);
  addApart(queue);
  publish(queue, values);
  std::generate_n(values, Items, [&] { return int(random() % 3); });
  add<AddSome, float>(queue, values);
  return check::finish();
}
