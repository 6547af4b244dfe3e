// Collectives, shuffles, barriers, copies, casts and atomics of the SYCL API call names that we define with those IR
// types.
//
// REQUIRES: dpcpp, nvidia, amd
// RUN: %{probe-nvidia} -fsycl-targets=nvidia_gpu_sm_90 %s -o %t.nvidia.bc
// RUN: llvm-nm -ju %t.nvidia.bc | FileCheck %s --check-prefixes=CHECK,NVIDIA
// RUN: libspirv-check --library %{library-nvidia} %t.nvidia.bc
// RUN: %{probe-amd} -fsycl-targets=amd_gpu_gfx90a %s -o %t.amd.bc
// RUN: llvm-nm -ju %t.amd.bc | FileCheck %s --check-prefixes=CHECK,AMD
// RUN: libspirv-check --library %{library-amd} %t.amd.bc

// CHECK-DAG: AtomicFAddEXTPU3AS3DF16_
// CHECK-DAG: ControlBarrier
// CHECK-DAG: GroupAsyncCopy
// CHECK-DAG: GroupWaitEvents
// CHECK-DAG: ToPrivate
// NVIDIA-DAG: __clc_BarrierTestWait
// AMD-DAG: SubgroupShuffleUpINTELDv3_f
// AMD-DAG: GroupNonUniformFAdd

#include <sycl/ext/oneapi/experimental/cuda/barrier.hpp>
#include <sycl/sycl.hpp>

using namespace sycl;
namespace experimental = ext::oneapi::experimental;
using Spaces = access::address_space;

template <typename Group, typename T> void useCollectives(Group group, T &x) {
  x = reduce_over_group(group, x, plus<T>()) + inclusive_scan_over_group(group, x, minimum<T>()) +
      exclusive_scan_over_group(group, x, maximum<T>()) + group_broadcast(group, x) + T(any_of_group(group, x > T(1))) +
      T(all_of_group(group, x > T(1)));
  group_barrier(group);
}

template <typename T> void useShuffles(sub_group group, T &x) {
  x = shift_group_left(group, x) + shift_group_right(group, x) + permute_group_by_xor(group, x, 1) +
      select_from_group(group, x, 1);
}

template <typename T> void useCopies(nd_item<3> item, T *data) {
  const auto global = address_space_cast<Spaces::global_space, access::decorated::yes>(data);
  const auto local = address_space_cast<Spaces::local_space, access::decorated::yes>(data);
  item.wait_for(item.async_work_group_copy(local, global, 1), item.async_work_group_copy(global, local, 1));
}

template <Spaces Space, typename T> void useAtomic(T &x) {
  const atomic_ref<T, memory_order::relaxed, memory_scope::device, Space> atomic(x);
  atomic.fetch_add(x), atomic.fetch_min(x), atomic.fetch_max(x);
  atomic.store(atomic.exchange(atomic.load()));
  if constexpr (!std::is_same_v<T, half>)
    atomic.compare_exchange_strong(x, x);
}

template <typename T> void useType(nd_item<3> item, void *data) {
  T &x = *static_cast<T *>(data);
  useCollectives(item.get_group(), x);
  useCollectives(item.get_sub_group(), x);
  useShuffles(item.get_sub_group(), x);
  useShuffles(item.get_sub_group(), *static_cast<vec<T, 3> *>(data));
  useCopies(item, &x);
  useCopies(item, static_cast<vec<T, 3> *>(data));
  if constexpr (sizeof(T) >= 4 || std::is_same_v<T, half>)
    useAtomic<Spaces::generic_space>(x), useAtomic<Spaces::global_space>(x), useAtomic<Spaces::local_space>(x);
}

SYCL_EXTERNAL void useGroups(nd_item<3> item, float *data, experimental::cuda::barrier *barrier) {
  useType<int8_t>(item, data), useType<uint16_t>(item, data), useType<int>(item, data), useType<uint64_t>(item, data);
  useType<half>(item, data), useType<float>(item, data), useType<double>(item, data);
  useAtomic<Spaces::generic_space>(*reinterpret_cast<long long *>(data));
  atomic_fence(memory_order::acq_rel, memory_scope::device);
  *data = *experimental::dynamic_address_cast<Spaces::global_space>(data) +
          *experimental::dynamic_address_cast<Spaces::local_space>(data) +
          *experimental::dynamic_address_cast<Spaces::private_space>(data);
  *data += ext::oneapi::group_ballot(item.get_sub_group(), *data > 0).count();
#ifdef __NVPTX__
  barrier->initialize(1);
  *data += barrier->test_wait(barrier->arrive());
  barrier->wait(barrier->arrive_no_complete(1));
#else
  useCollectives(experimental::get_fixed_size_group<8>(item.get_sub_group()), *data);
#endif
}
