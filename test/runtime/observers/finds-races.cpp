// Each kernel has a race, unless the program is told to mend it. Most give the right result on the simulator either way.
//
// REQUIRES: adapter, nvidia, amd
// DEFINE: %{expect} = FileCheck %s --implicit-check-not=error
// DEFINE: %{try} = libspirv-run --check %t mend 2>&1 | count 0 && libspirv-run --check --reverse %t mend 2>&1 | count 0 && \
// DEFINE:   libspirv-run %t && not libspirv-run --check --reverse %t 2>&1 | grep ': race: ' | count 13 && \
// DEFINE:   not libspirv-run --check --suppressions=%S/Inputs/only-races.txt %t 2>&1 | %{expect}
// RUN: cd %S && %{sycl sm_90} -O2 -g finds-races.cpp -o %t && %{try}
// The manual shows the first report.
// RUN: not libspirv-run --check --suppressions=%S/Inputs/only-races.txt %t 2> %t.reports && head -4 %t.reports > %t.first && grep -Ff %t.first %{source}/docs/checking.md | count 4
// RUN: %{sycl gfx1100} -O0 -g %s -o %t && %{try}

#include <sycl/sycl.hpp>

using Order = sycl::memory_order;
using Scope = sycl::memory_scope;
using Item = sycl::nd_item<1>;
using Flag = sycl::atomic_ref<int, Order::relaxed, Scope::device>;

class Waves;
class Lanes;
class Writes;
class Updates;
template <bool AtOnce> class ReadFirst;
class Bytes;
class Mixed;
class Readers;
class Relayed;
template <int Mistake> class Message;

namespace {

enum Mistake : uint8_t { WeakOrder, NarrowScope, NoFence };

template <Mistake Made> void passMessage(sycl::queue &queue, int *data, bool mends) {
  queue.fill(data, 0, 3);
  queue.parallel_for<Message<Made>>(sycl::nd_range<1>(2, 1), [=](Item item) {
    const Scope scope = Made == NarrowScope && !mends ? Scope::work_group : Scope::device;
    const bool isOrdered = Made == NarrowScope || (Made == WeakOrder && mends);
    if (item.get_group(0) == 0) {
      data[1] = 42;
      if (Made == NoFence)
        sycl::atomic_fence(Order::release, scope);
      Flag(data[0]).store(1, Made == NoFence ? Order::relaxed : Order::release, scope);
    } else {
      while (Flag(data[0]).load(isOrdered ? Order::acquire : Order::relaxed) == 0)
        ;
      if (Made == NoFence && mends)
        sycl::atomic_fence(Order::acquire, scope);
      data[2] = data[1];
    }
  });
}

/// Both items write the same value, but one has read the word before.
template <bool AtOnce> void readFirst(sycl::queue &queue, int *data, bool mends) {
  queue.parallel_for<ReadFirst<AtOnce>>(sycl::nd_range<1>(2, 1), [=](Item item) {
    if (item.get_group(0) != 0) {
      data[7] = 1;
      return;
    }
    int *word = data + (mends ? 6 : 7);
    data[8] = *word;
    if (!AtOnce)
      sycl::group_barrier(item.get_group());
    *word = 1;
  });
}

} // namespace

int main(int argc, char **) {
  const bool mends = argc > 1;
  sycl::queue queue{sycl::property::queue::in_order()};
  int *data = sycl::malloc_shared<int>(256, queue);

  // Each place is reported once, however often it is reached.
  for (int launch = 0; launch < 2; ++launch)
    queue.submit([&](sycl::handler &handler) {
      const sycl::local_accessor<int> shared(128, handler);
      handler.parallel_for<Waves>(sycl::nd_range<1>(256, 128), [=](Item item) {
        shared[item.get_local_id(0)] = 1;
        // CHECK:      error: kernel 'Waves': race:
        // CHECK-NEXT: global id ({{[0-9]+}},0,0) reads at {{.*}}finds-races.cpp:[[@LINE+5]]
        // CHECK-NEXT: global id ({{[0-9]+}},0,0) writes at {{.*}}finds-races.cpp:[[@LINE-3]]
        // CHECK-NEXT: offset {{[0-9]+}} of local accessor 1 (512 bytes)
        sycl::group_barrier(item.get_sub_group());
        mends ? sycl::group_barrier(item.get_group()) : void();
        data[item.get_global_id(0)] = shared[127 - item.get_local_id(0)];
      });
    });

  // A shuffle brings the lanes together, but orders nothing.
  // CHECK:      error: kernel 'Lanes': race:
  // CHECK-NEXT: global id ({{[01]}},0,0)
  // CHECK-NEXT: global id ({{[01]}},0,0)
  queue.parallel_for<Lanes>(sycl::nd_range<1>(2, 2), [=](Item item) {
    data[item.get_global_id(0)] = 5;
    const size_t other = sycl::permute_group_by_xor(item.get_sub_group(), item.get_global_id(0), 1);
    if (mends)
      sycl::group_barrier(item.get_sub_group());
    data[2 + item.get_global_id(0)] = data[other];
  });

  // CHECK:      error: kernel 'Writes': race:
  // CHECK-NEXT: global id (0,0,0) writes
  // CHECK-NEXT: (1,0,0) writes
  // CHECK-NEXT: offset 28 of allocation 1 (1024 bytes of shared memory)
  queue.parallel_for<Writes>(sycl::nd_range<1>(3, 1), [=](Item item) { data[7] = mends ? 9 : int(item.get_group(0)); });

  // They store the same value, but each has read too.
  // CHECK:      error: kernel 'Updates': race:
  // CHECK-NEXT: global id (0,0,0) writes
  // CHECK-NEXT: (1,0,0) writes
  // CHECK-NEXT: offset 28 of
  queue.parallel_for<Updates>(sycl::nd_range<1>(2, 1), [=](Item item) { data[mends ? item.get_group(0) : 7] |= 16; });

  // CHECK:      error: kernel 'ReadFirst<true>': race:
  // CHECK-NEXT: global id (0,0,0)
  // CHECK-NEXT: (1,0,0) writes
  // CHECK-NEXT: offset 28 of
  // CHECK:      error: kernel 'ReadFirst<false>': race:
  // CHECK:      reads
  // CHECK:      offset 28 of
  readFirst<true>(queue, data, mends);
  readFirst<false>(queue, data, mends);

  // CHECK:      error: kernel 'Bytes': race:
  // CHECK-NEXT: global id (2,0,0) writes
  // CHECK-NEXT: (3,0,0) writes
  // CHECK-NEXT: offset 2 of
  queue.parallel_for<Bytes>(sycl::nd_range<1>(4, 4), [=](Item item) {
    const size_t id = item.get_global_id(0);
    reinterpret_cast<char *>(data)[id == 3 && !mends ? 2 : id] = char(id);
  });

  // CHECK:      error: kernel 'Mixed': race:
  // CHECK-NEXT: global id (0,0,0) writes atomically
  // CHECK-NEXT: (1,0,0) reads at
  queue.parallel_for<Mixed>(sycl::nd_range<1>(2, 1), [=](Item item) {
    if (item.get_group(0) == 0)
      ++Flag(data[0]);
    else
      data[1] = mends ? Flag(data[0]).load() : data[0];
  });

  // The barrier orders the last 128 of the readers, and not the first.
  // CHECK:      error: kernel 'Readers': race:
  // CHECK-NEXT: global id ({{[0-9]|[0-9][0-9]|1[01][0-9]|12[0-7]}},0,0) reads
  // CHECK-NEXT: (128,0,0) writes
  int *copies = sycl::malloc_device<int>(256, queue);
  queue.parallel_for<Readers>(sycl::nd_range<1>(256, 128), [=](Item item) {
    copies[item.get_global_id(0)] = data[mends ? item.get_group(0) : 1];
    sycl::group_barrier(item.get_group());
    if (item.get_global_id(0) == 128)
      data[1] = -1;
  });

  // CHECK:      error: kernel 'Message<0>': race:
  // CHECK-NEXT: global id (0,0,0) writes
  // CHECK-NEXT: (1,0,0) reads
  // CHECK-NEXT: offset 4 of
  // CHECK: error: kernel 'Message<1>': race:
  // CHECK: error: kernel 'Message<2>': race:
  passMessage<WeakOrder>(queue, data, mends);
  passMessage<NarrowScope>(queue, data, mends);
  passMessage<NoFence>(queue, data, mends);

  // Another item's update continues a release sequence, and its store ends it.
  // CHECK:      error: kernel 'Relayed': race:
  // CHECK-NEXT: global id (0,0,0) writes
  // CHECK-NEXT: (2,0,0) reads
  // CHECK-NEXT: offset 4 of
  queue.fill(data, 0, 3);
  queue.parallel_for<Relayed>(sycl::nd_range<1>(3, 1), [=](Item item) {
    const Flag turn(data[0]);
    const int self = int(item.get_group(0));
    while (turn.load() != self)
      ;
    if (self == 0) {
      data[1] = 42;
      turn.store(1, Order::release);
    } else if (self == 1) {
      mends ? void(turn.exchange(2)) : turn.store(2);
    } else if (turn.load(Order::acquire) == 2) {
      data[2] = data[1];
    }
  });
  queue.wait_and_throw();
  sycl::free(copies, queue);
  sycl::free(data, queue);
}
