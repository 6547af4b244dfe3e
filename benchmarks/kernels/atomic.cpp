// Each kernel has a namesake in atomic.cu and atomic.cl. The file uses several orderings, as real programs do.

#include "kernel.h"

#include <sycl/atomic_ref.hpp>

using Order = sycl::memory_order;
using Scope = sycl::memory_scope;

template <Scope Reach = Scope::device, typename T> auto at(T &word) {
  return sycl::atomic_ref<T, Order::relaxed, Reach, sycl::access::address_space::global_space>(word);
}

KERNEL(add_int, int, data[i] = at(data[i ^ 1]).fetch_add(3))
KERNEL(add_int_acq_rel, int, data[i] = at(data[i ^ 1]).fetch_add(3, Order::acq_rel))
KERNEL(add_long_system, long, data[i] = at<Scope::system>(data[i ^ 1]).fetch_add(3))
KERNEL(add_float, float, data[i] = at(data[i ^ 1]).fetch_add(3))
KERNEL(add_double, double, data[i] = at(data[i ^ 1]).fetch_add(3))
KERNEL(count_int, int, at(data[i]).fetch_add(1))
KERNEL(max_unsigned, unsigned, data[i] = at(data[i ^ 1]).fetch_max(3))
KERNEL(or_in_group, unsigned, data[i] = at<Scope::work_group>(data[i ^ 1]).fetch_or(3))
KERNEL(exchange_int, int, data[i] = at(data[i ^ 1]).exchange(3))
KERNEL(compare_exchange, int, int seen = 1; at(data[i ^ 1]).compare_exchange_strong(seen, 3); data[i] = seen)
KERNEL(acquire_release, int, at(data[i]).store(at(data[i ^ 1]).load(Order::acquire), Order::release))
