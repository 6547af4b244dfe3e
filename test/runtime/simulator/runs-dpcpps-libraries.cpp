// Code that is not ours: DPC++'s device libraries and headers, also unoptimised, and Intel's libspirv.
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_90 gfx1100} -O0 -g %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx1100 %t
// RUN: %{sycl-intel sm_90 gfx90a} %s -o %t && libspirv-run --gpu=sm_90 %t && libspirv-run --gpu=gfx90a %t

#include "check.h"

#include <sycl/sycl.hpp>

#include <complex>
#include <cstring>

namespace {

template <typename T> std::array<T, 14> compute(T x, T y) {
  const std::complex<T> a(x, y), b(y, -2), product = a * b, quotient = a / b, power = std::exp(a);
  return {std::sin(x),    std::cbrt(y),      std::erf(x),    std::hypot(x, y), std::fmod(y, x),
          std::tgamma(y), std::log1p(x * y), product.real(), quotient.imag(),  power.real(),
          std::abs(a),    std::arg(b),       x / y,          sycl::sqrt(y)};
}

/// The host's own C++ library is the reference.
template <typename T> void standardMath(sycl::queue &queue, double tolerance) {
  auto *values = sycl::malloc_shared<std::array<T, 14>>(1, queue);
  *values = {0.75, 2.5};
  const std::array expected = compute((*values)[0], (*values)[1]);
  queue.single_task([=] { *values = compute((*values)[0], (*values)[1]); }).wait_and_throw();
  for (size_t index = 0; index < expected.size(); ++index)
    check::near("function " + std::to_string(index), (*values)[index], expected[index], tolerance);
  sycl::free(values, queue);
}

template <typename T, sycl::memory_order Order, sycl::memory_scope Scope, sycl::access::address_space Space>
void update(T *cells, T own) {
  using Atomic = sycl::atomic_ref<T, Order, Scope, Space>;
  Atomic(cells[0]).fetch_add(own);
  Atomic(cells[1]).fetch_min(own);
  Atomic(cells[2]).fetch_max(own);
  for (T seen = Atomic(cells[3]).load(); !Atomic(cells[3]).compare_exchange_weak(seen, seen + 2);)
    ;
  Atomic(cells[4]).store(Atomic(cells[5]).exchange(9) * 0 + 7);
}

/// Intel's library has an intrinsic for each type, ordering, scope and space.
template <typename T> void atomics(sycl::queue &queue) {
  using sycl::memory_order, sycl::memory_scope, sycl::access::address_space;
  constexpr int items = 70, cells = 6;
  T *data = sycl::malloc_shared<T>(3 * cells, queue);
  std::fill_n(data, 3 * cells, T(0));
  queue.submit([&](sycl::handler &handler) {
    sycl::local_accessor<T> local(cells, handler);
    handler.parallel_for(sycl::nd_range<1>(items, items), [=](sycl::nd_item<1> item) {
      const int id = item.get_local_id(0);
      if (id < cells) local
        [id] = 0;
      sycl::group_barrier(item.get_group());
      update<T, memory_order::relaxed, memory_scope::device, address_space::global_space>(data, id - 3);
      update<T, memory_order::acq_rel, memory_scope::system, address_space::generic_space>(data + cells, id - 3);
      update<T, memory_order::acq_rel, memory_scope::work_group, address_space::local_space>(&local[0], id - 3);
      sycl::group_barrier(item.get_group());
      if (id < cells)
        data[2 * cells + id] = local[id];
    });
  });
  queue.wait_and_throw();
  constexpr int sum = items * (items - 1) / 2 - 3 * items;
  const T expected[] = {sum, std::is_signed_v<T> ? T(-3) : 0, std::is_signed_v<T> ? items - 4 : T(-1), 2 * items, 7, 9};
  for (int index = 0; index < 3 * cells; ++index)
    check::equal("atomic cell " + std::to_string(index), data[index], expected[index % cells]);
  sycl::free(data, queue);
}

void collectives(sycl::queue &queue) {
  constexpr int items = 128;
  int *data = sycl::malloc_shared<int>(items, queue);
  queue.parallel_for(sycl::nd_range<1>(items, items), [=](sycl::nd_item<1> item) {
    const int id = item.get_local_id(0);
    data[id] = sycl::exclusive_scan_over_group(item.get_group(), id, sycl::plus<>()) +
               int(sycl::reduce_over_group(item.get_group(), float(id), sycl::maximum<>())) +
               sycl::permute_group_by_xor(item.get_sub_group(), id, 1);
  });
  queue.wait_and_throw();
  for (int id = 0; id < items; ++id)
    check::equal("a scan, a maximum and a shuffle", data[id], id * (id - 1) / 2 + items - 1 + (id ^ 1));
  sycl::free(data, queue);
}

/// DPC++'s headers do these in PTX of their own.
void nonUniformGroups(sycl::queue &queue) {
  if (!queue.get_device().has(sycl::aspect::ext_oneapi_ballot_group))
    return;
  int *data = sycl::malloc_shared<int>(32, queue);
  queue.parallel_for(sycl::nd_range<1>(32, 32), [=](sycl::nd_item<1> item) {
#ifdef __NVPTX__
    const int id = item.get_local_id(0);
    const auto group = sycl::ext::oneapi::experimental::get_ballot_group(item.get_sub_group(), id % 3 == 0);
    data[id] = sycl::inclusive_scan_over_group(group, 1, sycl::plus<>()) + 100 * sycl::group_broadcast(group, id, 1) +
               1000 * int(sycl::reduce_over_group(group, int64_t{1}, sycl::plus<>()));
#else
    data[item.get_local_id(0)] = 0;
#endif
  });
  queue.wait_and_throw();
  for (int id = 0; id < 32; ++id)
    check::equal("in a ballot group", data[id], id % 3 == 0 ? id / 3 + 1 + 300 + 11000 : id - id / 3 + 200 + 21000);
  sycl::free(data, queue);
}

} // namespace

int main() {
  sycl::queue queue;
  standardMath<float>(queue, 1e-5);
  standardMath<double>(queue, 1e-13);
  atomics<int>(queue);
  atomics<unsigned long>(queue);
  atomics<float>(queue);
  collectives(queue);
  nonUniformGroups(queue);
  return check::finish();
}
