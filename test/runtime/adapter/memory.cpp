// Unified shared memory, buffers and device globals hold what the commands and kernels of a program put there.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90} -std=c++20 %s -o %t && libspirv-run --check %t && %{on sm_90} %t && %{on sm_90,sm_90} %t
// RUN: %{sycl gfx90a} -std=c++20 %s -o %t && libspirv-run --check %t && %{on gfx90a} %t

#include "check.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

namespace ext = sycl::ext::oneapi::experimental;
using Kind = sycl::usm::alloc;
using Ints = std::vector<int>;
using Bytes = std::vector<uint8_t>;

template <typename T = int> std::vector<T> sequence(size_t count, T first = 0) {
  std::vector<T> values(count);
  std::iota(values.begin(), values.end(), first);
  return values;
}

template <typename T> std::vector<T> download(sycl::queue &queue, const T *source, size_t count) {
  std::vector<T> values(count);
  queue.copy(source, values.data(), count).wait();
  return values;
}

template <int N> Ints contents(sycl::buffer<int, N> &buffer) {
  sycl::host_accessor values(buffer, sycl::read_only);
  return {values.begin(), values.end()};
}

void allocations(sycl::queue &queue, Kind kind) {
  sycl::context context = queue.get_context();
  for (size_t alignment : {4, 64, 128}) {
    int *data = sycl::aligned_alloc<int>(alignment, 100, queue, kind);
    check::that("an aligned allocation", data && reinterpret_cast<uintptr_t>(data) % alignment == 0);
    for (int *pointer : {data, data + 37, data + 99}) {
      check::that("the kind of a pointer", sycl::get_pointer_type(pointer, context) == kind);
      check::that("the device of a pointer", sycl::get_pointer_device(pointer, context) == queue.get_device());
    }
    queue.parallel_for(100, [=](sycl::id<1> i) { data[i] = i + alignment; });
    check::that("what a kernel stored", download(queue, data, 100) == sequence<int>(100, alignment));
    if (kind != Kind::device)
      check::equal("what the host reads in place", data[99], 99 + alignment);
    sycl::free(data, queue);
  }
}

/// Five patterns, between two that must stay as they were.
template <size_t Size> void fill(sycl::queue &queue, uint8_t *data) {
  std::array<uint8_t, Size> pattern;
  std::iota(pattern.begin(), pattern.end(), 1);
  Bytes expected(7 * Size, 0xee);
  for (size_t i = Size; i < 6 * Size; ++i)
    expected[i] = pattern[i % Size];
  queue.memset(data, 0xee, 7 * Size);
  queue.fill(data + Size, pattern, 5);
  check::that("a pattern of " + std::to_string(Size), download(queue, data, 7 * Size) == expected);
}

template <size_t... Sizes> void fills(sycl::queue &queue, Kind kind) {
  auto *data = sycl::aligned_alloc<uint8_t>(128, 7 * 128, queue, kind);
  (fill<Sizes>(queue, data), ...);
  sycl::free(data, queue);
}

void copies(sycl::queue &queue, Kind from, Kind to) {
  auto *source = sycl::malloc<uint8_t>(200, queue, from), *target = sycl::malloc<uint8_t>(200, queue, to);
  Bytes values = sequence<uint8_t>(200), expected(200, 0xa5);
  queue.memcpy(source, values.data(), 200);
  if (from == Kind::shared) { // Hints must change nothing.
    queue.prefetch(source + 8, 100);
    queue.mem_advise(source, 200, 0);
  }
  queue.memset(target, 0x1a5, 200); // Only the low byte counts.
  queue.memcpy(target + 3, source + 6, 101);
  queue.memcpy(target, source, 0);
  std::copy_n(&values[6], 101, &expected[3]);
  check::that("a copy at odd addresses", download(queue, target, 200) == expected);
  sycl::free(source, queue);
  sycl::free(target, queue);
}

void rectangles(sycl::queue &queue, Kind kind) {
  constexpr size_t pitch = 16, hostPitch = 7, rows = 4;
  auto *data = sycl::malloc<uint8_t>(pitch * rows, queue, kind);
  Bytes values = sequence<uint8_t>(hostPitch * rows, 1), expected(pitch * rows), back(hostPitch * rows);
  queue.memset(data, 0, pitch * rows);
  queue.ext_oneapi_memcpy2d(data + 1, pitch, values.data(), hostPitch, 5, 3);
  queue.ext_oneapi_memset2d(data + 7, pitch, 0x77, 2, 3);
  queue.ext_oneapi_fill2d(data + 10, pitch / 2, uint16_t(0xbbaa), 2, 3); // Counted in patterns.
  queue.ext_oneapi_memcpy2d(back.data(), hostPitch, data + 1, pitch, 5, 3).wait();
  for (size_t y = 0; y < 3; ++y) {
    std::copy_n(&values[y * hostPitch], 5, &expected[y * pitch + 1]);
    std::fill_n(&expected[y * pitch + 7], 2, 0x77);
    std::copy_n(Bytes{0xaa, 0xbb, 0xaa, 0xbb}.begin(), 4, &expected[y * pitch + 10]);
  }
  check::that("three rectangles", download(queue, data, pitch * rows) == expected);
  for (size_t i = 0; i < back.size(); ++i)
    check::equal("a rectangle read back", +back[i], i % hostPitch < 5 && i / hostPitch < 3 ? values[i] : 0);
  sycl::free(data, queue);
}

void add(sycl::queue &queue, sycl::buffer<int> &buffer, int amount, size_t count, size_t offset = 0) {
  queue.submit([&](sycl::handler &handler) {
    sycl::accessor values(buffer, handler, sycl::range(count), sycl::id(offset));
    handler.parallel_for(count, [=](sycl::id<1> i) { values[i] += amount; });
  });
}

void buffers(sycl::queue &queue) {
  Ints copied = sequence(50), used = copied, kept = copied, final(50);
  {
    sycl::buffer<int> a(copied.data(), 50), b(used.data(), 50, sycl::property::buffer::use_host_ptr());
    sycl::buffer<int> c(kept.data(), 50), d(kept.cbegin(), kept.cend());
    c.set_write_back(false);
    d.set_final_data(final.data());
    for (auto *buffer : {&a, &b, &d}) {
      add(queue, *buffer, 1, 50);
      for (int &value : sycl::host_accessor(*buffer))
        value += 10;
      add(queue, *buffer, 100, 50);
    }
    auto bytes = a.reinterpret<uint8_t>();
    check::equal("a reinterpreted byte", +sycl::host_accessor(bytes, sycl::read_only)[4 * 7], 118);
    check::equal("a buffer that is not written back", contents(c)[7], 7);
  }
  for (const Ints &values : {copied, used, final})
    check::that("what was written back", values == sequence(50, 111));
  check::that("the source of a buffer", kept == sequence(50));
}

void subBuffers(sycl::queue &queue) {
  size_t step = queue.get_device().get_info<sycl::info::device::mem_base_addr_align>() / 8 / sizeof(int);
  Ints expected = sequence(4 * step);
  sycl::buffer<int> whole(expected.cbegin(), expected.cend()), second(whole, step, step), last(whole, 3 * step, step);
  add(queue, second, 1000, step);
  add(queue, last, 2000, 2, 1);
  add(queue, whole, 4000, step, step / 2);
  for (size_t i = 0; i < step; ++i)
    expected[step + i] += 1000, expected[step / 2 + i] += 4000;
  expected[3 * step + 1] += 2000, expected[3 * step + 2] += 2000;
  check::that("a sub-buffer", contents(second) == Ints(&expected[step], &expected[2 * step]));
  check::that("its parent", contents(whole) == expected);
}

/// Calls `visit` with each place of a region, as an index into the whole and as one into the region.
template <int N, typename Visit> void each(sycl::range<N> whole, sycl::range<N> part, sycl::id<N> at, Visit visit) {
  for (size_t i = 0; i < part.size(); ++i) {
    size_t index = 0, rest = i, stride = 1;
    for (int axis = N - 1; axis >= 0; rest /= part[axis], stride *= whole[axis], --axis)
      index += (at[axis] + rest % part[axis]) * stride;
    visit(index, i);
  }
}

template <int N> void regions(sycl::queue &queue, sycl::range<N> size, sycl::range<N> part, sycl::id<N> at) {
  // The two buffers differ in every pitch, and the regions in every offset.
  sycl::range<N> otherSize = size + 3;
  sycl::id<N> otherAt = at + 2;
  Ints expected = sequence(size.size()), otherExpected(otherSize.size(), -1);
  Ints in = sequence(part.size(), 5000), out(part.size()), initial = expected;
  sycl::buffer<int, N> buffer(initial.data(), size), other(otherSize);
  using sycl::accessor, sycl::handler, sycl::read_only, sycl::write_only;
  queue.submit([&](handler &h) { h.fill(accessor(other, h, write_only, sycl::no_init), -1); });
  queue.submit([&](handler &h) { h.copy(accessor(buffer, h, part, at, read_only), out.data()); }).wait();
  queue.submit([&](handler &h) { h.copy(in.data(), accessor(buffer, h, part, at, write_only)); });
  queue.submit([&](handler &h) {
    h.copy(accessor(buffer, h, part, at, read_only), accessor(other, h, part, otherAt, write_only));
  });
  queue.submit([&](handler &h) { h.fill(accessor(buffer, h, part, at, write_only), 77); });
  each(size, part, at, [&](size_t index, size_t i) {
    check::equal("a region copied out", out[i], index);
    expected[index] = 77;
  });
  each(otherSize, part, otherAt, [&](size_t index, size_t i) { otherExpected[index] = in[i]; });
  check::that("a filled region", contents(buffer) == expected);
  check::that("a region copied in, then across", contents(other) == otherExpected);
}

void twoContexts(sycl::queue &queue) {
  sycl::queue other(sycl::context(queue.get_device()), queue.get_device());
  Ints values = sequence(50);
  sycl::buffer buffer(values);
  for (sycl::queue *next : {&queue, &other, &queue, &other})
    add(*next, buffer, 5, 50);
  check::that("a buffer that moved between contexts", contents(buffer) == sequence(50, 20));
}

using ImageScope = decltype(ext::properties(ext::device_image_scope));
ext::device_global<int[4]> table;
ext::device_global<int, ImageScope> zeroed;
ext::device_global<int, ImageScope> seeded(42); // The constructor is why this file needs C++20.

void deviceGlobals(sycl::queue &queue) {
  int *seen = sycl::malloc_shared<int>(2, queue), values[4] = {1, 2, 3, 4}, back[4] = {}, last = 0;
  // A variable of image scope may be used by one image only, so by one kernel however the code is split.
  auto step = [=] { seen[0] = zeroed, seen[1] = table[3], zeroed = zeroed + 5, table[0] += 10; };
  queue.single_task(step).wait();
  check::that("device globals start as zero", seen[0] == 0 && seen[1] == 0);
  queue.copy(values, table);
  queue.single_task(step).wait();
  check::that("device globals keep their values", seen[0] == 5 && seen[1] == 4);
  queue.single_task([] { table[1] += table[0]; });
  queue.memcpy(table, &values[0], sizeof(int), 2 * sizeof(int));
  queue.copy(table, back).wait();
  check::that("a device global that two kernels share", Ints(back, back + 4) == Ints{11, 13, 1, 4});
  queue.memcpy(&last, table, sizeof(int), 3 * sizeof(int)).wait();
  check::equal("a part of a device global", last, 4);
  queue.copy(&values[2], zeroed);
  queue.single_task(step);
  queue.copy(zeroed, &last).wait();
  check::equal("a device global of image scope", last, 8);
  queue.memcpy(&last, seeded).wait();
  queue.single_task([=] { seen[0] = seeded; }).wait();
  check::that("an initial value", last == 42 && seen[0] == 42);
  sycl::free(seen, queue);
}

int main() {
  sycl::queue queue(sycl::property::queue::in_order{}), unordered;
  for (Kind kind : {Kind::host, Kind::device, Kind::shared}) {
    allocations(queue, kind);
    fills<1, 2, 3, 4, 8, 12, 16, 32, 64, 128>(queue, kind);
    rectangles(queue, kind);
    for (Kind to : {Kind::host, Kind::device, Kind::shared})
      copies(queue, kind, to);
  }
  check::that("a pointer to the stack", sycl::get_pointer_type(&queue, queue.get_context()) == Kind::unknown);
  buffers(unordered);
  subBuffers(unordered);
  regions<1>(unordered, {20}, {7}, {3});
  regions<2>(unordered, {6, 9}, {3, 4}, {1, 2});
  regions<3>(unordered, {5, 7, 9}, {2, 3, 4}, {1, 2, 3});
  twoContexts(unordered);
  deviceGlobals(queue);
  return check::finish();
}
