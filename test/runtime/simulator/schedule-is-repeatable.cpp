// Which items run when: the same in every run, the other way with --reverse, and as many at once as the device claims.
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_90 gfx1100} %s -o %t
// RUN: libspirv-run --gpu=sm_90 %t forward && libspirv-run --gpu=sm_90 --reverse %t backward
// RUN: libspirv-run --gpu=gfx1100 %t forward && libspirv-run --gpu=gfx1100 --reverse %t backward

#include "check.h"

namespace {

using Counter = sycl::atomic_ref<unsigned, sycl::memory_order::acq_rel, sycl::memory_scope::device>;

/// A race, so that the order shows.
void order(sycl::queue &queue, unsigned *words, bool isForward) {
  constexpr unsigned items = 300;
  words[items] = 0;
  queue.parallel_for(sycl::nd_range<1>(items, 100),
                     [=](sycl::nd_item<1> item) { words[words[items]++] = item.get_global_id(0); });
  queue.wait();
  for (unsigned turn = 0; turn < items; ++turn)
    check::equal("the item of a turn", words[turn], isForward ? turn : items - 1 - turn);
}

class Meet;

/// Every work-group waits for all the others, in an ordinary launch.
void meet(sycl::queue &queue, unsigned *arrivals, size_t groups, size_t size, size_t localBytes) {
  *arrivals = 0;
  queue.submit([&](sycl::handler &handler) {
    sycl::local_accessor<unsigned> own(localBytes / sizeof(unsigned), handler);
    handler.parallel_for<Meet>(sycl::nd_range<1>(groups * size, size), [=](sycl::nd_item<1> item) {
      if (item.get_group().leader()) {
        own[0] = item.get_group_linear_id();
        Counter(*arrivals).fetch_add(1);
        while (Counter(*arrivals).load() < groups)
          ;
      }
      sycl::group_barrier(item.get_group());
      if (own[0] == item.get_group_linear_id())
        Counter(*arrivals).fetch_add(1);
    });
  });
  queue.wait_and_throw();
  check::equal("the arrivals", *arrivals, groups + groups * size);
}

void residency(sycl::queue &queue, unsigned *arrivals) {
  using Claim = sycl::ext::oneapi::experimental::info::kernel_queue_specific::max_num_work_groups;
  const sycl::kernel kernel =
      sycl::get_kernel_bundle<Meet, sycl::bundle_state::executable>(queue.get_context()).get_kernel<Meet>();
  const size_t units = queue.get_device().get_info<sycl::info::device::max_compute_units>();
  size_t groups = 0;
  for (const auto &[size, localBytes] : {std::pair<size_t, size_t>{1024, 4}, {1, 4}, {96, 4}, {64, 60000}}) {
    groups = kernel.ext_oneapi_get_info<Claim>(queue, sycl::range<1>(size), localBytes);
    check::that("a compute unit holds no work-group", groups >= units);
    meet(queue, arrivals, groups, size, localBytes);
  }
  check::throws("the device holds only " + std::to_string(groups) + " work-groups at once",
                [&] { meet(queue, arrivals, groups + 1, 64, 60000); });
}

/// Neither is a hang: a loop of a thousand million steps, and one that polls a flag for seconds as it counts.
void longLoops(sycl::queue &queue, unsigned *words) {
  words[0] = 1'000'000'000, words[1] = 0;
  queue.single_task([=] {
    unsigned value = 1;
    for (unsigned step = 0; step < words[0]; ++step)
      value = value * 3 ^ step;
    words[2] = value;
    for (words[3] = 0; words[3] < 100'000'000 && Counter(words[1]).load() == 0;)
      ++words[3];
  });
  queue.wait_and_throw();
  check::equal("the steps of a polling loop", words[3], 100'000'000);
}

} // namespace

int main(int, char **argv) {
  sycl::queue queue;
  unsigned *words = sycl::malloc_shared<unsigned>(512, queue);
  const bool isForward = argv[1] == std::string("forward");
  order(queue, words, isForward);
  residency(queue, words);
  if (isForward)
    longLoops(queue, words);
  sycl::free(words, queue);
  return check::finish();
}
